"""The whole game in one HTML file: the firmware on MicroPython's build for browsers."""
