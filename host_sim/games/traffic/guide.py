"""How the simulator explains Traffic Lights and lets one click on it."""
