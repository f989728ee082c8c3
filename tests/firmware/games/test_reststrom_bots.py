"""The Reststrom bots: legal, in slices, in order of strength, and the same on MicroPython."""

import io
import os
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from host_sim.analysis.solver import matrix_game
from host_sim.analysis.solver.advice import bot_weights
from host_sim.core import shipped
from host_sim.core.shipped import open_shipped_table
from host_sim.simulator.micropython.interpreter import find_micropython
from lightboard.bots import LEVELS, Bot, decide, make_bot
from lightboard.chance import Chance
from lightboard.games.reststrom.bots import simplex
from lightboard.games.reststrom.bots.positions import Standings, deal_of
from lightboard.games.reststrom.bots.table_file import TableFile
from lightboard.rules import RuleError
from lightboard.rules.reststrom import (
    BLACK,
    BLUE,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    VARIANTS,
    WHITE,
    YELLOW,
    Reststrom,
)
from tools.reststrom.rule_sets import all_rule_sets, label

STANDARD = (shipped.TABLES / "standard.bin").read_bytes()


def bot(level, seed=1, open_table=open_shipped_table):
    chance = Chance(random.Random(seed).randbytes(8))
    return Bot(chance) if level == "random" else make_bot("reststrom", level, chance, open_table)


def play(game, *bots):
    while not game.over:
        game.play([decide(bot.pick(game.view(player))) for player, bot in enumerate(bots)])
    return game


def after(*rounds, **options):
    game = Reststrom(**options)
    for picks in rounds:
        game.play(picks)
    return game


def lead_in_standard_errors(games, first, second, **options):
    winners = Counter(play(Reststrom(**options), first, second).winners for _ in range(games))
    return (winners[(0,)] - winners[(1,)]) / games**0.5


@pytest.mark.parametrize("rules", all_rule_sets()[::3], ids=label)
def test_every_level_plays_a_legal_game_and_raises_nothing(rules):
    raised = []

    def watch(frame, event, detail):
        # CPython reports the end of a `yield from` as a StopIteration; MicroPython raises none.
        if event == "exception" and detail[0] not in (StopIteration, GeneratorExit):
            raised.append(detail[1])
        frame.f_trace_lines = False
        return watch

    table = (shipped.TABLES / f"{rules.variant}.bin").read_bytes()
    bots = [bot(level, open_table=lambda _: io.BytesIO(table)) for level in LEVELS]
    before = sys.gettrace()
    sys.settrace(watch)
    try:
        games = [play(rules.copy(), *pair) for pair in (bots[:2], bots[1:])]
    finally:
        sys.settrace(before)
    assert all(game.winners for game in games)
    assert not raised


@pytest.mark.parametrize(
    ("upper", "lower", "games"),
    [("easy", "random", 400), ("medium", "easy", 400), ("hard", "medium", 500)],
)
def test_each_level_beats_the_one_below(upper, lower, games):
    assert lead_in_standard_errors(games, bot(upper), bot(lower, 2), variant="bastion") > 1.96


@pytest.mark.parametrize("player", [0, 1])
def test_hard_finds_the_only_pick_that_is_sure_to_win(player):
    rounds = (BLUE, ORANGE), (WHITE, GREEN), (GREEN, RED), (YELLOW, PURPLE), (PURPLE, BLACK)
    game = after(*(picks[::-1] if player else picks for picks in rounds))
    assert {decide(bot("hard", seed).pick(game.view(player))) for seed in range(9)} == {BLACK}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_draws_from_the_mix_that_it_names(level):
    game = after((RED, RED), (BLACK, GREEN), (GREEN, BLACK), (PURPLE, PURPLE), variant="bastion")
    player = bot(level)
    weights = bot_weights(level, game, 1)
    picks = Counter(decide(player.pick(game.view(1))) for _ in range(600))
    assert [picks[chip] / 600 for chip in range(8)] == pytest.approx(
        [weight / sum(weights) for weight in weights], abs=0.06
    )


@pytest.mark.parametrize("level", LEVELS)
def test_the_length_of_a_thought_does_not_tell_the_pick(level):
    view = after((RED, GREEN)).view(0)
    thoughts = [list(bot(level, seed).pick(view)) for seed in range(12)]
    assert len({thought[-1] for thought in thoughts}) > 1
    assert len({len(thought) for thought in thoughts}) == 1
    assert len(thoughts[0]) > 1


