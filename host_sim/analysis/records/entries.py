"""Finds the picks and moves on a line, and whose they are said to be."""

from collections.abc import Iterator
from itertools import pairwise

from host_sim.analysis.records.grammar import cut, find_all, fits
from host_sim.analysis.records.lines import SheetLine, round_number, without_remarks
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without, words
from host_sim.games.notation import Notation
from lightboard.rules import Game, RecordError, RuleError

Choice = tuple[str, Tokens]  # a pick or a move in the plain form, and the words for its player

_LABELS = ("who", "all", "others", "name")
_HARMLESS = (*_LABELS, "pick", "step", "mark", "small", "against", "beats")
_GROUP = "who (cell? who)* and who"  # `Anna, Ben and Carl wait`
_OWN_FIGURE = "step (?P<only>(mark|small|figure.energy)* number figure.energy?) (?!mark* number)"
# Only the end of a move counts: not `from 4AB to`, `through B4`, or the street in `waits on 4AB`.
_WAYS = (
    "(?P<only>place|move.garage (via small* crossing)? to|arrow) small* place|move.garage",
    "(?P<only>move.garage) small* move.garage",
    "via crossing",
    "move.- (?P<only>on small* place|crossing|move.garage move.-?)",
)


class Entries:
    """A line's `picks` and `moves`, and the `rest`: what follows them, and each car's energy."""

    def __init__(self, tokens: Tokens, notation: Notation, game: Game) -> None:
        self.tokens, has_moves = tokens, game.has_moves
        tokens = without_remarks(_with_labels_unbracketed(tokens, notation.pick))
        tokens = cut(tokens, *_WAYS) if has_moves else tokens
        tokens = _with_picks(tokens, notation.pick, notation.has_votes(game))
        tokens = _with_labels_first(_with_steps(tokens) if has_moves else tokens)
        joined = [token for run in find_all(tokens, _GROUP) for token in only(run, "who")]
        tokens = [Token(it.text, "group", *it.ids) if it in joined else it for it in tokens]
        energies = find_all(tokens, _OWN_FIGURE)
        if len(energies) == len(only(tokens, "step")):
            tokens = cut(tokens, _OWN_FIGURE)
        else:
            energies = []
        end = max((at + 1 for at, it in enumerate(tokens) if it.means("pick", "step")), default=0)
        play, self.rest = tokens[:end], tokens[end:]
        self.picks, self.moves = _choices(play)
        for (_, label), energy in zip(self.moves, energies, strict=False):
            self.rest += ([STOP, *label] if label else []) + only(energy, "number")
        is_odd = without(play, *_HARMLESS) or has(self.rest[:1], "unknown")
        # `orange beats red` does not say whose chip is whose.
        is_ranked = find_all(play, "pick beats") and not all(it for _, it in self.picks)
        self.is_clear = not (is_odd or has(self.rest, "place") or (is_ranked and not has_moves))


def _choices(play: Tokens) -> tuple[list[Choice], list[Choice]]:
    """The picks and the moves. Where each move follows its pick, it is that player's."""
    is_paired = fits(only(play, "pick", "step"), "(pick step)+")
    picks: list[Choice] = []
    moves: list[Choice] = []
    label: Tokens = []
    for token in play:
        label += only([token], *_LABELS)
        if token.means("pick"):
            picks.append((token.of("pick"), label))
        elif token.means("step"):
            moves.append((token.of("step"), label or (picks[-1][1] if is_paired else [])))
        label = [] if token.means("pick", "step") else label
    return picks, moves


def _with_labels_unbracketed(tokens: Tokens, pick: str) -> Tokens:
    """One word in brackets is no remark where such a word parts two picks: `red (Ben), ...`"""
    one_word = "who|name|colour|place|move"
    if not find_all(tokens, f"{pick} colour? open {one_word} close mark|against|who|name* {pick}"):
        return tokens
    return cut(tokens, f"(?P<only>open) {one_word} close", f"open {one_word} (?P<only>close)")


def _with_picks(tokens: Tokens, pick: str, has_votes: bool) -> Tokens:
    """Each pick as one token. The votes of a line all follow their crossings, or all lead them."""
    picks = {at: token.of(pick) for at, token in enumerate(tokens) if token.means(pick)}
    votes: list[int] = []
    for neighbour in _neighbours(tokens) if has_votes else ():
        found = {at: tokens[neighbour.get(at, at)].of("colour", "initial") for at in picks}
        if all(found.values()) and not votes:
            votes = [neighbour[at] for at in picks]
            picks = {at: f"{picks[at]} {found[at]}" for at in picks}
    picks = {} if has_votes and not votes and has(tokens, "unknown") else picks
    kept = (at for at in range(len(tokens)) if at not in votes)
    return [Token("", f"pick.{picks[at]}") if at in picks else tokens[at] for at in kept]


def _neighbours(tokens: Tokens) -> Iterator[dict[int, int]]:
    """Each word's next and then its previous, first without a mark between them and then with."""
    for skipped in (("small",), ("small", "mark")):
        seen = [at for at, it in enumerate(tokens) if it.means("initial") or not it.means(*skipped)]
        yield from (dict(pairwise(seen)), dict(pairwise(seen[::-1])))


def _with_labels_first(tokens: Tokens) -> Tokens:
    """`red Anna, green Ben` as `Anna red, Ben green`."""
    found = find_all(tokens, "^ mark* (pick who|name mark|against*){2,}")
    for at in (at for run in found for at, token in enumerate(run) if token.means("pick")):
        tokens[at : at + 2] = tokens[at + 1], tokens[at]
    return tokens


def _with_steps(tokens: Tokens) -> Tokens:
    """Each move as a `step`. A dash means `stay`, unless it joins two words."""
    found: Tokens = []
    for before, token, after in zip([STOP, *tokens], tokens, [*tokens[1:], STOP], strict=False):
        is_first_move = after.means("place", "move", "dash") and not before.means("pick", "who")
        is_before_figure = after.means("number", "tally") and not before.means("place", "move")
        is_stay = token.means("dash") and (after.means("mark") or is_first_move or is_before_figure)
        step = "-" if is_stay else token.of("place", "move")
        found.append(Token(token.text, f"step.{step}", *token.ids) if step else token)
    return found


def refuse_names_as_round(first_lines: list[SheetLine]) -> None:
    """`Rot gegen Blau` and `Anna Schwarz, Ben Weiß` are rounds only if the next looks alike."""
    pair = "^ name|all* colour against? (name* colour)?"
    told = [words(line.tokens) for line in first_lines]
    told[1:] = [words(round_number(it)[1]) for it in told[1:] if find_all(told[0], pair)]
    heads = [head for it in told for head in find_all(it, pair)]
    has_names = {has(head, "name", "against", "all") for head in heads}
    has_capitals = {spelt(only(head, "colour"))[:1].isupper() for head in heads}
    is_pair = heads and fits(
        heads[0], "name+ colour against? name+ colour", "colour against colour"
    )
    if is_pair and max(len(has_names), len(has_capitals)) > 1:
        cause = RuleError(
            "{word!r} may be a round or the players' names: put 'players:' before names, "
            "or its number before a round",
            word=spelt(heads[0]),
        )
        raise RecordError(first_lines[0].number, cause)
