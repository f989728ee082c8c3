"""`lightboard advise`, as people and scripts use it."""

import json
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest

from host_sim.analysis.solver.advice import Decision, bot_weights
from host_sim.analysis.solver.compiled import compiled
from host_sim.cli import main
from lightboard.bots import LEVELS
from lightboard.rules import Reststrom, read_record
from lightboard.rules.reststrom import CHIPS

pytestmark = pytest.mark.usefixtures("own_cache")

RECORDS = Path(__file__).parents[3] / "records"
BASTION = "game: reststrom\nvariant: bastion\nred red\norange green\n"


@pytest.fixture
def advise(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "game.txt").write_text(text)
        assert main(["advise", str(tmp_path / "game.txt"), *options]) == 0
        return capsys.readouterr()

    return run


def test_json_gives_the_value_and_a_mix_of_each_players_legal_chips(advise, solved):
    answer = json.loads(advise(BASTION, "--json").out)
    game = read_record(BASTION).game
    assert answer["value"] == pytest.approx(solved(Reststrom("bastion")).value(game), abs=1e-8)
    assert answer["value"] < -0.1
    for player, mix in enumerate(answer["mix"]):
        assert list(mix) == [CHIPS[chip] for chip in game.legal_picks(player)]
        assert sum(mix.values()) == pytest.approx(1)


@pytest.mark.parametrize("level", LEVELS)
def test_bot_shows_what_the_boards_bot_draws_from(advise, level):
    answer = json.loads(advise(BASTION, "--json", "--bot", level).out)
    for player, mix in enumerate(answer["mix"]):
        weights = bot_weights(level, read_record(BASTION).game, player)
        assert [mix.get(chip, 0) * sum(weights) for chip in CHIPS] == pytest.approx(weights)


def test_people_see_the_mix_and_each_chips_odds_in_their_language(advise):
    english, german = (advise("game: reststrom", "--lang", lang).out for lang in ("en", "de"))
    assert "orange 20.9% #### 50.0% purple - 48.9%" in " ".join(english.split())
    assert "Orange 20,9 % #### 50,0 % Lila - 48,9 %" in " ".join(german.split())


def test_a_finished_game_is_reviewed(advise):
    record = (RECORDS / "reststrom-standard.txt").read_text()
    told = advise(record).out
    assert "Round 6: player 1 gave away 46.5 percentage points with orange" in told
    assert "Round 1:" not in told
    answer = json.loads(advise(record, "--json").out)
    assert answer["value"] == 1
    mistakes = [(pick["round"], pick["player"], pick["chip"]) for pick in answer["review"]]
    assert mistakes == [(4, 2, "purple"), (5, 1, "purple"), (5, 2, "black"), (6, 1, "orange")]


def test_a_chip_that_risks_a_sure_win_is_a_mistake_whatever_the_loser_would_pick(solved):
    solution = solved(Reststrom(hands="once"))
    risks = 0
    for position in np.argwhere(solution.space.reached & (solution.values > 1 - 1e-9))[::200]:
        game = solution.space.game_at(*position)
        choice = Decision(solution, game, 0)
        for chip in game.legal_picks(0):
            results = [_result(solution, game, chip, other) for other in game.legal_picks(1)]
            assert choice.gives_away(chip) == pytest.approx(1 - min(results), abs=2e-3)
            risks += min(results) < 0.9
    assert risks > 10


def _result(solution, game, *picks):
    after = game.copy()
    after.play(picks)
    return solution.value(after)


def test_the_first_run_shows_progress_and_later_ones_import_nothing_slow(advise, tmp_path):
    first = advise(BASTION, "--json")
    assert "Solving" in first.err
    assert "100%" in first.err
    script = (
        "import sys; from host_sim.cli import main; main(sys.argv[1:]); "
        "assert not {'numba', 'numpy', 'rich'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", script, "advise", "--json", tmp_path / "game.txt"]
    again = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (again.stdout, again.stderr) == (first.out, "")


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-5], lambda data: data[:9000] + b"?" + data[9001:]],
    ids=["empty", "cut short", "one byte"],
)
def test_a_damaged_cache_is_rebuilt(advise, own_cache, damage):
    first = advise(BASTION, "--json")
    (kept,) = own_cache.rglob("*.*")
    whole = kept.read_bytes()
    kept.write_bytes(damage(whole))
    assert advise(BASTION, "--json").out == first.out
    assert kept.read_bytes() == whole


def test_a_cache_that_cannot_be_written_costs_only_time(advise, own_cache):
    own_cache.write_text("a file is in the way")
    answer = advise(BASTION, "--json")
    assert "mix" in json.loads(answer.out)
    assert "will solve these rules again" in answer.err


def test_the_solver_compiles_where_numba_can_keep_nothing(monkeypatch):
    monkeypatch.setattr(numba.core.caching.CacheImpl, "_locator_classes", [])
    assert compiled(lambda number: number + 1)(1) == 2


def test_a_bad_file_gets_one_line_and_does_not_stop_the_others(capsys):
    files = [str(RECORDS / name) for name in ("traffic-keep.txt", "reststrom-bastion.txt")]
    assert main(["advise", "--json", *files]) == 2
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 1
    assert err.splitlines()[0].endswith(
        "traffic-keep.txt: advise knows only reststrom, and this is a game of traffic-lights"
    )


def test_house_numbers_are_solved_told_and_kept_apart(advise, own_cache):
    def ask(headers, *options):
        return advise(f"game: reststrom\n{headers}\norange green\n", *options)

    named = ask("variant: bastion\nknockout: 2", "--json")
    spelled = ask("white-chips: 0\nknockout: 2", "--json")
    assert (spelled.out, spelled.err) == (named.out, "")
    other = ask("white-chips: 0\nknockout: 4", "--json")
    assert json.loads(other.out)["value"] != json.loads(named.out)["value"]
    assert len(list(own_cache.rglob("*.bin"))) == 2
    told = ask("white-chips: 0\nknockout: 4", "--bot", "hard").out
    assert "4 or more" in told
    assert "no table" in told


@pytest.mark.parametrize("rules", ["target: 21", "target: 30", "target: 30\nwhite-takes: 3"])
def test_what_would_take_too_much_memory_is_refused_before_any_solving(tmp_path, capsys, rules):
    (tmp_path / "game.txt").write_text(f"game: reststrom\n{rules}\n")
    assert main(["advise", str(tmp_path / "game.txt")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "million positions, and the solver's limit is 30 million" in line


def test_a_computer_with_less_memory_gets_a_refusal_too(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(
        "host_sim.analysis.solver.first_solve.solve", lambda *_, **__: bytearray(1 << 60)
    )
    (tmp_path / "game.txt").write_text("game: reststrom\ntarget: 20\n")
    assert main(["advise", str(tmp_path / "game.txt")]) == 2
    assert "game.txt: there is too little memory" in capsys.readouterr().err


def test_each_game_of_a_file_is_advised_on_even_past_a_bad_one(tmp_path, capsys, advise):
    alone = advise(BASTION, "--json").out
    path = tmp_path / "evening.txt"
    path.write_text("\n".join([BASTION, BASTION + "red red\n", BASTION]))
    assert main(["advise", "--json", str(path)]) == 2
    out, err = capsys.readouterr()
    assert out == 2 * alone
    assert "line 10" in err
    main(["advise", str(path)])
    assert "evening.txt, game 3 ==" in capsys.readouterr().out
