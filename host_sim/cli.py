"""The `lightboard` command: picks a subcommand, loads only that one, and reports its errors.

A subcommand is a module with `EXAMPLE`, `add_arguments(parser)` and `run(args) -> int`.
"""

import argparse
import importlib
import io
import os
import sys
from typing import NoReturn

from host_sim.errors import InputError, missing_extra, report

_COMMANDS = {
    "sim": ("sim.command", "play on the firmware, on a virtual Pico (the default)"),
    "replay": ("replay.command", "referee game records"),
    "advise": ("solver.command", "the best play in a Reststrom game, or a review of one"),
    "lab": ("lab.command", "play bots against each other and report, with charts"),
    "deploy": ("device.deploy_command", "put the firmware on a connected Pico and check it"),
    "pull": ("device.pull_command", "copy the board's game records to this computer"),
    "uf2": ("device.uf2_command", "make one drag-and-drop file of MicroPython and the firmware"),
    "kit": ("kit.command", "make everything to print and to buy for a board"),
}

# The extra that brings each optional library.
_EXTRAS = {
    "numpy": "lab",
    "numba": "lab",
    "matplotlib": "lab",
    "rich": "lab",
    "reportlab": "kit",
    "schemdraw": "kit",
    "rattler": "micropython",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, example: str) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog="example:\n" + "\n".join(f"  {line}" for line in example.splitlines()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: list[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except InputError as error:
        return report(str(error))
    except ModuleNotFoundError as error:
        library = (error.name or "").split(".")[0]
        if library not in _EXTRAS:
            raise
        return report(missing_extra(library, _EXTRAS[library]))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        return report(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return status


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["sim", *argv]
    name = argv[0] if argv[0] in _COMMANDS else _overview().parse_args(argv[:1]).command
    module_name, summary = _COMMANDS[name]
    module = importlib.import_module(f"host_sim.{module_name}")
    parser = _Parser(f"lightboard {name}", f"{summary[0].upper()}{summary[1:]}.", module.EXAMPLE)
    module.add_arguments(parser)
    status: int = module.run(parser.parse_intermixed_args(argv[1:]))
    return status


def _overview() -> _Parser:
    from importlib.metadata import version

    commands = "\n".join(f"  {name:8}{summary}" for name, (_, summary) in _COMMANDS.items())
    description = f"A light board for Reststrom and Traffic Lights.\n\ncommands:\n{commands}"
    parser = _Parser("lightboard", description, "lightboard\nlightboard replay game.txt")
    parser.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help="one of the above")
    parser.add_argument("--version", action="version", version=version("lightboard"))
    return parser
