"""What the window and the terminal share: the words round the board, and whose keys are whose."""
