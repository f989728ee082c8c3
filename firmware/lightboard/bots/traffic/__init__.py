"""The Traffic Lights bots: one driver, at three levels."""
