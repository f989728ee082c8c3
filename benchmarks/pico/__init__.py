"""Times the `panel` build's UF2 on an emulated Pico, by its pads, its LED wire and its flash."""
