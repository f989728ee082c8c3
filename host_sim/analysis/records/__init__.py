"""Game records as people type and save them.

A clause counts only if it is understood whole. Any other is skipped, or refused if it might matter.

`vocabulary` gives words their meanings, `tokens` and `lines` cut a file into them, and `patterns`
match them. A game's `heading` gives its `settings`, its `lineup` and its `columns`, and `doubts`
weighs what is left. Its `rounds` are made of `entries`, and `checks` holds the sheet's own figures
against the rules. `reader` is the way in, and `batch` is the loop of a command over many files.
"""
