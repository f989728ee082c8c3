"""The files that make a Pico a Lightboard, by their paths on its flash."""

import importlib.util
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from host_sim import shipped
from host_sim.errors import InputError, missing_extra
from host_sim.profile import Profile

MAIN = "/main.py"
PROFILE = "/lightboard/board.json"
TABLES = "/lightboard/tables"

_ADAFRUIT_MODULES = ("neopixel", "adafruit_pixelbuf")


def sources(profile: Profile) -> dict[str, Path]:
    """The modules that the board imports, as source."""
    modules = {
        f"/lightboard/{path.relative_to(shipped.PACKAGE).as_posix()}": path
        for path in sorted(shipped.PACKAGE.rglob("[!.]*.py"))
    }
    if profile.pixels.driver != "adafruit":
        return {name: path for name, path in modules.items() if "/shims/" not in name}
    for module in _ADAFRUIT_MODULES:
        # Found, not imported: on a desktop the library refuses to load.
        spec = importlib.util.find_spec(module)
        if spec is None or spec.origin is None:
            raise InputError(missing_extra("Adafruit's NeoPixel library", "adafruit"))
        modules[f"/lightboard/drivers/shims/{module}.py"] = Path(spec.origin)
    return modules


def tables() -> dict[str, Path]:
    """The tables of the Reststrom bot. The board runs without any of them."""
    return {f"{TABLES}/{path.name}": path for path in sorted(shipped.TABLES.glob("[!.]*"))}


def profile_json(profile: Profile) -> bytes:
    """The profile as the firmware reads it: checked, and with every default filled in."""
    data = profile.model_dump()
    places, width = profile.wire_places, len(profile.pixels.order)
    data["pixels"]["count"] = len(places)
    # Where each of a lamp's pixels begins in a frame.
    data["offsets"] = {
        lamp: [places[pixel] * width for pixel in pixels]
        for lamp, pixels in {**profile.lamps, "every pixel": range(len(places))}.items()
    }
    return json.dumps(data, separators=(",", ":")).encode()


def bundle(profile: Profile) -> dict[str, bytes]:
    """All files, with the modules compiled."""
    return {
        **{
            name.removesuffix(".py") + ".mpy": compiled(path, name[1:])
            for name, path in sources(profile).items()
        },
        **{name: path.read_bytes() for name, path in tables().items()},
        PROFILE: profile_json(profile),
        MAIN: shipped.MAIN.read_bytes(),
    }


@cache
def compiled(source: Path, name: str) -> bytes:
    """A module as bytecode, which calls itself `name` in tracebacks."""
    import mpy_cross  # an extra, which only a real MicroPython needs

    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        compiler = mpy_cross.run("-s", name, "-o", str(output), str(source), **pipes)
        message = " ".join(compiler.communicate()[0].decode(errors="replace").split())
        if compiler.returncode:
            raise InputError("{file}: mpy-cross cannot compile it: {cause}", file=source, cause=message)
        return output.read_bytes()
