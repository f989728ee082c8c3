"""`lightboard lab` from the command line: what it plays, and what it refuses."""

from pathlib import Path

import pytest

from host_sim.cli import main
from lightboard.rules.reststrom import VARIANTS


def test_by_default_it_compares_the_original_rules_with_the_house_rule(lab):
    status, out, err = lab.run("--games", "2")
    assert (status, err) == (0, "")
    assert "Does Traffic Lights work with 4 cars?" in out
    assert "original rules" in out
    assert "nobody: nearest" in out
    assert "<h1>Does Traffic Lights work" in Path("lab-report.html").read_text(encoding="utf-8")


def test_help_names_the_bots(capsys):
    with pytest.raises(SystemExit):
        main(["lab", "--help"])
    assert "navigator" in capsys.readouterr().out


def test_versus_changes_the_rules_that_are_given(lab):
    words = ["--rules", "Lights: toggle", "--versus", "cards=keep", "--versus", "lights=vote"]
    names = [rules["name"] for rules in lab.figures("--bots", "racer", *words)]
    assert names == ["lights: toggle", "lights: toggle, cards: keep", "original rules"]


def test_the_figures_depend_on_the_seed_and_not_on_the_cores(lab):
    words = ("--bots", "easy,racer,random", "--games", "45", "--side-games", "1")
    alone = lab.figures(*words)
    assert lab.figures(*words, "--jobs", "3") == alone
    assert lab.figures(*words, "--seed", "2") != alone


def test_a_parked_blocker_wins_a_duel_by_the_original_rule_alone(lab):
    original, nearest = lab.figures("--cars", "2", "--bots", "parked,racer")
    assert original["wins_by_bot"]["parked"]["low"] > 0.5
    assert nearest["wins_by_bot"]["parked"]["value"] == 0


def test_parked_cars_share_every_win_after_twelve_rounds(lab):
    result, _ = lab.figures("--cars", "yellow, blue 1cd,green", "--bots", "parked")
    assert list(result["wins_by_seat"]) == ["blue", "green", "yellow"]
    assert {wins["value"] for wins in result["wins_by_seat"].values()} == {0.3333}
    assert [share["value"] for share in result["endings"].values()] == [0, 1]
    assert result["games_by_length"] == {"12": 20}
    assert result["averages"]["lead changes"]["high"] == 0


def test_a_bot_that_fills_several_seats_is_shown_for_one_of_them(lab):
    result, _ = lab.figures("--bots", "random,navigator")
    wins = {name: share["value"] for name, share in result["wins_by_bot"].items()}
    assert wins["random"] + 3 * wins["navigator"] == pytest.approx(1, abs=0.001)


def test_each_level_beats_the_one_below(lab):
    words = ("--cars", "2", "--rules", "nobody=nearest", "--bots", "random", "--side-games", "40")
    (result,) = lab.figures(*words)
    assert len(result["skill"]) == 3
    assert all(wins["low"] > 0.5 for wins in result["skill"].values())


def test_it_plays_reststrom_with_the_boards_bots(lab):
    words = ("--bots", "hard,random", "--rules", "variant=nord,hands=once")
    (result,) = lab.figures("reststrom", *words)
    assert result["rules"] == {"variant": "nord", "target": 5, "hands": "once", "tie": "play-on"}
    assert max(map(int, result["games_by_length"])) <= 8
    assert result["wins_by_turn"] == {}


@pytest.mark.parametrize(("variant", "numbers"), VARIANTS[1:])
def test_a_variant_spelled_as_house_numbers_gives_the_same_games(lab, variant, numbers):
    spelled = ",".join(f"{name}={number}" for name, number in numbers.items())
    words = ("--rules", "target=7", "--versus", f"variant={variant}", "--versus", spelled)
    _, *both = lab.figures("reststrom", "--bots", "hard,easy", "--games", "4", *words)
    for result in both:
        del result["name"], result["rules"]
    assert both[0] == both[1]


def test_it_says_where_hard_has_no_table(lab):
    words = ("reststrom", "--games", "2", "--rules", "hands=once", "--versus", "black-adds=1")
    assert [len(result["remarks"]) for result in lab.figures(*words)] == [0, 1]
    assert "no table" in lab.run(*words)[1]
    assert "no table" in Path("lab-report.html").read_text(encoding="utf-8")
    assert "no table" not in lab.run(*words, "--bots", "easy")[1]


