"""What other people's programs use. The values are those of MicroPython's docs and its rp2 port."""

import pytest

from host_sim.simulator.micropython.runtime import FAKES_KB
from host_sim.simulator.pico.pins import Pwm

IMPORTS = "import machine, micropython, time\nfrom machine import ADC, I2C, PWM, Pin, Timer\n"


@pytest.fixture
def running(tabletop, program, runtime):
    def start(code, ms=0, strict=True, **modules):
        folder = program(code, **modules)
        (folder / "main.py").write_text(IMPORTS + (folder / "main.py").read_text())
        table = tabletop(firmware=folder, runtime=runtime, strict=strict)
        table.run(ms)
        return table

    return start


VALUES = {
    "Pin('LED', Pin.OUT, value=1)()": 1,
    "Pin(25).value()": 1,  # the state is the pin's, and not the object's
    "Pin('GP2', Pin.IN, Pin.PULL_UP).value()": 1,
    "Pin(2, Pin.IN).value()": 0,
    "Pin(3, Pin.OPEN_DRAIN, Pin.PULL_UP).value()": 1,
    "Pin.board.GP3": "Pin(GPIO3, mode=OPEN_DRAIN, pull=PULL_UP)",
    "Pin(7) == Pin('GPIO7')": True,
    "PWM(Pin(0), freq=2000, duty_u16=32768).freq()": 2000,
    "PWM(Pin(1)).freq()": 2000,  # the other channel of that slice
    "PWM(Pin(8), freq=1000, duty_ns=250_000).duty_u16()": 16384,
    "PWM(Pin(8), freq=50, duty_u16=70000).duty_u16()": 65535,
    "PWM(Pin(8), freq=62_500_000, duty_u16=20000).duty_u16()": 32768,  # there are two steps
    "PWM(Pin(19))": "<PWM slice=1 channel=1 invert=0>",
    "ADC(Pin(26)).read_u16()": 0,
    "round(27 - (ADC(ADC.CORE_TEMP).read_u16() * 3.3 / 65535 - 0.706) / 0.001721)": 27,
    "[hex(a) for a in I2C(0, freq=100_000).scan()]": "['0x20', '0x21', '0x22', '0x23']",
    "time.localtime()": "(2021, 1, 1, 0, 0, 0, 4, 1)",
    "time.mktime(time.gmtime(1_700_000_000))": 1_700_000_000,
    "machine.reset_cause() == machine.PWRON_RESET": True,
    "__import__('sys').platform": "rp2",
    "__import__('sys').maxsize": 2**31 - 1,
    "__import__('os').uname().machine": "Raspberry Pi Pico with RP2040",
    "__import__('utime') is time": True,
    "__import__('math').floor(2.5)": 2,
    "micropython.const(3)": 3,
}
LACKS = "NotImplementedError a Pico has {}, and the simulator lacks it"
ERRORS = {
    "Pin(30)": "ValueError invalid pin",
    "Pin('D4')": 'ValueError unknown named pin "D4"',
    "ADC(Pin(15))": "ValueError Pin doesn't have ADC capabilities",
    "PWM(Pin(0), freq=7)": "ValueError freq too small",
    "PWM(Pin(0)).duty_u16(0.5)": "TypeError can't convert float to int",
    "time.sleep_ms(0.5)": "TypeError can't convert float to int",
    "Timer(0)": "ValueError Timer doesn't exist",
    "I2C(1, sda=Pin(4), scl=Pin(5))": "ValueError bad SCL pin",
    "machine.SPI(0)": LACKS.format("machine.SPI"),
    "machine.WDT.feed": LACKS.format("machine.WDT"),
    **{f"__import__('{name}').x": LACKS.format(name) for name in ("rp2", "_thread", "asyncio")},
    **{
        f"__import__('{name}')": f"ImportError no module named '{name}'"
        for name in ("typing", "enum", "host_sim", "ffi", "termios", "network", "socket")
    },
}
MISSING = ("Pin(1).mode", "machine.DAC", "time.monotonic", "__import__('os').system")


