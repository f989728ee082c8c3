"""Hands on the virtual pads: from a key script, a record or a person."""