def test_a_number_can_be_set_back_to_its_word(lab):
    words = ("--bots", "random", "--rules", "variant=nord", "--versus", "overload_cap=none")
    assert lab.figures("reststrom", *words)[1]["name"] == "variant: nord, overload-cap: none"


def test_garages_move_for_one_rule_set_or_for_all(lab):
    moved = "blue 3bc to 2BC, red"
    usual, near = lab.figures(
        "--cars", "2", "--bots", "racer", "--versus", f"cars={moved},energy=9"
    )
    assert near["name"] == "energy: 9, cars: blue 3BC to 2BC, red"
    assert (list(usual["games_by_length"]), list(near["games_by_length"])) == (["7"], ["4"])
    assert lab.figures("--cars", moved, "--bots", "racer", "--rules", "energy=9") == [near]


def test_a_sweep_finds_the_least_energy_that_brings_a_car_home(lab):
    results = lab.figures("--cars", "2", "--bots", "racer", "--sweep", "energy=5..8")
    assert [result["name"] for result in results] == [f"energy: {n}" for n in (5, 6, 7, 8)]
    assert [result["endings"]["a car arrives"]["value"] for result in results] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rules moves=hand", "names no winner"),
        ("--versus moves=hand", "names no winner"),
        ("--rules light=toggle", "no option 'light': it has lights,"),
        ("--rules cards", "use one of cards=discard, cards=keep"),
        ("--rules cards=keep --rules cards=discard", "given twice"),
        ("--versus cards=discard", "the same rules twice"),
        ("--versus cards=keep " * 4, "at most 4"),
        ("--bots clever", "no bot 'clever': use easy,"),
        ("--bots absent.py", "absent.py: No such file"),
        ("--bots ,", "0 bots for 4 seats"),
        ("--cars 2 --bots easy,easy,easy", "3 bots for 2 seats"),
        ("--cars 5", "2, 3 or 4"),
        ("--cars blue,pink", "no 'pink' car"),
        ("--cars blue,blue", "listed twice"),
        ("--games 1", "2 or more"),
        ("--jobs 0", "1 or more"),
        ("-o .", "a folder"),
        ("--csv nowhere/figures.csv", "folder is missing"),
        ("-o same --csv same", "need a file each"),
        ("reststrom --bots racer", "reststrom has no bot 'racer'"),
        ("reststrom --cars 2", "always has two players"),
        ("reststrom --rules target=31", "target must be 1 to 30, not '31'"),
        ("reststrom --rules cars=2", "no option 'cars'"),
        ("reststrom --versus knockout=9,overload-cap=2", "nobody can ever win"),
        ("--rules energy=0", "energy must be 1 to 30"),
        ("--rules energy=0 --lang de", "1 bis 30"),
        ("--rules last-round=13", "last-round must be 1 to 12"),
        ("--versus energy=12", "the same rules twice"),
        ("--versus cars=blue,red", "the same cars"),
        ("--cars 2 --rules cars=3", "given twice"),
        ("--sweep energy=8..999999999", "energy must be 1 to 30"),
        ("--sweep energy=9..8", "NUMBER=LOW..HIGH"),
        ("--sweep lights=1..2", "one of energy, last-round"),
        ("--sweep energy=8..9 --versus cards=keep", "neither with --versus"),
        ("--sweep energy=8..9 --rules energy=3", "its own number"),
    ],
)
def test_bad_input_is_refused_before_any_game(lab, words, cause):
    Path("lab-report.html").write_text("the last report")
    assert cause in lab.refusal("--games", "1000000", *words.split())


@pytest.mark.parametrize(
    ("car", "cause"),
    [
        ("blue 4BC", "blue starts on 4AB or 1CD"),
        ("blue 4BC to 4BC", "two different streets"),
        ("blue 4BC to Z9", "unknown street 'Z9'"),
        ("blue 4BC 1BC", "write 'blue', 'blue 4AB' or"),
    ],
)
def test_bad_garages_are_refused(lab, car, cause):
    assert cause in lab.refusal("--cars", f"{car},red")


def test_a_variant_whose_table_is_not_built_counts_as_without_one(lab, monkeypatch, tmp_path):
    monkeypatch.setattr("host_sim.games.reststrom.study.TABLES", tmp_path)
    (result,) = lab.figures("reststrom", "--games", "2", "--rules", "hands=once")
    assert "no table" in result["remarks"][0]
