"""All the words round the board, with the keyboard's keys filled in, for any view to show."""

from collections.abc import Mapping
from typing import NamedTuple

from host_sim.views.game_help import game_help
from host_sim.views.markup import with_caps
from host_sim.views.menu_legend import menu_legend
from host_sim.views.menu_prompt import enough_players
from host_sim.views.prompt import prompt
from host_sim.views.standing import standing
from host_sim.views.table_top import TableTop
from host_sim.views.wording import Entry, Section
from host_sim.words.text import Text

MENU_PHASES = ("menu", "options", "seats")

_SCRIPTED = Text("A script is pressing the keys. Yours count once it has ended.")


class Guide(NamedTuple):
    """The waiting line, its detail, and the sections at the side, the most needed first."""

    headline: str
    detail: str
    sections: list[Section]

    @property
    def entries(self) -> list[Entry]:
        """The keys of the menu's page."""
        return [entry for section in self.sections for entry in section.entries]


def guide(top: TableTop, ways: Mapping[str, str], lang: str) -> Guide:
    """`ways` has a view's own words for `[hold stop]`, `[hold back]` and `[move cars]`."""
    situation, keyboard = top.situation, top.keyboard

    def spelt(text: str, seats: list[int]) -> str:
        for deed, way in ways.items():
            text = text.replace(f"[{deed}]", way)
        return with_caps(text, lambda name: keyboard.cap_for(name, seats))

    if situation.phase in MENU_PHASES:
        sections = menu_legend(situation, lang)
    else:
        sections = standing(situation, lang) + game_help(situation, top.profile, lang)
    everyone = situation.people or [keyboard.host]
    sections = [s._replace(lines=[spelt(line, everyone) for line in s.lines]) for s in sections]
    headline, detail = (spelt(text, _addressed(top)) for text in prompt(situation, lang))
    return Guide(headline, _SCRIPTED.say(lang) if top.scripted else detail, sections)


def _addressed(top: TableTop) -> list[int]:
    """The seats whose keys the waiting line names."""
    situation, keyboard = top.situation, top.keyboard
    if situation.phase == "seats" and not (situation.people and enough_players(situation)):
        return [seat for seat in keyboard.seats if seat and seat not in situation.players][:1]
    if situation.busy or situation.phase == "track":
        return [keyboard.host]
    return situation.awaited or [keyboard.host]
