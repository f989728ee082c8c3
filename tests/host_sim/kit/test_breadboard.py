"""The breadboard picture is read back as a circuit, from where its pins and wires are drawn."""

import pytest
from scipy.cluster.hierarchy import DisjointSet

from host_sim.artwork.shapes import Label, Polygon
from host_sim.core.profile import load_profile
from host_sim.core.profile.pads import GpioPads
from host_sim.kit.breadboard import breadboard, suits

# From Raspberry Pi's pinout of the Pico: pins 1 to 20, then 21 to 40.
PINOUT = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS",
    "VBUS",
)
PINS = " ".join(PINOUT).split()
PITCH = 4.6


class Circuit:
    def __init__(self, profile):
        shapes = breadboard(profile, "en").shapes
        self.labels = [shape for shape in shapes if isinstance(shape, Label)]
        (pin_1,) = (
            at
            for at in self.places("1")
            if at[0] == self.places("GP0")[0][0] and at[1] > self.places("USB")[0][1]
        )
        self.left, self.gap = pin_1[0], pin_1[1] - 3.5 * PITCH
        self.nets, self.parts, self.plugs = DisjointSet(), [], []
        for wire in (s for s in shapes if isinstance(s, Polygon) and s.paint.width == 1):
            self.plugs += [wire.points[0], wire.points[-1]]
            ends = [self.strip(at) for at in self.plugs[-2:]]
            if wire.paint.stroke == "#4a5a78":
                self.parts.append(ends)
            else:
                self.nets.merge(*ends)

    def places(self, text):
        return [label.at for label in self.labels if label.text == text]

    def strip(self, at):
        """The metal under a hole. Off the breadboard, each place is a terminal of its own."""
        column, row = round((at[0] - self.left) / PITCH) + 1, round((at[1] - self.gap) / PITCH, 1)
        if column > 30 or abs(row) > 9:
            name = at
        else:
            name = ("rail", row) if abs(row) > 6 else (column, "above" if row < 0 else "below")
        self.nets.add(name)
        return name

    def joined(self, *names):
        for name in names:
            self.nets.add(name)
        return len({self.nets[name] for name in names}) == 1

    def lead(self, text):
        (y,) = (y for x, y in self.places(text) if x > self.left + 30 * PITCH)
        return max(plug for plug in self.plugs if plug[1] == y)


def anticlockwise(pin, count, first_column):
    """The strip of a pin, with pin 1 at the bottom left."""
    if pin <= count // 2:
        return first_column + pin - 1, "below"
    return first_column + count - pin, "above"


def pico(name):
    return anticlockwise(40 - PINS[::-1].index(name), 40, 1)


def chip(pin):
    return anticlockwise(pin, 14, 23)


@pytest.mark.parametrize("board", ["simple", "phones", "tiles"])
def test_power_and_data(kit, board):
    circuit = Circuit(kit(board).profile)
    (into, out), (plus, minus) = circuit.parts
    nets = [
        [pico("VBUS"), chip(14), plus, circuit.lead("5 V")],
        [pico("GND"), *map(chip, (1, 4, 5, 7, 9, 10, 12, 13)), minus, circuit.lead("GND")],
        [pico("GP16"), chip(2)],
        [chip(3), into],
        [out, circuit.lead("DIN")],
    ]
    assert all(circuit.joined(*net) for net in nets)
    apart = [net[0] for net in nets] + [chip(output) for output in (6, 8, 11)]
    assert not any(circuit.joined(one, other) for one in apart for other in apart if one != other)
    assert len(set(circuit.plugs)) == len(circuit.plugs)


@pytest.mark.parametrize("board", ["simple", "tiles"])
def test_each_ribbon_wire_reaches_the_pin_of_the_profile(kit, board):
    circuit = Circuit(kit(board).profile)
    lowest = max(y for _, y in circuit.plugs)
    for seat in kit(board).profile.pad_seats:
        ((middle, _),) = circuit.places(f"Seat {seat}")
        ends = [plug for plug in circuit.plugs if plug[1] == lowest and abs(plug[0] - middle) < 20]
        # The ribbon points away from the reader, so its first wire is at the right.
        gpios = kit(board).profile.pads.pins[seat - 1]
        for end, gpio in zip(sorted(ends, reverse=True), gpios, strict=True):
            assert circuit.nets.subset(end) == {end, pico(f"GP{gpio}")}


def test_the_pins_are_named_as_in_the_picos_documentation(kit):
    circuit = Circuit(kit("simple").profile)
    for pin, name in enumerate(PINS, 1):
        assert anticlockwise(pin, 40, 1) in map(circuit.strip, circuit.places(name))


def test_there_is_no_picture_in_which_wires_would_hide_each_other():
    simple = load_profile("simple")
    across = GpioPads(kind="gpio", pins=[[10, 11, 12, 13, 14, 15, 17, 18], None, None, None])
    assert suits(simple)
    assert not suits(simple.model_copy(update={"pads": across}))
