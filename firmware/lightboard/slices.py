"""Work that takes long is a generator, and the main loop runs one slice of it in a pass.

Only the type checker imports this module.
"""

from collections.abc import Iterator

# It yields None after each slice, so `next(work, True)` says whether the work has ended.
Slices = Iterator[None]
