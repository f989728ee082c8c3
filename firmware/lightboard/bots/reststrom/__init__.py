"""The Reststrom bots."""
