"""What Traffic Lights's rule card says."""
