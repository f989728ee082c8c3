"""What a player looks at: the window, the terminal, the phones and the single page."""
