"""Reads the words round a game's rounds: its figures, and who is said to have won."""

from host_sim.analysis.records.figures import check_figures, is_date_or_time, is_lone_number
from host_sim.analysis.records.grammar import cut, fits
from host_sim.analysis.records.heading import Heading
from host_sim.analysis.records.lines import VOTE_LEGEND, clauses, without_remarks
from host_sim.analysis.records.tokens import Tokens, has, only, spelt, without, words
from lightboard.rules import RuleError

_VERBS = ("win", "lose", "beats", "draw")
_LEADS = ("who lead? tally", "who lead", "tally who")
_WON = ("final? who+ win+ (against who+)?", "final? win+ who+", "final? who beats who")
_LOST = ("who (lose | not win) who?", "lose who")
_DRAWN = ("win|final* who|all* draw+ who|win*", "final? all win")
_STRANGERS = ("final? name+ link? win (tally | small tally)?", "final? win link? name+")
_OTHER_SCORES = "small* (unknown+ tally | tally unknown+)"
_FIGURES = "(who|figure* number|tally figure*)+ who?"
# With wooden cars the sheet sets the winners, so there every word must have its place.
_CALLS = ("final? who (who* and who)? (draw? win+ | draw)", "win|final+ who (and? who)*")
_BESIDE_CALL = "(header.game | small* round? number figure|section*)+"


class Results:
    """Checks words, in which the players are tagged, against the game so far."""

    def __init__(self, heading: Heading) -> None:
        self._record, self._game, self._roster = heading.record, heading.record.game, heading.roster
        self._figures = heading.notation.figures
        self._is_told = False  # whether a line has given the right result

    def check_heading(self, tokens: Tokens) -> None:
        """A result above the rounds is checked too, and so is a score that is understood whole."""
        if has(tokens[:1], "win", "final") or (self._game.needs_call and has(tokens, "win")):
            self.check_end(tokens, is_closed=False)
        for clause in clauses(tokens):
            is_score = spelt(only(clause, "tally")) not in ("", "0:0")
            if is_score and not has(clause, "unknown", "not"):
                self._check(clause)

    def check_round(self, told: Tokens) -> None:
        """Beside a round a winner is that of the round, unless the game ends there."""
        if has(told, "win") and (self._game.over or self._game.needs_call):
            self.check_end(told, is_closed=False)
        is_plain = fits(words(told), "number|tally|figure|effect|who*")
        for clause in clauses(told):
            if is_plain or not is_lone_number(clause):
                check_figures(clause, self._figures(self._game), self._roster, ())
            if has(clause, "lead") or fits(words(clause), "tally small who"):
                self._check_result(clause, told)

    def check_end(self, tokens: Tokens, is_closed: bool) -> None:
        """Check a line below the rounds. Other words about a player may give another result."""
        # No player is meant in `A draw` or `G = green`.
        tokens = [token for token in cut(tokens, VOTE_LEGEND) if token.text != "A"]
        game, roster, told = self._game, self._roster, without_remarks(tokens)
        is_result = self._check(told)
        self._is_told |= is_result
        has_verb = has(told, *_VERBS) and not has(told, "not")
        if game.needs_call:  # only the sheet knows the winners, so even brackets count
            is_unread, is_excused, told = has_verb and not is_result, False, tokens
        else:
            is_unread = any(fits(words(it), *_STRANGERS) for it in clauses(told) if roster.names)
            is_excused = self._is_told or fits(without(told, "mark", "small"), _FIGURES)
        is_of_others = {*roster.players_in(told)} - {*game.winners}
        if is_unread or (is_of_others and not (is_excused or (is_closed and not has_verb))):
            raise RuleError(
                "{word!r} is not clear as a result: name the winners as in 'won: {name}', "
                "or put # before it",
                word=spelt(tokens),
                name=roster.name(0) or game.player_names()[0],
            )

    def _check(self, told: Tokens) -> bool:
        """Check the last figures and the result. Return whether the words give the result."""
        if self._game.needs_call:
            return self._call(told)
        results = [clause for clause in clauses(told) if self._check_result(clause, told)]
        for clause in clauses(told):
            # With the result settled, `Series 2:1` is some other score.
            is_other = (results or self._is_told) and fits(words(clause), _OTHER_SCORES)
            if not (is_other or is_lone_number(clause) or is_date_or_time(clause)):
                check_figures(clause, self._figures(self._game), self._roster, self._game.winners)
        return bool(results)

    def _check_result(self, clause: Tokens, line: Tokens) -> bool:
        """Return whether a clause tells a result or a lead, and refuse it if it is wrong."""
        game = self._game
        gist = only(clause, "who", "all", "final", "against", "not", *_VERBS)
        named = self._roster.players_in(cut(gist, "against|beats who+"))
        if fits(without(clause, "mark", "small", "figure"), *_LEADS) and not game.needs_call:
            figure, *_ = self._figures(game).values()
            is_right = named[0] in game.winners or figure[named[0]] == max(figure)
        elif fits(gist, *_WON) or (fits(gist, "final who") and not has(clause, "number")):
            is_right = {*named} <= {*game.winners} <= {*self._roster.players_in(line)}
        elif fits(gist, *_LOST):
            is_right = game.over and named[0] not in game.winners
        elif fits(gist, *_DRAWN) and (game.over or not has(clause, "tally")):
            is_right = len(game.winners) > 1 and {*named} <= {*game.winners}
        else:
            return False
        if not (is_right or game.over):
            raise RuleError(
                "the sheet says {word!r}, but by the rules that is not so after round {round}: "
                "look for a missing round or option, or put # before it",
                word=spelt(clause),
                round=game.rounds,
            )
        if not is_right:
            raise RuleError(
                "the sheet says {word!r}, but the rules give the win to {winners}",
                word=spelt(clause),
                winners=[self._roster.name(it) or game.player_names()[it] for it in game.winners],
            )
        return True

    def _call(self, tokens: Tokens) -> bool:
        """End a race with wooden cars if the line names its winners. Return whether it does."""
        told = [it for it in tokens if it.means("and") or not it.means("mark", "link", "symbol")]
        told = cut(told, _BESIDE_CALL)
        named = self._roster.players_in(told) or self._roster.order
        is_call = fits(told, *_CALLS) or (fits(told, "final? draw win?") and len(named) == 2)
        if is_call and not self._game.winners:
            self._record.call(named)
        return is_call and {*named} == {*self._game.winners}
