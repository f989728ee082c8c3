"""Presses the keys of the virtual pads, for a key script, a record or a person."""
