"""Phones as pads. `party` has the seats and the messages, and `wifi` brings them by radio."""
