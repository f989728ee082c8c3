"""What all of the desktop shares: profiles, files, words and errors."""
