"""The fakes against micropython-stubs, which `make test` installs."""

import ast
import inspect
import sys
from pathlib import Path

import pytest

STUBS = Path(sys.prefix, "typings")
# The stubs also take in the docs' words on other ports. ports/rp2 has none of these on an RP2040.
ELSEWHERE = {
    "machine": "ADCBlock ADCWiPy SDCard IDLE SLEEP DEEPSLEEP HARD_RESET DEEPSLEEP_RESET SOFT_RESET "
    "WLAN_WAKE PIN_WAKE RTC_WAKE ATTN_0DB ID_T",
    "Pin": "board cpu "  # the stubs have the names of a Pico 2 W
    "mode pull drive priority wake ANALOG PULL_HOLD DRIVE_0 DRIVE_1 DRIVE_2 IRQ_LOW_LEVEL "
    "IRQ_HIGH_LEVEL ALT_OPEN_DRAIN ALT_UART_AUX ALT_XIP_CS1 ALT_CORESIGHT_TRACE ALT_HSTX ALT_PIO2",
    "ADC": "read width atten sample_ns VREF CORE_VREF CORE_VBAT ATTN_0DB ATTN_2_5DB ATTN_6DB "
    "ATTN_11DB WIDTH_9BIT WIDTH_10BIT WIDTH_11BIT WIDTH_12BIT WIDTH_13BIT",
    "micropython": "asm_xtensa Const_T",
    "NeoPixel": "pin n bpp buf timing",  # these belong to an instance
}


def mismatches(stub, fake, owner):
    """Where the fake lacks a name, has another constant, or refuses a call that the stub allows."""
    elsewhere = ELSEWHERE.get(owner, "").split()
    for node in stub.body:
        name = getattr(node, "name", None) or getattr(getattr(node, "target", None), "id", "_")
        if name in elsewhere or (name.startswith("_") and not name.endswith("__")):
            continue
        found = getattr(fake, name, None)
        if found is None:
            yield f"{owner}.{name} is missing"
        elif type(found).__name__ == "Lacking":
            pass
        elif isinstance(node, ast.ClassDef):
            yield from mismatches(node, found, name)
        elif isinstance(node, ast.FunctionDef):
            if refusal := refused(node.args, found, elsewhere):
                yield f"{owner}.{name}: {refusal}"
        elif isinstance(node.value, ast.Constant) and node.value.value != found:
            yield f"{owner}.{name} is {found}"


def refused(given, function, elsewhere):
    """Why the function does not take the longest or the shortest call of that signature."""
    places = given.posonlyargs + given.args
    named = {each.arg: 0 for each in given.kwonlyargs if each.arg not in elsewhere}
    try:
        inspect.signature(function).bind(*places, **named)
        inspect.signature(function).bind(*places[: len(places) - len(given.defaults)])
    except TypeError as error:
        return error
    return None


def stub_of(module):
    return ast.parse((STUBS / f"{module}.pyi").read_text("utf-8"))


@pytest.mark.parametrize("module", ["machine", "micropython", "neopixel", "random", "time"])
def test_a_fake_has_what_its_stub_has_or_says_that_it_lacks_it(panel, module):
    assert list(mismatches(stub_of(module), panel.runtime.load(module), module)) == []


def test_a_difference_is_noticed(panel):
    machine = panel.runtime.load("machine")
    machine.Pin.OUT, machine.PWM.freq = 7, lambda self: 0
    del machine.idle
    found = " ".join(mismatches(stub_of("machine"), machine, "machine"))
    assert all(name in found for name in ("Pin.OUT is 7", "PWM.freq: too many", "idle is missing"))