def test_values_and_errors_are_a_picos(running):
    table = running(
        f"""
        for code in {[*VALUES, *ERRORS, *MISSING]!r}:
            try:
                print(eval(code))
            except AttributeError:
                print("AttributeError")
            except Exception as error:
                print(type(error).__name__, error)
        """,
        100,
    )
    wanted = VALUES | ERRORS | dict.fromkeys(MISSING, "AttributeError")
    told = dict(zip(wanted, table.console().splitlines(), strict=True))
    assert told == {code: str(value) for code, value in wanted.items()}


def test_a_test_reads_what_pins_do(running):
    table = running(
        """
        lamp, buzzer = Pin(15, Pin.OUT), PWM(Pin(19), freq=440, duty_u16=65535)
        for _ in range(2):
            time.sleep(0.25)
            lamp.toggle()
        buzzer.deinit()
        """,
        300,
    )
    assert (table.pin(15), table.pwm(19), table.pwm(15)) == (1, Pwm(440, 65535), None)
    table.run(300)
    assert (table.changes(15), table.pwm(19)) == ([(0, 0), (250, 1), (500, 0)], None)


def test_a_test_sets_levels_and_each_edge_interrupts_a_sleep_without_shortening_it(running):
    table = running(
        """
        def pressed(pin):
            print(time.ticks_ms(), pin.irq().flags() == Pin.IRQ_FALLING, ADC(26).read_u16())
            time.sleep_ms(5)
        Pin(14, Pin.IN, Pin.PULL_UP).irq(pressed, Pin.IRQ_FALLING)
        time.sleep(1)
        print(time.ticks_ms())
        """,
        100,
    )
    table.set_volts(26, 3.3)
    table.set_pin(14, 0)
    table.set_pin(14, None)  # a pulse of no length counts too
    table.run(1000)
    assert table.console() == "100 True 65535\n1000\n"
    with pytest.raises(Exception, match="GP16 is not spare"):
        table.set_pin(16, 1)


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        ("tap", (0, "ok"), "no seat 0"),
        ("tap", (1, "pink"), "no key 'pink'"),
        ("set_pin", (14, "low"), "a level is 1, 0 or None"),
        ("pin", (19,), "no steady level"),
        ("run", (-1,), "backwards"),
    ],
)
def test_a_slip_in_a_test_is_named(tabletop, program, call, arguments, cause):
    table = tabletop(firmware=program("import machine\nmachine.PWM(19, 880, duty_u16=9000)"))
    table.run(1)
    with pytest.raises(ValueError, match=cause):
        getattr(table, call)(*arguments)


def test_timers_go_on_after_main_has_ended(running):
    table = running(
        """
        def tick(timer):
            print("tick", time.ticks_ms())
            if time.ticks_ms() > 500:
                timer.deinit()
        Timer(freq=4, callback=tick)
        Timer(mode=Timer.ONE_SHOT, period=300, hard=True,
              callback=lambda _: micropython.schedule(print, "once"))
        """,
        700,
    )
    assert not table.is_idle
    table.run(1000)
    assert (table.console(), table.is_idle) == ("tick 250\nonce\ntick 500\ntick 750\n", True)


def test_interrupts_wait_while_they_are_disabled(running):
    code = """
        Timer(period=10, mode=Timer.ONE_SHOT, callback=lambda _: print(time.ticks_ms()))
        state = machine.disable_irq()
        time.sleep_ms(30)
        machine.enable_irq(state)
        """
    assert running(code, 100).console() == "30\n"


def test_an_error_in_a_handler_is_a_fault_and_the_program_goes_on(running):
    code = "Timer(period=10, callback=lambda _: 1 / 0)\ntime.sleep_ms(25)\nprint('on')"
    table = running(code, 28, strict=False)
    assert (table.console().count("ZeroDivisionError:"), table.console()[-3:]) == (2, "on\n")
    assert table.faults()


