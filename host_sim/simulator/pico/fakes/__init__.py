"""A Pico's own modules, written once for both runtimes. They refuse what the real ones refuse.

This package runs beside the firmware, so it keeps to what MicroPython has. To add a module, name it
in `modules`, number its calls in `link`, and serve them in `Hardware`.
"""
