"""The simulator's window, and pictures of it."""

import os

# pygame greets on standard output when it is imported, and `--json` must have that to itself.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
