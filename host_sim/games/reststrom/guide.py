"""How the simulator explains Reststrom and lets one click on it."""
