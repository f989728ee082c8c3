"""What is printed over Reststrom's lamps."""
