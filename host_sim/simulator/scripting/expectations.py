"""The step `expect` of a key script: what it may ask for, and whether that holds."""

from collections.abc import Generator, Iterator

from host_sim.core.errors import InputError
from host_sim.core.words.text import Text
from host_sim.simulator.pico import VirtualPico

# The fields of `replay --json`, for either game.
FIELDS = ("rounds", "over", "winners", "scores", "overload", "green", "cars")
LAMP_STATES, PIN_STATES = ("lit", "dark"), ("high", "low")

_IN_ANY_ORDER = ("winners", "green")
_NONE = "none"
_WATCH_MS, _LOOK_MS = 1000, 5
_PATIENCE_MS = 60_000

_NO_GAME = Text("no game is on the board")
_STAYS = {"lit": Text("it stayed dark"), "high": Text("it stayed low")}
_TURNS = {"dark": Text("it came on"), "low": Text("it went high")}


class UnmetError(InputError):
    """An `expect` that does not hold."""


def expect(words: str, line: int, pico: VirtualPico) -> Generator[int, None, UnmetError | None]:
    """Yield the times in ms that must pass, and then return what is wrong, if anything."""
    what, _, rest = words.partition(" ")
    if what in FIELDS:
        yield from at_rest(pico)
        fault = _difference(what, rest.split(), pico.result())
    else:
        came_on = yield from (_watch_lamp if what in LAMP_STATES else _watch_pin)(rest, pico)
        fault = (_TURNS if came_on else _STAYS).get(what)
    gaps = {"line": line, "wanted": words, "fault": fault}
    return UnmetError("line {line}: expected {wanted}, but {fault}", **gaps) if fault else None


def at_rest(pico: VirtualPico) -> Iterator[int]:
    """The times to let pass until an animation has ended."""
    for _ in range(_PATIENCE_MS // 50):
        if not pico.status()["busy"]:
            return
        yield 50


def _watch_lamp(lamp: str, pico: VirtualPico) -> Generator[int, None, bool]:
    seen: list[bool] = []

    def look(*_: object) -> None:
        seen.append(any(map(any, pico.leds.lamp(lamp))))

    look()
    pico.leds.watchers.append(look)
    try:
        for _ in range(_WATCH_MS // _LOOK_MS):
            if any(seen):
                break
            yield _LOOK_MS
    finally:
        pico.leds.watchers.remove(look)
    return any(seen)


def _watch_pin(number: str, pico: VirtualPico) -> Generator[int, None, bool]:
    pins, pin, since_us = pico.hardware.pins, int(number), pico.now_us

    def has_been_high() -> bool:
        changes = (output for us, output in pins.changes.get(pin, ()) if us >= since_us)
        outputs = (pins.output(pin), *changes)
        return pins.read(pin) or any(it[1] if isinstance(it, tuple) else it for it in outputs)

    for _ in range(_WATCH_MS // _LOOK_MS):
        if has_been_high():
            break
        yield _LOOK_MS
    return has_been_high()


def _difference(field: str, wanted: list[str], result: dict[str, object] | None) -> object:
    if result is None:
        return _NO_GAME
    if field not in result:
        return InputError("there is only {fields}", fields=", ".join(result))
    value, keys = result[field], []
    while isinstance(value, dict) and wanted and wanted[0].lower() in value:
        keys.append(wanted.pop(0).lower())
        value = value[keys[-1]]
    found = _words(value) or [_NONE]
    order = sorted if field in _IN_ANY_ORDER else list
    if order(map(str.lower, found)) == order(map(str.lower, wanted or [_NONE])):
        return None
    return InputError("found {found}", found=" ".join((field, *keys, *found)))


def _words(value: object) -> list[str]:
    """A value as a script writes it. Of a car, that is its colour, its place and its energy."""
    if isinstance(value, dict):
        named = any(isinstance(each, dict) for each in value.values())
        return _words([[name, each] if named else each for name, each in value.items()])
    if isinstance(value, list):
        return [word for each in value for word in _words(each)]
    return [str(value).lower() if isinstance(value, bool) else str(value)]
