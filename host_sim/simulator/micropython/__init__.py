"""A real MicroPython on this computer, running on the virtual Pico."""
