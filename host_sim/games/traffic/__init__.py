"""Traffic Lights on the desktop."""
