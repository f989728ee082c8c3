"""The virtual Pico, its two Pythons, and the scripts that press its keys."""
