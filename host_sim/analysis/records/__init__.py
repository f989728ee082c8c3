"""Game records as people type and save them.

What is not understood whole sets nothing, and is refused if it might matter.

`reader` is the way in. It cuts a file into `lines` of `tokens`, whose meanings are in the
`vocabulary`, and the forms that are understood are patterns of the `grammar`. A game's `heading`
gives its `headers`, its `roster`, a race's `cars` and its `tables`, and may leave `doubts`. Then
`rounds` plays the `entries` of each line, and has the `figures` and `results` checked. A sheet
that goes `by_player` is turned round first, and the board's `nicknames` are kept apart.
"""
