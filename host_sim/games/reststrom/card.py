"""What Reststrom's rule card says."""
