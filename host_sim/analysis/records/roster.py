"""Who plays: people's names, their pieces, and their order."""

from itertools import takewhile
from operator import ne

from host_sim.analysis.records.grammar import find_all, fits
from host_sim.analysis.records.lines import SheetLine, clauses, split, without_remarks
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without
from lightboard.rules import RecordError, RuleError

_KEPT = ("colour", "player", "initial")  # all else that a player's name also means is dropped
_PAIR = "(^ | colon|game) (?P<only>name+ against name+) (origin small* name)? $"
_TEAMS = "name mark|and name+ against name+ mark|and name"  # `Anna & Tom vs Ben & Lea`


class Roster:
    """The players count from 0 as in the game. `order` is that of their picks on the sheet."""

    def __init__(self, players: int) -> None:
        self.names: dict[int, Tokens] = {}
        self.pieces: list[str] = []  # their colours, in a game that has pieces
        self.order = list(range(players))

    def read(self, lines: list[SheetLine]) -> None:
        """Take `Player 1: Anna`, `players: Anna, Ben` or else the only `Anna vs Ben`."""
        pairs: dict[frozenset[str], list[Tokens]] = {}
        for line in lines:
            told = without(line.tokens, "mark", "small", "against", "header.players")
            plain = [it for it in without_remarks(line.tokens) if it is not STOP]
            if fits(told, "(player name+)+", "(name+ player)+"):
                for player, name in zip(only(told, "player"), split(told, "player"), strict=True):
                    self.names[int(player.of("player")) - 1] = name
                if len({spelt(name) for name in self.names.values()}) < len(self.names):
                    raise RecordError(line.number, other_order(told))
            elif has(line.tokens[:1], "header.players"):
                listed = split(plain[1:], "mark", "and", "against", "number")
                listed = list(takewhile(lambda it: not has(it, "header", "note"), listed))
                self.names = {} if listed[len(self.order) :] else dict(enumerate(listed))
            elif not (has(line.tokens, "side") or find_all(plain, _TEAMS)):
                parts = clauses(without(plain, "symbol", "tally")) + clauses(line.tokens)
                for pair in (pair for part in parts for pair in find_all(part, _PAIR)):
                    keys = frozenset(token.key for token in only(pair, "name"))
                    pairs.setdefault(keys, split(pair, "against"))
        if not self.names and len(pairs) == 1:
            self.names = dict(enumerate(pairs.popitem()[1]))

    def seat(self, pieces: list[str], listed: list[str], drivers: dict[str, Tokens]) -> None:
        """Give out the pieces. Without `drivers`, the players take the `listed` ones in turn."""
        self.pieces, self.order = pieces, [pieces.index(colour) for colour in listed]
        names = self.names if {*self.names} == {*self.order} else {}
        in_turn = {self.order[at]: name for at, name in names.items()}
        self.names = {pieces.index(colour): name for colour, name in drivers.items()} or in_turn

    def introduce(self, labels: list[Tokens]) -> None:
        """Take the first labels of a duel's picks or columns for its names, if it has none."""
        is_each = len(labels) == len(self.order) and all(has(label, "name") for label in labels)
        if is_each and not (self.names or self.pieces or any(map(self.players_in, labels))):
            self.names = {at: only(it, "name") for at, it in zip(self.order, labels, strict=True)}

    def refuse_other_order(self, tokens: Tokens) -> None:
        """`Ben's chip first` and `Ben vs Anna` may turn round the order of `players: Anna, Ben`."""
        named = self.players_in(without(tokens, "player"))
        sides = self.players_in(only(tokens, "player"))  # `Ben steht links`
        is_list = len(named) == len(self.order) and not has(tokens, "win", "number")
        is_said = has(without(tokens, "header.first") if self.pieces else tokens, "side")
        if (is_list or is_said or sides) and any(map(ne, named, sides or self.order)):
            raise other_order(tokens)

    def name(self, player: int) -> str:
        """What the sheet calls that player, if anything."""
        return spelt(self.names.get(player, []))

    def players_in(self, tokens: Tokens) -> list[int]:
        """The players whom the tokens name, in order, each once."""
        return list(dict.fromkeys(int(it.of("who")) for it in only(self.tagged(tokens), "who")))

    def tagged(self, tokens: Tokens) -> Tokens:
        """The tokens, in which whatever names one player means `who`, such as `who.0`."""
        found = []
        for token in tokens:
            parts = [Token(it) for it in token.text.split("-")] if "-" in token.text else []
            if parts and all(map(self._meant_by, parts)):  # `Ben-Anna`, but not `Anna-Lena`
                found += self.tagged(parts)
            elif not token.means("who") and len(players := self._meant_by(token)) == 1:
                kept = (it for it in token.ids if it.startswith(_KEPT))
                found.append(Token(token.text, f"who.{players[0]}", *kept))
            else:
                found.append(token)
        return found

    def _meant_by(self, token: Token) -> list[int]:
        """The players whom a piece's colour, a number, a name or an initial may stand for."""
        if token.means("colour", "mark", "number", "place", "crossing"):
            return [at for at, colour in enumerate(self.pieces) if colour == token.of("colour")]
        if token.means("player"):
            return [at for at in self.order if token.means(f"player.{at + 1}") and not self.pieces]
        named = [at for at, name in self.names.items() if token.key in [it.key for it in name]]
        return named or [at for at, name in self.names.items() if _is_other_form(token, name[0])]


def _is_other_form(token: Token, name: Token) -> bool:
    """`A` for Anna and the reverse, or the `Annas` of `Annas Chip`."""
    is_longer = name.text == token.text[:1].upper() or token.key == name.key + "s"
    return token.text == name.text[0].upper() or (is_longer and token.means("unknown"))


def other_order(tokens: Tokens) -> RuleError:
    """The error for words that list the players in another order than the picks."""
    return RuleError(
        "{word!r} may change the order of the players: write the names in the order of "
        "the picks, or put # before it",
        word=spelt(tokens),
    )


def nobody(tokens: Tokens) -> RuleError:
    """The error for a name that fits no player."""
    return RuleError(
        "{word!r} names none of the players: name them above the rounds, and use those names",
        word=spelt(tokens),
    )
