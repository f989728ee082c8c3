"""Game records as people type and save them.

`vocabulary` gives words their meanings, and `tokens` cuts a line into them. A game is a `heading`,
whose lines give `settings` and the `lineup`, and then `rounds`, which the rules referee.
`reader` is the way in.
"""
