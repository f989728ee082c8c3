"""The two Pythons that can run the firmware, by the names that users give them."""

from collections.abc import Callable

from host_sim.simulator.micropython.runtime import MicroPythonRuntime
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.simulator.pico.hardware import Runtime

RUNTIMES: dict[str, Callable[..., Runtime]] = {
    "cpython": CPythonRuntime,
    "micropython": MicroPythonRuntime,
}