def test_a_thought_opens_its_table_once_and_closes_it_even_if_dropped():
    files = []

    def open_table(name):
        files.append(io.BytesIO(STANDARD))
        return files[-1]

    view = after((RED, GREEN), (BLUE, BLUE), (WHITE, RED)).view(0)
    list(bot("hard", open_table=open_table).pick(view))
    next(bot("hard", open_table=open_table).pick(view))
    assert [file.closed for file in files] == [True, True]


@pytest.mark.parametrize(
    ("rules", "table"),
    [
        *((numbers, f"{variant}.bin") for variant, numbers in VARIANTS),
        ({"variant": "nord", "overload_cap": "none", "target": 7}, "standard.bin"),
        ({"variant": "bastion", "target": 30}, "bastion.bin"),
        ({"variant": "dust", "overload_cap": 3}, None),
        ({"target": 6}, None),
    ],
)
def test_hard_takes_the_table_of_the_numbers_whatever_the_name(rules, table):
    asked = []
    decide(bot("hard", open_table=asked.append).pick(Reststrom(**rules).view(0)))
    assert asked == ([table] if table else [])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.fixed_dictionaries(
        {"hands": st.sampled_from(["refill", "once"])},
        optional={n.name: st.integers(n.lowest, n.highest) for n in Reststrom.NUMBERS},
    )
)
def test_every_level_plays_legally_under_any_house_numbers(rules):
    try:
        game = Reststrom(**rules)
    except RuleError:
        reject()
    while not game.over and game.rounds < 20:
        picks = [decide(bot(level, game.rounds).pick(game.view(0))) for level in LEVELS]
        assert set(picks) <= set(game.legal_picks(0))
        game.play([picks[-1], decide(bot("easy", game.rounds).pick(game.view(1)))])


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_beats_chance_under_house_numbers(level):
    rules = {"target": 17, "black_adds": 6, "white_takes": 1, "hands": "once"}
    assert lead_in_standard_errors(120, bot(level), bot("random", 2), **rules) > 1


def test_the_longest_thought_known_fits_three_seconds_of_slices():
    game = after((GREEN, WHITE), (ORANGE, ORANGE), (PURPLE, PURPLE), target=7)
    assert len(list(bot("hard").pick(game.view(1)))) <= 380


class FailingFlash(io.BytesIO):
    def readinto(self, buffer):
        raise OSError(5)


BAD_TABLES = {
    "missing": lambda _: None,
    "empty": lambda _: io.BytesIO(),
    "cut short": lambda _: io.BytesIO(STANDARD[:12_000]),
    "zeros": lambda _: io.BytesIO(bytes(len(STANDARD))),
    "erased": lambda _: io.BytesIO(b"\xff" * len(STANDARD)),
    "noise": lambda _: io.BytesIO(random.Random(1).randbytes(len(STANDARD))),
    "shifted a page": lambda _: io.BytesIO(STANDARD[128:]),
    "another variant's": lambda _: open_shipped_table("nord.bin"),
    "unreadable": lambda _: FailingFlash(),
}


@pytest.mark.parametrize("fault", BAD_TABLES)
def test_a_bad_table_counts_as_no_table(fault):
    view = after((RED, GREEN)).view(0)
    for seed in range(5):
        expected = decide(bot("hard", seed, None).pick(view))
        assert decide(bot("hard", seed, BAD_TABLES[fault]).pick(view)) == expected
    assert look_up(BAD_TABLES[fault], view.game) is None


def look_up(open_table, game):
    table = TableFile(game)
    table.open(open_table)
    value = table.value(deal_of(game, 0), Standings(game).now(game, 0))
    table.close()
    return value


def test_a_changed_byte_is_noticed_or_harmless():
    game = after((RED, GREEN), (BLUE, BLUE))
    answers = Counter()
    for page in range(0, len(STANDARD), 128):
        changed = bytearray(STANDARD)
        changed[page + page % 127] ^= 0x10
        answers[look_up(lambda _, data=changed: io.BytesIO(data), game)] += 1
    assert set(answers) == {look_up(open_shipped_table, game), None}


