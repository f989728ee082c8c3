"""Moved."""

from host_sim.terminal.terminal import run_terminal

__all__ = ["run_terminal"]
