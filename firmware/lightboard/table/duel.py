"""Reststrom at the table."""

from ..display.duel_scene import DuelScene
from ..rules import Record, Reststrom
from ..rules.reststrom import CHIPS, EFFECTS, FIRST_WINS, SECOND_WINS, WHITE, clash
from .keys import FIRST_CHIP, chip_at
from .match import Match
from .status import offer, say, seats_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..display.stage import Drawing
    from .status import Offer, Phrase, Status
    from .table import Table


class Duel(Match):
    """Two seats pick a chip each, in secret."""

    is_secret = True
    shown: Reststrom

    def __init__(self, table: "Table", record: Record) -> None:
        super().__init__(table, record)
        self._scene = DuelScene(table.canvas, self.lineup.seats)

    @staticmethod
    def pick_keys(seat: int, pick: int) -> list[int]:
        return [FIRST_CHIP + pick]

    def choose(self, player: int, key: int) -> bool:
        self.picks.choose_card(player, chip_at(key))
        return chip_at(key) in self.record.game.legal_picks(player)

    def reveal(self, picks: list[int]) -> None:
        after = self.shown.copy()
        after.play(picks)
        self.count_round(after)
        self.table.animate(self._scene.reveal(self.shown, after, self.is_secret))

    def chips_on_table(self) -> "Sequence[int | None]":
        """Each player's chip that all can see."""
        return self.shown.last_picks or (None, None)

    def draw_game(self) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(None)
        if self.shows_the_end():
            return self._scene.draw_end(self.shown, self.lineup.tally(self.shown))
        return self._scene.draw(self.shown, self.chips_on_table())

    def draw_look(self, player: int) -> "Drawing":
        self.signal_lamps = self._scene.signal_lamps(player)
        return self._scene.look(self.shown, player, self.chips_on_table())

    def tell(self, status: "Status") -> None:
        super().tell(status)
        game, people = self.shown, self.awaited_people(status)
        for player, seat in enumerate(self.lineup.seats):
            legal = game.legal_picks(player)
            status["seats"][seat]["facts"].insert(0, say("fact.points", count=game.scores[player]))
            status["seats"][seat]["spent"] = [FIRST_CHIP + c for c in range(8) if c not in legal]
        if game.variant != "standard":
            name = say("option.variant." + game.variant)
            status["title"] = say("game.round", game=name, round=game.rounds + (not game.over))
        status["standing"][:0] = self._standing()
        if people and not status["busy"]:
            status["headline"] = say("duel.pick", seats=seats_named(people))
            status["details"] = [say("game.secret")]

    def pick_offers(self, player: int) -> "list[Offer]":
        legal = [] if self.picks.is_ready(player) else self.shown.legal_picks(player)
        return self.chip_offers(legal, self.picks.own(player)[0])

    def chip_offers(self, legal: "Sequence[int]", chosen: int | None) -> "list[Offer]":
        """All chips of this variant."""
        return [
            offer("chip", name, say("colour." + name), keys, chip == chosen)
            for chip, name in enumerate(CHIPS)
            for keys in ([FIRST_CHIP + chip] if chip in legal else [],)
            if self.shown.rules.full_hand >> chip & 1
        ]

    def _standing(self) -> "list[Phrase]":
        game = self.shown
        lines = [say("duel.score", score=self.by_seat(game.scores), overload=game.overload)]
        if game.last_picks:
            effect = clash(*game.last_picks)
            told = say("effect." + EFFECTS[effect])
            if effect in (FIRST_WINS, SECOND_WINS):
                told = say("duel.for", effect=told, seat=self.lineup.seats[effect - FIRST_WINS] + 1)
            one, other = (say("colour." + CHIPS[chip]) for chip in game.last_picks)
            lines.append(say("duel.clash", one=one, other=other, effect=told))
        if game.over:
            return lines
        if any(game.held[p] >> WHITE & 1 and WHITE not in game.legal_picks(p) for p in (0, 1)):
            lines.append(say("duel.locked"))
        if game.rules.knockout is None and game.target == 5:  # any other goal is among the `rules`
            lines.append(say("rule.target", count=game.target))
        return lines
