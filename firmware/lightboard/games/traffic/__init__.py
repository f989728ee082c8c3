"""Traffic Lights on the board."""
