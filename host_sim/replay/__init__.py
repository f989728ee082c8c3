"""`lightboard replay`."""
