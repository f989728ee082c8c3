"""Reststrom on the board."""
