"""Moved."""

from host_sim.window.window import Window, has_display, run_window

__all__ = ["Window", "has_display", "run_window"]
