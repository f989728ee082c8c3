"""The parts list and the pin table as Markdown and CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from host_sim.kit import electrics, parts_list, pin_table
from host_sim.kit.plain_text import build_name, for_markdown, for_spreadsheet, number
from host_sim.profile import Profile
from host_sim.words.text import Text

_BUILD = Text("Build")
_WORST_CASE = Text("Worst-case current, mA (reckoned)")


def parts_markdown(profile: Profile, lang: str) -> bytes:
    """The parts list, with its total and the worst-case current."""
    items = parts_list.items(profile, lang)
    total = number(parts_list.total(items), lang, ".2f")
    rows = [item.cells(lang) for item in items]
    rows.append(["", f"**{parts_list.TOTAL.say(lang)}**", "", "", f"**{total}**"])
    table = _markdown(profile, lang, parts_list.TITLE, parts_list.HEADINGS, rows)
    return f"{table}\n{parts_list.summary(profile, lang)}\n".encode()


def pins_markdown(profile: Profile, lang: str) -> bytes:
    """The pin table."""
    rows = pin_table.connections(profile, lang)
    return _markdown(profile, lang, pin_table.TITLE, pin_table.HEADINGS, rows).encode()


def parts_csv(profile: Profile, lang: str) -> bytes:
    """The parts list for a spreadsheet. Prices have a decimal point in both languages."""
    items = parts_list.items(profile, lang)
    total = f"{parts_list.total(items):.2f}"
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [
            [heading.say(lang) for heading in parts_list.HEADINGS],
            *(item.cells("en") for item in items),
            ["", parts_list.TOTAL.say(lang), "", "", total],
            ["", _WORST_CASE.say(lang), electrics.worst_case_ma(profile), "", ""],
            ["", _BUILD.say(lang), for_spreadsheet(build_name(profile)), "", ""],
        ]
    )
    # Without the byte order mark, Excel takes the file for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _markdown(
    profile: Profile,
    lang: str,
    title: Text,
    headings: Sequence[Text],
    rows: Iterable[Sequence[str]],
) -> str:
    table = [[heading.say(lang) for heading in headings], ["---"] * len(headings), *rows]
    lines = "".join(f"| {' | '.join(row)} |\n" for row in table)
    return f"# {title.say(lang)}: {for_markdown(build_name(profile))}\n\n{lines}"