def test_hard_without_its_table_still_beats_easy():
    hard = bot("hard", open_table=None)
    assert lead_in_standard_errors(150, hard, bot("easy", 2), variant="bastion") > 1.96


class Small(int):
    """An integer that fails as soon as arithmetic leaves a Pico's small integers."""

    def __new__(cls, number):
        assert -(2**30) <= number < 2**30
        return super().__new__(cls, number)


for _name in ("add", "radd", "sub", "rsub", "mul", "rmul", "floordiv", "rfloordiv"):
    _plain = getattr(int, f"__{_name}__")
    setattr(Small, f"__{_name}__", lambda a, b, plain=_plain: Small(plain(a, b)))


@given(st.integers(1, 8), st.integers(1, 8), st.integers(0, 999), st.booleans())
def test_the_integer_simplex_stays_small_and_close_to_the_exact_one(rows, columns, seed, ties):
    chance, one = random.Random(seed), simplex.ONE
    choices = range(-one, one + 1, one if ties else 1)
    matrix = [chance.choices(choices, k=columns) for _ in range(rows)]
    payoffs = [Small(payoff) for row in matrix for payoff in row]
    tableau, labels = [0] * simplex.TABLEAU_SIZE, [0] * simplex.LABELS_SIZE
    simplex.start(tableau, labels, payoffs, rows, columns)
    for _ in range(simplex.MAX_PIVOTS):
        simplex.pivot(tableau, labels, rows, columns)

    exact = one * matrix_game.solve([[payoff / one for payoff in row] for row in matrix])[0]
    weights = [simplex.weight(tableau, labels, rows, columns, row) for row in range(rows)]
    results = (sum(map(int.__mul__, weights, column)) for column in zip(*matrix, strict=True))
    assert min(results) / sum(weights) == pytest.approx(exact, abs=one / 200)
    assert simplex.value(tableau, rows, columns) == pytest.approx(exact, abs=one / 200)
    if rows <= 3 and columns <= 3:
        assert simplex.small_value(payoffs, rows, columns) == pytest.approx(exact, abs=1)


GAMES_SCRIPT = """
from lightboard.bots import make_bot
from lightboard.chance import Chance
from lightboard.rules import Reststrom

for options in ("standard", 5), ("dust", 7), ("feu", 7, "once"), ("nord", 7), ("bastion", 5):
    for levels in ("hard", "medium"), ("easy", "hard"):
        game, chance = Reststrom(*options), Chance(b"either runtime")
        bots = [make_bot(game.name, level, chance, lambda n: open(n, "rb")) for level in levels]
        while not game.over:
            picks = []
            for player in 0, 1:
                for slices, pick in enumerate(bots[player].pick(game.view(player))):
                    pass
                picks.append(pick)
                print(slices, pick)
            game.play(picks)
"""


def test_micropython_thinks_the_same_slices_and_picks():
    environment = {**os.environ, "MICROPYPATH": str(shipped.PACKAGE.parent)}
    on_board, on_desktop = (
        subprocess.check_output([*python, "-c", GAMES_SCRIPT], cwd=shipped.TABLES, env=environment)
        for python in ([find_micropython()], [sys.executable])
    )
    assert on_board.split() == on_desktop.split()
    assert len(on_board.splitlines()) > 100


LONGEST_THOUGHT_SCRIPT = """
import gc
from lightboard.bots import make_bot
from lightboard.chance import Chance
from lightboard.rules import read_record

def live():
    gc.collect()
    return gc.mem_alloc()

record = read_record("game: reststrom\\ntarget: 7\\ngreen white\\norange orange\\npurple purple")
bot = make_bot("reststrom", "hard", Chance(b"weighed"), lambda name: open(name, "rb"))
view = record.game.view(1)
before = live()
print(max(live() - before for _ in bot.pick(view)))
"""


def test_the_longest_thought_known_holds_little_memory():
    environment = {**os.environ, "MICROPYPATH": str(shipped.PACKAGE.parent)}
    command = [find_micropython(), "-c", LONGEST_THOUGHT_SCRIPT]
    held = int(subprocess.check_output(command, cwd=shipped.TABLES, env=environment))
    assert 4_000 < held < 12_000  # on 64 bits; a Pico needs a fifth less
