"""Whatever is written round a game, a sheet gives that game or is refused."""

import re

from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from host_sim.core.errors import InputError
from host_sim.games.presenters import PRESENTERS
from lightboard.rules.games import NAMES
from tests.random_games import random_record

quickly = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def one_of(text):
    return st.sampled_from(text.split("|"))


def joined(*parts, by=" "):
    return st.tuples(*parts).map(by.join)


GAMES = st.builds(random_record, st.integers(0, 10**6), st.sampled_from(NAMES))
COLOURS = one_of("red|Green|Blue|orange|White|Black|Rot|Grün|Gelb|Weiß|Schwarz")
RULES = one_of("Dust Covenant|Nord|Iron Bastion|FEU-Werk|Standard|toggle|Ziel 7|first to 9|bis 3")
WORDS = one_of("pizza|Oma|club|Küche|maybe|later|Lion|morgen|statt|not|außer|never")
DAYS = st.integers(1, 28).map(str)
DATES = st.one_of(
    joined(DAYS, one_of(". bis | to |.-"), DAYS, one_of(". Mai| March| Uhr"), by=""),
    joined(DAYS, one_of(".5.|.5.2025|/5/2025| June|:30"), by=""),
    joined(one_of("May|April"), DAYS),
)
# A clause that is only a rule would set it, so each has a word beside it that means no rule.
CLAUSES = st.one_of(
    DATES,
    WORDS,
    *(joined(*pair) for part in (COLOURS, RULES, DATES) for pair in ((WORDS, part), (part, WORDS))),
    joined(RULES, one_of("statt|instead of|or|oder"), RULES),
    joined(COLOURS, one_of("gegen|vs"), COLOURS),
)
PROSE = st.builds(str.join, one_of(", | - |: | "), st.lists(CLAUSES, min_size=1, max_size=2))
SPELLINGS = {"Jürgen": "Juergen", "Björn": "BJOERN", "Käthe": "Kathe", "Max": "max", "Jan": "Jan"}
SPELLINGS |= {"Lisa": "L", "Fred": "Fred", "Rosa Weiß": "Rosa", "Udo Schwarz": "Udo Schwarz"}
SPELLINGS |= {"Tim Nord": "Tim", "Dusty": "Dusty", "Anna-Lena": "Anna-Lena"}
PEOPLE = st.permutations(list(SPELLINGS))


def played(record):
    start = record.new_game()
    return start.rule_changes(), start.snapshot(), [*map(record.round, range(record.game.rounds))]


def headers(record):
    return [f"{name}: {value}" for name, value in record.headers.items() if name != "game"]


def rounds(record):
    return [record.line(index).strip() for index in range(record.game.rounds)]


@st.composite
def sheets(draw):
    """A game, its players' names, and its sheet."""
    record = draw(GAMES.filter(lambda record: record.game.rounds))
    game, people = record.game, draw(PEOPLE)[: record.game.players]
    name = draw(one_of("game: {}|{}|{}, {}|{1} - {0}")).format(game.name, draw(PROSE))
    names = draw(one_of("players: {}|players: {}|{}")).format(" vs ".join(people))
    lines = [*draw(st.lists(PROSE, max_size=1)), name, *headers(record), names]
    rows = rounds(record)
    if game.name == "reststrom" and draw(st.booleans()):
        order = draw(st.sampled_from([1, -1]))
        if names.startswith("players") or order == 1:
            lines.append(";".join(["Round", *(SPELLINGS[each] for each in people[::order])]))
            rows = [";".join(row.split()[::order]) for row in rows]
    number, remarked = draw(one_of("|{}. |{};")), draw(st.integers(0, 9))
    remark = draw(one_of(" ({})| [{}]| # {}|, {}|\n{}|\nNote: {}|\nThanks!\n{}")).format(
        draw(PROSE)
    )
    assume("\n" not in remark or not re.search("gegen|vs", remark))  # that line would be a round
    lines += [number.format(at) + row + remark * (at == remarked) for at, row in enumerate(rows, 1)]
    return record, people, "\n".join(lines)


