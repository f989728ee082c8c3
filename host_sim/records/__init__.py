"""Game records as people type and save them."""
