"""Reststrom on the desktop."""
