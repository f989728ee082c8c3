"""The four Picos, told apart by the name that their MicroPython gives itself."""

from typing import NamedTuple

RP2040 = (0xE48BFF56,)
RP2350 = (0xE48BFF59, 0xE48BFF5A)  # its Arm and its RISC-V cores


class PicoModel(NamedTuple):
    """One kind of Pico."""

    name: str
    families: tuple[int, ...]  # of its UF2 files
    flash_mb: int
    has_radio: bool


_MODELS = {
    b"Pico": PicoModel("Pico", RP2040, 2, has_radio=False),
    b"Pico W": PicoModel("Pico W", RP2040, 2, has_radio=True),
    b"Pico2": PicoModel("Pico 2", RP2350, 4, has_radio=False),
    b"Pico 2 W": PicoModel("Pico 2 W", RP2350, 4, has_radio=True),
}


def model_in(text: bytes) -> PicoModel | None:
    """The Pico that a running MicroPython names, or the program in a UF2 file."""
    return next(
        (m for name, m in _MODELS.items() if b"Raspberry Pi %b with RP2" % name in text), None
    )