@pytest.mark.parametrize(
    "loop",
    [
        "while not done: pass",
        "while time.ticks_ms() < 210: pass",
        "while not done: Pin(2).value()",
        "while not done: time.sleep_us(1)",
        "while not done: machine.idle()",
        "import waiting",
    ],
)
def test_time_passes_in_a_loop_that_never_sleeps(running, loop):
    code = f"""
        done = []
        Timer(period=200, callback=done.append)
        {loop}
        print(len(done))
        while True:
            try:
                pass
            except:
                pass
        """
    waiting = "import time\nwhile(time.ticks_ms() < 210):pass"
    assert running(code, 300, waiting=waiting).console() == "1\n"


@pytest.mark.parametrize("body", ["n += 1", "if n: pass", "try: pass\n except: pass"])
def test_so_it_does_in_a_long_for_loop(running, body):
    code = f"Timer(period=200, callback=lambda _: print('on'))\nfor n in range(10**10):\n {body}"
    assert running(code, 300).console() == "on\n"


def test_modules_and_main_are_those_on_the_flash(running):
    code = """
        import config
        print(config.x)
        main = "import config, new; print(config.x, new.x)"
        for name, text in (("config", "x = 2"), ("new", "x = 3"), ("main", main)):
            with open(name + ".py", "w") as file:
                file.write(text)
        machine.reset()
        """
    assert running(code, 1000, config="x = 1").console() == "1\n2 3\n"


def test_a_full_heap_is_told_with_the_programs_line(tabletop, program):
    folder = program("kept = []\nwhile True: kept = [kept, bytearray(100)]")
    table = tabletop(firmware=folder, runtime="micropython", strict=False)
    table.run(1000)
    assert table.console().splitlines()[1] == '  File "main.py", line 2, in <module>'
    assert "stub" not in table.console()


def test_a_reset_starts_the_program_again_with_its_files(running):
    table = running(
        """
        import os
        with open("count.txt", "a") as file:
            file.write("é\\n")
        with open("count.txt") as file:
            lines = file.readlines()
        print(lines == ["é\\n"] * len(lines), machine.reset_cause(), sorted(os.listdir()))
        try:
            if len(lines) < 2:
                machine.reset()
        finally:
            print("end")
        """,
        1000,
    )
    names = "['count.txt', 'main.py']"
    assert table.console() == f"True 1 {names}\nTrue 3 {names}\nend\n"


def test_neopixel_lights_the_boards_lamps(running):
    table = running(
        """
        from neopixel import NeoPixel
        pixels = NeoPixel(Pin(16), 256)
        pixels.fill((1, 0, 0))
        pixels.write()
        pixels[0] = (0, 2, 3)
        pixels.write()
        print(pixels[0], len(pixels))
        """,
        50,
    )
    assert [frame[:6].hex() for _, frame in table.frames] == ["000100000100", "020003000100"]
    assert (table.console(), table.lamp("B2")[0]) == ("(0, 2, 3) 256\n", (1, 0, 0))


def test_a_programs_own_module_wins_over_a_built_in_one(running):
    assert (
        running("import neopixel, dht", 1, neopixel="print(1)", dht="print(2)").console()
        == "1\n2\n"
    )


def test_an_attached_chip_answers(running):
    class Echo:
        def write(self, data):
            self.data = data

        def read(self, count):
            return self.data * count

    table = running("time.sleep_ms(1)\nprint(I2C(1).readfrom_mem(0x48, 7, 2))")
    table.attach(0x48, Echo())
    table.run(10)
    assert table.console() == "b'\\x07\\x07'\n"


def test_random_follows_the_seed_on_both_runtimes(tabletop, program):
    folder = program(
        """
        import random
        print(sorted({random.randint(1, 3) for _ in range(50)}), random.getrandbits(32))
        """
    )
    told = []
    for runtime, seed in (("cpython", 1), ("micropython", 1), ("cpython", 2)):
        table = tabletop(firmware=folder, runtime=runtime, seed=seed)
        table.run(100)
        told.append(table.console())
    assert told[0] == told[1] != told[2]
    assert told[0].startswith("[1, 2, 3] ")


def test_the_heaps_cap_allows_for_the_simulators_own(tabletop, program):
    table = tabletop(firmware=program(""), runtime="micropython")
    table.run(1)
    assert table.runtime.live_heap() // 1024 in range(FAKES_KB - 2, FAKES_KB + 2)
