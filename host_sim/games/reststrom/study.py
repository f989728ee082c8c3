"""What the lab measures in Reststrom."""
