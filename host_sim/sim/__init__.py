"""`lightboard sim`."""
