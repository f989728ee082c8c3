"""Lets real phones reach the virtual Pico's radio, through this computer's network."""
