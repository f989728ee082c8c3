"""The words of `advise`: the next round's mixes, or the review of a game."""

from collections.abc import Iterator, Sequence

from host_sim.analysis.solver.advice import Decision, JudgedPick, Mix
from host_sim.core.words import names
from host_sim.core.words.figures import Number, Percent
from host_sim.core.words.rules import rule_sentences
from host_sim.core.words.text import Text, listed
from host_sim.games.reststrom import story, study
from lightboard.rules import Reststrom
from lightboard.rules.reststrom import CHIPS

_BAR = 20  # characters for a chip that is always picked

_BEST_MIX = Text("best mix")
_BOT_MIX = Text("bot ({level})")
_ODDS = Text("odds")
_OUTLOOK = Text("With best play the odds are {first} for player 1 and {second} for player 2.")
_HOW_TO_READ = Text(
    "Pick at random, as often as the mix says. A chip's odds are your chance to win\n"
    "if you pick it and both then play their best; a shared win counts half."
)

_ROUND = Text("Round")
_ODDS_BEFORE = Text("Odds of player 1")
_MISTAKE = Text("Round {round}: player {number} gave away {loss} with {chip}. Best mix: {mix}.")
_IN_ALL = Text("In all, player {number} gave away {loss}.")
_FLAWLESS = Text("Player {number} gave nothing away.")
_LUCK = Text("Every other change in the odds was the luck of the reveal.")
_POINTS = Text("{amount} percentage points")
_UNDER = Text("under {amount}")


def next_round(
    game: Reststrom, choices: Sequence[Decision], mixes: Sequence[Mix], bot: str | None, lang: str
) -> Iterator[str]:
    """Each player's chips, with how often to pick them and their odds."""
    yield from _state_of(game, lang)
    first, second = (_odds(choice.value, lang) for choice in choices)
    yield _OUTLOOK.say(lang, first=first, second=second)
    heading = _BOT_MIX.say(lang, level=names.LEVELS[bot]) if bot else _BEST_MIX.say(lang)
    players = story.player_names(game, lang)
    for name, choice, mix in zip(players, choices, mixes, strict=True):
        yield ""
        yield f"{name:11}{heading:{_BAR + 9}}{_ODDS.say(lang):>8}"
        for chip, share in mix.items():
            often = _percent(share, lang) if share > 1e-6 else "-"
            odds = _odds(choice.value - choice.gives_away(chip), lang)
            yield f"  {_chip(chip, lang):9}{often:>7}  {'#' * round(share * _BAR):{_BAR}}{odds:>8}"
    yield ""
    yield _HOW_TO_READ.say(lang)
    if bot and (remark := study.remark_on(game, bot)):
        yield remark.say(lang)


def reviewed(game: Reststrom, verdicts: Sequence[JudgedPick], lang: str) -> Iterator[str]:
    """The odds before each round, then each pick that gave some of them away."""
    yield from _state_of(game, lang)
    yield ""
    row = "{:>5}  {:>16}  {:10} {}".format
    yield row(_ROUND.say(lang), _ODDS_BEFORE.say(lang), *story.player_names(game, lang))
    for pair in zip(verdicts[::2], verdicts[1::2], strict=True):
        picks = (_chip(pick.chip, lang) + (" ?" if pick.gave_away else "") for pick in pair)
        yield row(pair[0].round + 1, _odds(pair[0].value, lang), *picks)
    if mistakes := [_mistake(verdict, lang) for verdict in verdicts if verdict.gave_away]:
        yield from ("", *mistakes)
    yield ""
    for player in (0, 1):
        loss = sum(verdict.gave_away for verdict in verdicts[player::2])
        yield (_IN_ALL if loss else _FLAWLESS).say(lang, number=player + 1, loss=_loss(loss, lang))
    yield _LUCK.say(lang)


def _state_of(game: Reststrom, lang: str) -> list[str]:
    return [*story.opening(game, lang), *rule_sentences(game, lang), story.ending(game, lang)]


def _mistake(verdict: JudgedPick, lang: str) -> str:
    shares = sorted(verdict.best_mix.items(), key=lambda item: -round(item[1], 6))
    mix = [f"{_chip(chip, lang)} {_percent(share, lang)}" for chip, share in shares if share > 5e-4]
    return _MISTAKE.say(
        lang,
        round=verdict.round + 1,
        number=verdict.player + 1,
        loss=_loss(verdict.gave_away, lang),
        chip=_chip(verdict.chip, lang),
        mix=listed(mix, lang),
    )


def _chip(chip: int, lang: str) -> str:
    return names.COLOURS[CHIPS[chip]].say(lang)


def _odds(value: float, lang: str) -> str:
    return _percent(max(0.0, (1 + value) / 2), lang)


def _loss(value: float, lang: str) -> str:
    """A loss in points of the odds. Results run from -1 to 1, so a loss of 1 is 50 points."""
    amount = Number(max(0.1, 50 * value), 1)
    return _POINTS.say(lang, amount=_UNDER.say(lang, amount=amount) if value < 0.001 else amount)


def _percent(share: float, lang: str) -> str:
    return Percent(share, 1).say(lang)