def test_a_sheet_gives_its_game_and_its_names_or_is_refused(read):
    is_read = []

    @quickly
    @given(sheets())
    def check(sheet):
        record, people, text = sheet
        try:
            found = read(text)
        except InputError:
            is_read.append(False)
            return
        is_read.append(True)
        assert played(found) == played(record)
        names = found.headers["players"].split(", ") if "players" in found.headers else people
        assert all(
            name in (each, SPELLINGS[each]) for name, each in zip(names, people, strict=True)
        )

    check()
    assert sum(is_read) > len(is_read) / 4  # refusing them all would not do


STRAYS = one_of("not|never|doesn't|nicht|kein|hätte|would|after|danach|second|last|nearly")
RACE = "Traffic Lights, by hand\nAnna is blue, Ben is red\n{}\n1. B4 green, B1 green\n{}"


@st.composite
def spoilt(draw, clauses):
    """A clause with a denial or another stray word beside the name that it holds."""
    name, stray = draw(one_of("Anna|Ben")), draw(STRAYS)
    return draw(one_of(clauses)).format(draw(one_of("{} {}|{1} {0}")).format(name, stray))


@quickly
@given(spoilt("{} wins|{} hat gewonnen|Winner: {}|Result: {}|Carl, {} won"))
def test_a_stray_word_beside_a_name_gives_wooden_cars_no_winner(refusal, line):
    assert refusal(RACE.format("", line)).startswith("line 5: ")


@quickly
@given(spoilt("{} starts|{} fängt an|{} goes first|{} starts far"), one_of("|Date: 3 May, "))
def test_a_stray_word_beside_a_driver_is_refused(refusal, clause, label):
    assert refusal(RACE.format(label + clause, "")).startswith("line 3: ")


@quickly
@given(one_of("{} wins|Winner: {}|5:0 für {}|{} leads 5:0|It goes to {}"), STRAYS, st.booleans())
def test_no_stray_word_lets_the_loser_pass_for_the_winner(refusal, claim, stray, is_before):
    assume(stray not in ("not", "never", "doesn't", "nicht", "kein", "would"))  # that may be true
    won = "Anna vs Ben\n1. red red\n2. black blue\n3. yellow yellow\n4. orange green\n"
    name = f"{stray} Ben" if is_before else f"Ben {stray}"
    assert refusal(won + claim.format(name)).startswith("line 6: ")


@quickly
@given(GAMES, one_of("columns|tally|named"), st.data())
def test_with_one_figure_changed_it_is_refused_at_that_line(read, refusal, record, form, data):
    game, figures = record.new_game(), PRESENTERS[record.game.name].notation.figures
    assume(record.game.rounds and figures(game))
    people, counts = data.draw(PEOPLE)[: game.players], []
    for index in range(record.game.rounds):
        game.play(*record.round(index))
        counts.append(figures(game))
    head = [f"game: {game.name}", *headers(record), "players: " + ", ".join(people)]
    owners = {name: people if len(each) > 1 else [""] for name, each in counts[0].items()}
    labels = [f"{name} {who.split(' ')[0]}" for name in owners for who in owners[name]]
    head += [";".join(["Round", "Picks", *labels])] * (form == "columns")

    def sheet():
        rows = []
        for number, (row, count) in enumerate(zip(rounds(record), counts, strict=True), 1):
            cells = [str(figure) for each in count.values() for figure in each]
            if form == "tally":
                cells = [f"{name} {':'.join(map(str, each))}" for name, each in count.items()]
            elif form == "named":
                cells = list(map(" ".join, zip(labels, cells, strict=True)))
            rows.append(";".join([str(number), row, *cells]))
        return "\n".join(head + rows)

    assert played(read(sheet())) == played(record)
    index = data.draw(st.integers(0, len(counts) - 1))
    changed = data.draw(st.sampled_from(list(counts[index].values())))
    at = data.draw(st.integers(0, len(changed) - 1))
    changed[at] = data.draw(st.integers(0, 14).filter(lambda figure: figure != changed[at]))
    assert refusal(sheet()).startswith(f"line {len(head) + index + 1}: the sheet says")
