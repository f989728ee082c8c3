"""What the benchmarks share: printing a figure beside its goal, and units of time and memory."""

# The start of a program for MicroPython.
YARDSTICKS = """
import gc, time

def live():
    gc.collect()
    return gc.mem_alloc()

def bare_loop(buffer=bytearray(768)):
    start = time.ticks_us()
    for index in range(768):
        buffer[index] = 1
    return time.ticks_diff(time.ticks_us(), start)
"""


def say(figure: str, goal: str, met: bool) -> bool:
    """Print a figure with its goal, and pass on whether it meets it."""
    print(f"{'ok  ' if met else 'MISS'} {figure} (goal: {goal})", flush=True)
    return met
