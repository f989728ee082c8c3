"""Each game's presenter: all that the desktop knows of it beyond its rules."""
