"""Joins the modules of firmware/page, the catalogues and the city's map into one HTML file."""

import gettext
import gzip
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from host_sim.core import shipped
from host_sim.core.words import catalogue
from lightboard.games import MODES
from lightboard.games.reststrom.scene import CHIP_GLYPHS
from lightboard.keys import crossing_at
from lightboard.rules import city
from lightboard.rules.reststrom import CHIPS

_HEAD = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Lightboard</title>'
    '<meta name="viewport" content="width=device-width,initial-scale=1">'
    '<meta name="theme-color" content="#10141f"><link rel="icon" href="data:,">'
)
# The ids that a board or a page may say. The other messages are for the desktop.
_SAID_ON_A_PAGE = re.compile(r"(?!typed\.|kind\.)[a-z][a-z0-9-]*(\.[\w-]+)+")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "[^"]*?(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"/\*[* ].*?\*/|^ *//[^\n]*|^ +", re.MULTILINE | re.DOTALL)


@cache
def phone_page() -> bytes:
    """What a board serves, gzipped. It is the same for every build."""
    page = head(shipped.PAGE / "pad.css") + '<body class="phone"><main></main>' + script("phone")
    return gzip.compress(page.encode(), mtime=0)


def head(*styles: Path) -> str:
    """A page up to its body."""
    css = "".join(_COMMENT.sub("", path.read_text("utf-8")) for path in styles)
    return f"{_HEAD}<style>{css}</style>"


def script(first: str, more: Mapping[str, str] | None = None) -> str:
    """A module and all that it imports, each in a scope of its own. `more` adds sources by name.

    That takes no bundler, since the modules keep to named imports and exported declarations.
    """
    sources = {**modules_in(shipped.PAGE), "built": _built(), **(more or {})}
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        source = sources[name]
        for _, imported in _IMPORT.findall(source):
            if imported not in joined:
                add(imported)
        exports = ",".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = $\2;", source))
        joined[name] = f"const ${name} = (() => {{{body}\nreturn {{{exports}}};}})();\n"

    add(first)
    return f'<script type="module">{"".join(joined.values())}</script>'


def modules_in(folder: Path) -> dict[str, str]:
    """The sources of a folder's modules, without comments."""
    paths = folder.glob("[!.]*.js")
    return {path.stem: _COMMENT.sub("", path.read_text("utf-8")) for path in paths}


def constants(**values: object) -> str:
    """The source of a module that exports those."""
    return "".join(f"export const {name} = {_literal(it)};\n" for name, it in values.items())


def _literal(value: object) -> str:
    # With no `<` in it, no text can end the script.
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c")


def _built() -> str:
    """As built.d.ts describes it."""
    languages = ",".join(f"{_literal(lang)}:{_language(lang)}" for lang in catalogue.languages())
    return f"export const LANGUAGES = {{{languages}}};\n" + constants(
        SIGNS={chip: list(cells) for chip, cells in zip(CHIPS, CHIP_GLYPHS, strict=True)},
        CARS=city.CARS,
        VIEWS=[[city.CROSSINGS[crossing_at(seat, key)] for key in range(16)] for seat in range(4)],
        CORNERS=[city.CROSSINGS[corner] for corner in city.CORNERS],
        STREETS={
            street: [city.CROSSINGS[end] for end in ends]
            for street, ends in zip(city.STREETS, city.ENDS, strict=True)
        },
        GARAGES=[[city.STREETS[street] for street in both] for both in city.GARAGES],
        GAMES={mode.name: mode.game.name for mode in MODES.games.values()},
    )


def _language(lang: str) -> str:
    rule = catalogue.plural_rule(lang)
    gettext.c2py(rule)  # refuses all but arithmetic on `n`, which reads the same in JavaScript
    messages = catalogue.messages(lang).items()
    said = {
        key: forms
        for (key, _), forms in sorted(messages, key=str)
        if _SAID_ON_A_PAGE.fullmatch(key)
    }
    return f"{{plural:n=>+({rule}),messages:{_literal(said)}}}"
