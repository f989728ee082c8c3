"""What is printed over Traffic Lights's lamps."""
