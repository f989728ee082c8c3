"""Every connection of a build, as rows of a table."""

from host_sim.artwork.legend import SEAT
from host_sim.kit import electrics
from host_sim.profile import Profile
from host_sim.words.text import Text

TITLE = Text("Pin table")
HEADINGS = (Text("From"), Text("To"))

_PICO = Text("Pico pin {pin} ({name})")
_FIVE_VOLTS = Text("the pixels' 5 V, 74AHCT125 pin 14, the 1000 µF capacitor's +, and 100 nF")
_GROUND = Text("every GND, both capacitors, and 74AHCT125 pins 7, 1 (enable), 4, 5, 9, 10, 12, 13")
_EVERY_PAD = Text("{pin} of every PCF8574")
_SHIFTER = Text("74AHCT125 pin {pin} ({name})")
_DATA = Text("330 Ω, then the first pixel's DIN")
_RIBBON = Text("Ribbon wires 1 to 8, from the left")
_PORTS = Text("{ports} of the pad's PCF8574")
_PLUS = Text("Supply +")
_MINUS = Text("Supply –")
_DIODE = Text("the 1N5817's ringed end; its other end goes to the supply's +")


def connections(profile: Profile, lang: str) -> list[tuple[str, str]]:
    """From where to where, for the kind of power that the profile's budget calls for."""

    def pico(pin: int) -> str:
        return _PICO.say(lang, pin=pin, name=electrics.PIN_NAMES[pin])

    pads = profile.pads
    rows = [(pico(electrics.VBUS), _FIVE_VOLTS.say(lang))]
    if electrics.needs_own_supply(profile):
        rows = [
            (_PLUS.say(lang), _FIVE_VOLTS.say(lang)),
            (_MINUS.say(lang), pico(electrics.GROUND)),
            (pico(electrics.VSYS), _DIODE.say(lang)),
        ]
    ports = ", ".join(f"P{port}" for port in pads.rows + pads.columns)
    rows += [
        (pico(electrics.GROUND), _GROUND.say(lang)),
        (pico(electrics.header_pin(profile.pixels.pin)), _SHIFTER.say(lang, pin=2, name="1A")),
        (_SHIFTER.say(lang, pin=3, name="1Y"), _DATA.say(lang)),
        (pico(electrics.THREE_VOLTS), _EVERY_PAD.say(lang, pin="VCC")),
        (pico(electrics.header_pin(pads.sda)), _EVERY_PAD.say(lang, pin="SDA")),
        (pico(electrics.header_pin(pads.scl)), _EVERY_PAD.say(lang, pin="SCL")),
        (_RIBBON.say(lang), _PORTS.say(lang, ports=ports)),
    ]
    for seat in profile.seats:
        levels = enumerate(electrics.jumpers(profile, seat))
        jumpers = ", ".join(f"A{2 - index}: {'VCC' if high else 'GND'}" for index, high in levels)
        address = (pads.addresses[seat - 1] or "").lower()
        rows.append((f"{SEAT.say(lang, seat=seat)}, PCF8574 ({address})", jumpers))
    return rows
