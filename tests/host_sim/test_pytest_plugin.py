"""The fixture `tabletop`, as someone else's tests meet it."""

import subprocess
import sys


def test_a_failed_test_shows_keys_console_and_lamps(pytester, firmware):
    (firmware / "boot.py").write_text("print('hello')")
    pytester.makepyfile(
        f"""
        def test_it(tabletop):
            table = tabletop("panel", firmware={str(firmware)!r})
            table.play("game: reststrom\\nred red\\n")
            table.do("1 black\\nexpect overload 3")
        """
    )
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(
        [
            "*line 2: expected overload 3, but found overload 1",
            "last keys:",
            "* ms: 1 black = D3",
            "console:",
            "  hello",
            "lit lamps:",
            "  overload*",
        ]
    )


def test_an_exception_in_the_firmware_fails_a_test_that_is_strict(pytester, program):
    pytester.makepyfile(
        f"""
        import pytest
        @pytest.mark.parametrize("strict", [True, False])
        def test_it(tabletop, strict):
            tabletop(firmware={str(program("1 / 0"))!r}, strict=strict).run(1)
        """
    )
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(failed=1, passed=1)
    result.stdout.fnmatch_lines(["*ZeroDivisionError*"])


def test_it_loads_nothing_until_it_is_used():
    code = "import host_sim.pytest_plugin, sys; print(*sorted(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = [name for name in loaded if name.startswith(("host_sim", "lightboard", "pydantic"))]
    assert ours == ["host_sim", "host_sim.pytest_plugin"]
