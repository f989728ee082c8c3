"""What the lab measures in Traffic Lights."""
