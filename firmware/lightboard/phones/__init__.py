"""Phones as pads: their seats and their messages. `drivers/wifi` carries the messages."""
