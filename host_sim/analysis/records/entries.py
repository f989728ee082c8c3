"""Finds the picks and moves on a line, and whose they are said to be."""

from itertools import pairwise

from host_sim.analysis.records.lines import SheetLine, without_remarks
from host_sim.analysis.records.tokens import STOP, Token, Tokens, has, only, spelt, without
from lightboard.rules import RecordError, RuleError

_LABELS = ("who", "all", "name")
_HARMLESS = (*_LABELS, "mark", "small", "against", "via", "draw", "effect", "figure", "number")

Choice = tuple[str, Tokens]  # a pick or a move in the plain form, and the words for its player


class Entries:
    """A line's `picks` and `moves`. The `rest` is what follows, and any figures between them.

    `parts` are the families of the words that make a pick, such as a crossing and a colour.
    """

    def __init__(self, tokens: Tokens, parts: list[str], has_moves: bool) -> None:
        self.tokens = tokens
        tokens = without_remarks(tokens, keeps_labels_of=parts[0])
        tokens = _with_picks(_without_ways(tokens) if has_moves else tokens, parts)
        tokens = _with_labels_first(tokens, "who" if has_moves else "name")
        tokens = _with_steps(tokens) if has_moves else tokens
        end = _end_of_play(tokens)
        self.picks: list[Choice] = []
        self.moves: list[Choice] = []
        self.rest = tokens[end:]
        odd = without(tokens[:end], "pick", "step", "beats", *_HARMLESS) + only(
            self.rest[:1], "unknown"
        )
        self._scan(tokens[:end])
        is_ranked = parts == ["colour"] and has(tokens[:end], "beats")  # `orange > red`
        is_owned = all(has(label, "who") for _, label in self.picks)
        self.is_clear = not (odd or (is_ranked and not is_owned) or has(self.rest, "place"))

    def _scan(self, tokens: Tokens) -> None:
        kinds = [token.means("pick") for token in only(tokens, "pick", "step")]
        is_each_after_its_pick = kinds == [True, False] * (len(kinds) // 2)
        label: Tokens = []
        owner: Tokens = []  # the label of the latest entry
        figures: Tokens = []
        for token in tokens:
            label += only([token], *_LABELS)
            if token.means("pick", "step"):
                if token.means("pick") or has(label, "who", "all") or not is_each_after_its_pick:
                    owner = label
                choices = self.picks if token.means("pick") else self.moves
                choices.append((token.of("pick", "step"), owner))
                label = []
            elif token.means("number"):
                figures += [*owner, token]
        # A number after the last entry is that player's, if the others have theirs in that place.
        has_figure = has(without(self.rest, "mark", "figure.energy", "small")[:1], "number")
        if has_figure and (figures or (has(owner, "who") and len(kinds) == len({*kinds}))):
            figures += [*owner, only(self.rest, "number")[0]]
            self.rest = self.rest[self.rest.index(figures[-1]) + 1 :]
        self.rest += [STOP, *figures]


def tells_of_moves(line: SheetLine) -> bool:
    """Whether a line of a race notes a move, or may. Below the rounds, `Red is home` does not."""
    entries = Entries(line.tokens, ["crossing", "colour"], has_moves=True)
    is_told = has(line.tokens, "place") or has(without_remarks(line.tokens), "move.out", "move.-")
    return is_told or bool(entries.picks and entries.moves)


def _end_of_play(tokens: Tokens) -> int:
    """Where the last pick or move ends. `red green, red beats green` only tells its two again."""
    ends = [at + 1 for at, token in enumerate(tokens) if token.means("pick", "step")]
    picks = [tokens[end - 1].ids for end in ends]
    is_retold = picks[2:] and {*picks[2:]} <= {*picks[:2]} and not has(tokens, "step")
    if is_retold and has(tokens[ends[1] :], "beats", "win") and tokens[ends[1]].means("mark"):
        return ends[1]
    return max(ends, default=0)


def _without_ways(tokens: Tokens) -> Tokens:
    """Only the end of a move counts: not `from 4AB to`, `out of the garage onto` or `via B4`."""
    found: Tokens = []
    last, between = STOP, []  # the latest word that counts, and the small words and marks since
    for token in tokens:
        if token.means("small", "mark", "via") and not token.means("move"):
            between.append(token)
            continue
        is_near = not has(without(between, "arrow"), "mark")
        is_stop = is_near and last.means("move.-") and has(between, "on")  # `waits at B4`
        is_way = token.means("crossing") and (is_stop or has(between[-1:], "via"))
        if is_way or (is_near and token.means("move.out") and last.means("place", "move.out")):
            continue
        is_left = last.means("move.out") and (is_near or has(between, "small"))
        is_origin = last.means("place", "move.garage") and is_near and has(between, "to", "arrow")
        if token.means("place", "move.garage") and (is_left or is_origin):
            found.pop()
        found += [*between, token]
        last, between = token, []
    return found + between


def _with_picks(tokens: Tokens, parts: list[str]) -> Tokens:
    """Each pick as one token. The votes of a line all follow their crossings, or all lead them."""
    picks = {at: token.of(parts[0]) for at, token in enumerate(tokens) if token.means(parts[0])}
    skipped = without(only(tokens, "mark", "small"), "initial")
    seen = [at for at, token in enumerate(tokens) if token not in skipped]
    votes: list[int] = []
    for neighbour in (dict(pairwise(seen)), dict(pairwise(seen[::-1]))) if parts[1:] else ():
        found = {at: tokens[neighbour.get(at, at)].of(parts[1], "initial") for at in picks}
        if all(found.values()) and not votes:
            votes = [neighbour[at] for at in picks]
            picks = {at: f"{picks[at]} {found[at]}" for at in picks}
    kept = (at for at in range(len(tokens)) if at not in votes)
    return [Token("", f"pick.{picks[at]}") if at in picks else tokens[at] for at in kept]


def _with_labels_first(tokens: Tokens, label: str) -> Tokens:
    """`red Anna, green Ben` as `Anna red, Ben green`."""
    picks = [at for at, token in enumerate(tokens) if token.means("pick")]
    is_followed = all(has(tokens[at + 1 : at + 2], "who", label) for at in picks)
    if is_followed and picks[1:] and not has(tokens[: picks[0]], *_LABELS):
        for at in picks:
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
        if not (step and has(found[-1:], "on") and has(found[-2:-1], "step.-")):  # `stays on 4AB`
            found.append(Token(token.text, f"step.{step}", *token.ids) if step else token)
    return found


def refuse_names_as_round(first_lines: list[SheetLine]) -> None:
    """`Rot gegen Blau` and `Anna Schwarz, Ben Weiß` are rounds only if the next looks alike."""
    one, other = [*(without_remarks(line.tokens) for line in first_lines), [], []][:2]
    labels = {token.text for token in only(one, "name", "against")}
    cases = [{token.text.istitle() for token in only(it, "name", "colour")} for it in (one, other)]
    is_pair = len(only(one, "colour")) == 2 and len(only(one, "name")) != 1 and len(cases[0]) == 1
    is_alike = labels <= {it.text for it in other or one}
    is_unclear = not is_alike or (has(one, "name") and cases[0] != cases[1])
    if is_pair and is_unclear and not has(one, "number", "tally", "round", "colon", "effect"):
        cause = RuleError(
            "{word!r} may be a round or the players' names: number the rounds, "
            "or put 'players:' before the names",
            word=spelt(one),
        )
        raise RecordError(first_lines[0].number, cause)
