"""What a record calls its players, and in which order it lists them."""

from collections.abc import Sequence

from host_sim.records.terms import Term, clauses
from host_sim.records.vocabulary import colours_beginning, folded
from lightboard.rules import Game, RuleError


class Players:
    """Players count from 0, as in the game. `pick_order` and `move_order` are those of a round."""

    def __init__(self, game: Game, order: list[int]) -> None:
        self.colours = game.player_names()
        self.names: dict[int, str] = {}
        self._listed = self.pick_order = self.move_order = order

    def find(self, label: Sequence[Term]) -> int | None:
        """The one player whom the words name: by colour, number, name or initial."""
        found = {player for term in label for player in self._named(term)}
        return found.pop() if len(found) == 1 else None

    def mentioned(self, terms: Sequence[Term]) -> list[int]:
        """The players whom the terms name, in that order."""
        found = (self.find([term]) for term in terms)
        return list(dict.fromkeys(player for player in found if player is not None))

    def meet(self, labels: Sequence[Sequence[Term]], is_first: bool = True) -> list[int]:
        """The player for each label. New names go to those whom no other label means, in order.

        After the first round, only one name may be new, and it is not kept: it may be a slip.
        """
        found = [self.find(label) for label in labels]
        free = [player for player in self._listed if player not in found]
        players = []
        for label, player in zip(labels, found, strict=True):
            name = " ".join(term.text for term in label)
            if player is None:
                is_name = len(label) <= 2 and not any(term.ids for term in label)
                if not (free and is_name and (is_first or found.count(None) == 1)):
                    raise RuleError("{word!r} names none of the players", word=name)
                player = free.pop(0)
                if is_first:
                    self.names[player] = f"{self.names.get(player, '')} {name}".strip()
            players.append(player)
        return players

    def read_columns(self, terms: Sequence[Term]) -> None:
        """Take the order of the players, and any new names, from a row of column names."""
        count = len(self.colours)
        cells = [
            [term for term in cell if not term.ids or self.find([term]) is not None]
            for cell in clauses(terms)
            if not any(term.means("word.score", "word.points", "header.energy") for term in cell)
        ]
        cells = [cell for cell in cells if cell]
        if len(self.mentioned(terms)) < count <= len(cells):
            self.meet([cell if self.mentioned(cell) else cell[:2] for cell in cells[:count]])
        found = [player for cell in cells for player in self.mentioned(cell)]
        order = list(dict.fromkeys(found))
        if len(order) == count:
            later = found[count : 2 * count]
            self.pick_order = order
            self.move_order = later if sorted(later) == sorted(order) else order
        elif order != self._listed[: len(order)]:
            raise RuleError("the column names must name every player, or none")

    def _named(self, term: Term) -> list[int]:
        if term.of("colour") in self.colours:
            return [self.colours.index(term.of("colour"))]
        if number := term.of("player"):
            return self._listed[int(number) - 1 : int(number)]
        if term.ids:
            return []
        names = {player: folded(name).split() or [""] for player, name in self.names.items()}
        word = next(iter(folded(term.text).split()), "?")
        found = {player for player, parts in names.items() if word in parts}
        if not found and len(term.text) == 1 and term.text.isupper():
            found = {player for player, parts in names.items() if parts[0][:1] == word}
            found |= set(map(self.colours.index, colours_beginning(word, self.colours)))
        return sorted(found)
