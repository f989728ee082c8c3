"""The names of the city's lamps. Making a name is slow on a Pico, so they are made once."""

from ..rules.city import CROSSINGS, STREETS

# By crossing, by street, and by seat.
ARMS = tuple("arms " + name for name in CROSSINGS)
STREET_LAMPS = tuple("street " + name for name in STREETS)
GARAGE_LAMPS = tuple("garage " + name for name in STREETS)
ENERGY = ("energy 1", "energy 2", "energy 3", "energy 4")
FIRST = ("first 1", "first 2", "first 3", "first 4")
STICKS = ("stick 1", "stick 2", "stick 3", "stick 4")
