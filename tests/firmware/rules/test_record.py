"""Records in the plain form: written, read again, and taken back."""

import pytest

from lightboard.rules import Record, RecordError, RuleError, read_record
from lightboard.rules.city import GARAGE
from lightboard.rules.games import NAMES, game_named
from lightboard.rules.record import MAX_ROUNDS
from lightboard.rules.reststrom import BLUE, RED
from tests.random_games import random_record


def state(record):
    return {
        name: value for name, value in vars(record.game).items() if name not in ("cars", "rules")
    }


@pytest.mark.parametrize("game", NAMES)
def test_a_record_reads_back_as_it_was_written(game):
    for seed in range(100):
        record = random_record(seed, game)
        again = read_record("".join(record.lines()))
        assert list(again.lines()) == list(record.lines())
        assert (again.headers, state(again)) == (record.headers, state(record))


@pytest.mark.parametrize("game", NAMES)
def test_undo_gives_the_record_without_its_last_line(game):
    for seed in range(20):
        record = random_record(seed, game)
        lines = list(record.lines())
        while record.game.rounds:
            record.undo()
            lines.pop()
            assert list(record.lines()) == lines
            assert state(record) == state(read_record(lines))
        with pytest.raises(RuleError, match="no round to take back"):
            record.undo()


def test_a_long_game_can_be_undone_to_its_start():
    record = Record({"game": "reststrom"})
    states = []
    for chip in [0, 1, 2, 3, 4, 5, 6, 7] * 10:
        states.append(state(read_record(record.lines())))
        record.play([chip, chip])
    while states:
        record.undo()
        assert state(record) == states.pop()


def test_another_round_can_follow_an_undo():
    record = read_record("game: reststrom\nred green\n")
    record.undo()
    record.play([RED, BLUE])
    assert (record.line(0), record.game.scores) == ("red blue\n", [1, 1])


def test_a_refused_round_is_not_recorded():
    record = read_record("game: reststrom\nred green\n")
    for picks, moves in (([RED, BLUE], []), ([BLUE, BLUE], [0, 0])):
        with pytest.raises(RuleError):
            record.play(picks, moves)
    record.play([BLUE, RED])
    assert list(record.lines())[1:] == ["red green\n", "blue red\n"]
    with pytest.raises(IndexError):
        record.round(2)


def test_headers_left_out_take_their_defaults():
    duel = read_record("game: reststrom").game
    assert (duel.variant, duel.target, duel.hands, duel.tie) == ("standard", 5, "refill", "play-on")
    race = read_record("game: traffic-lights\ncars: green D34, red 1AB").game
    assert (race.first, race.lights, race.cards) == (0, "vote", "discard")
    assert (race.streets, race.nobody, race.moves) == ("shared", "energy", "board")


def test_the_notes_of_the_board_are_kept():
    text = "game: reststrom\nmode: tracker\nseats: 1, 3\nplayers: person, hard\ntally: 1, 0\n"
    assert "".join(read_record(text).lines()) == text


def test_a_header_may_be_given_as_a_number():
    assert Record({"game": "reststrom", "target": 7}).game.target == 7


@pytest.mark.parametrize("note", ["Ada #1", "Ada\nred red"])
def test_a_note_that_would_not_read_back_is_refused(note):
    with pytest.raises(RuleError, match="cannot hold"):
        Record({"game": "reststrom", "players": note})


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "'game:' is missing"),
        ("game: reststrom\ncolour: red\nformat: 2", 3, "format 2"),
        ("game: reststrom\n\nvariant: x\nred red", 3, "unknown variant 'x'"),
        ("game: reststrom\ncars: blue 4AB, red 1AB", 2, "unknown header 'cars'"),
        ("game: traffic-lights\ncars: blue 4AB, red 1AB\nfirst: green", 3, "unknown first car"),
        ("game: reststrom\n# a comment\nred red\nred red", 4, "already spent"),
    ],
)
def test_an_error_carries_its_line(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(text)
    assert caught.value.line == line


def test_a_record_takes_no_round_past_its_limit():
    record = Record({"game": "reststrom"})
    record.game.rounds = MAX_ROUNDS
    with pytest.raises(RuleError, match="at most 10000 rounds"):
        record.play([RED, RED])


@pytest.mark.parametrize("game", NAMES)
def test_random_games_cover_every_option_and_mostly_end(game):
    games = [random_record(seed, game).game for seed in range(100)]
    for name, values in game_named(game).OPTIONS:
        assert {getattr(each, name) for each in games} == set(values)
    assert 60 < sum(each.over for each in games) < 95
    assert game == "reststrom" or sum(GARAGE in each.places for each in games) > 30
