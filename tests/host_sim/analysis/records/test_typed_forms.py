"""However a record is typed or saved, it is the same record."""

import csv
import io
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from host_sim.core.words.catalogue import look_up
from lightboard.rules.games import NAMES
from lightboard.rules.reststrom import CHIPS
from tests.random_games import random_record

DUEL = "game: reststrom\nvariant: dust\ntarget: 7\nred red\nblack blue\norange green\nblue white\n"
RACE = (
    "game: traffic-lights\ncars: blue 4AB, red 1AB\nfirst: red\n"
    "B4 green, B1 green | 4AB, 1AB\nB3 green, B3 red | B34, -\nC2 red, C2 red | -, -\n"
)
GERMAN = {
    "red": "Rot",
    "green": "Grün",
    "blue": "Blau",
    "yellow": "Gelb",
    "purple": "Lila",
    "white": "Weiß",
    "black": "Schwarz",
}


def plain(record):
    return "".join(line for line in record.lines() if line != "players: Anna, Ben\n")


def in_german(text):
    return re.sub(r"\w+", lambda word: GERMAN.get(word[0], word[0]), text)


def numbered(pattern):
    def change(text):
        numbers = iter(range(1, 100))
        return re.sub(r"(?m)^(?!.*:)(?=.)", lambda _: pattern.format(next(numbers)), text)

    return change


def spreadsheet(between_cells, delimiter, quoting=csv.QUOTE_MINIMAL):
    def change(text):
        rows = [re.split(between_cells, line) for line in text.splitlines()]
        width = max(map(len, rows)) + 1
        file = io.StringIO()
        writer = csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n")
        writer.writerows(row + [""] * (width - len(row)) for row in [*rows, []])
        return file.getvalue()

    return change


def replacing(old, new):
    return lambda text: text.replace(old, new)


def substituting(old, new):
    return lambda text: re.sub(old, new, text)


def between_chips(mark):
    return substituting(r"(?m)^([a-z]+) ([a-z]+)$", rf"\1{mark}\2")


def german_headers(text):
    def translated(header):
        name, value = header.groups()
        label = look_up(f"option.{name}", "de") or "Spiel"
        return f"{label}: {look_up(f'option.{name}.{value}', 'de') or value}"

    return re.sub(r"(?m)^([a-z-]+): (.*)", translated, text)


# A file has at most one form from each group, applied in this order.
FORMS = [
    {
        "colour first": substituting(r"([A-D]\d) (red|green)", r"\2 \1"),
        "streets turned": substituting(r"\b(\d)([A-D]{2})|\b([A-D])(\d\d)", r"\2\1\4\3"),
        "stay": substituting(r" -(?=,|\n)", " stay"),
        "arrow": replacing("|", "->"),
        "dash between chips": between_chips("-"),
        "slash between chips": between_chips(" / "),
        "vs": between_chips(" vs "),
        "gegen": between_chips(" gegen "),
        "names": substituting(r"(?m)^([a-z]+) ([a-z]+)$", r"Anna \1, Ben \2"),
    },
    {"German headers": german_headers},
    {
        "German": in_german,
        "gruen and weiss": lambda text: text.replace("green", "gruen").replace("white", "weiss"),
        "decomposed umlauts": lambda text: unicodedata.normalize("NFD", in_german(text)),
    },
    {"capitals": str.upper, "lower case": str.lower, "title case": str.title},
    {
        "en dash": replacing("-", "–"),
        "minus sign": replacing(" -", " −"),
        "leading apostrophe": replacing(" -", " '-"),
    },
    {
        "3.": numbered("{}. "),
        "3. without a space": numbered("{}."),
        "3)": numbered("{}) "),
        "3:": numbered("{}: "),
        "bare number": numbered("{} "),
        "Round 3:": numbered("Round {}: "),
        "3. Runde": numbered("{}. Runde "),
        "bullets": numbered("• "),
    },
    {
        "semicolons": replacing(",", ";"),
        "tabs": replacing(", ", "\t"),
        "no commas": replacing(",", ""),
        "tight": lambda text: re.sub(r" ?([,|:]) ", r"\1", text),
        "a cell for each line": spreadsheet("\n", ","),
        "a cell for each pick": spreadsheet(", ", ";"),
        "a cell for each word": spreadsheet(",? ", ","),
        "the bar in its own cell": spreadsheet(r", |(?<=:) | (?=\|)|(?<=\|) ", "\t"),
        "headers without colons": spreadsheet(": |, ", ";"),
        "every cell quoted": spreadsheet(", |(?<=:) ", ",", csv.QUOTE_ALL),
    },
    {
        "no-break spaces": replacing(" ", "\xa0"),
        "thin and zero-width spaces": replacing(" ", "\u2009\u200b"),
        "indented and padded": replacing("\n", "  \n \t"),
    },
    {
        "blank lines": replacing("\n", "\n\n"),
        "comments": replacing("\n", " # red: blue, 3.\n# variant: feu\n"),
        "title": lambda text: "Game night: Friday, 20:15\nAnna against Ben\n" + text,
        "sep=;": lambda text: "sep=;\n" + text,
        "date": lambda text: text.replace("\n", "\ndate: 2026-12-24\n", 1),
        "quoted": substituting(r"(?m)^", "> "),
        "fenced": lambda text: f"```text\n{text}\n```\n",
        "bold": substituting(r"(?m)^(\w+:)", r"**\1**"),
    },
    {
        "CRLF": replacing("\n", "\r\n"),
        "CR": replacing("\n", "\r"),
        "no last line break": str.rstrip,
    },
]
EACH_FORM = {name: form for group in FORMS for name, form in group.items()}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("text", [DUEL, RACE], ids=["duel", "race"])
@pytest.mark.parametrize("form", EACH_FORM)
def test_each_form_gives_the_same_record(read, form, text):
    assert plain(read(EACH_FORM[form](text))) == text


GAMES = st.builds(random_record, st.integers(0, 10**6), st.sampled_from(NAMES)).map(plain)
MIXES = st.tuples(*(st.sampled_from([None, None, *group]) for group in FORMS)).filter(
    lambda mix: not {"German headers", "a cell for each word"} <= set(mix)  # `Leere;Hand:`
)
SPOILABLE = (
    r"(?i)\b(red|rot|blue|blau|green|gelb|black|orange|lila|dust|nord|toggle|keep|once"
    r"|[A-D][1-4]{1,2}|[1-4][A-D]{2})\b"
)
quickly = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def typed(text, mix):
    for form in filter(None, mix):
        text = EACH_FORM[form](text)
    return text


@quickly
@given(GAMES, MIXES, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_any_game_in_any_mix_of_forms_reads_as_the_plain_one(read, original, mix, encoding):
    try:
        data = typed(original, mix).encode(encoding)
    except UnicodeEncodeError:
        data = typed(original, mix).encode()
    assert plain(read(data)) == original


@quickly
@given(GAMES, MIXES, st.data())
def test_with_one_word_spoilt_it_is_refused_at_that_line(refusal, original, mix, data):
    text = typed(original, mix)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    above = next(at for at, line in enumerate(lines) if re.search("(?i)restst|traffic", line))
    spots = [
        (at, word.span())
        for at, line in enumerate(lines)
        for word in re.finditer(SPOILABLE, line.partition("#")[0])
        if at > above
    ]
    assume(spots)
    at, (start, end) = data.draw(st.sampled_from(spots))
    word = lines[at][start:end]
    wrong = data.draw(st.sampled_from([word + "x", word[:-1] + "q", "teal", "E9"]))
    lines[at] = lines[at][:start] + wrong + lines[at][end:]
    assert refusal("\n".join(lines)).startswith(f"line {at + 1}: ")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_umlauts_survive_each_encoding(read, encoding):
    assert plain(read(in_german(DUEL).encode(encoding))) == DUEL


@pytest.mark.parametrize("text", ["red green → 1:0", "red green ✓", "Иван vs Ben\nred green"])
def test_a_short_file_in_utf_8_is_not_taken_for_windows_1252(read, text):
    record = read(text)
    assert (record.line(0), record.headers.get("players", "Иван")[:4]) == ("red green\n", "Иван")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_sharp_s_before_a_no_break_space_is_not_taken_for_utf_8(read, encoding):
    assert read("game: reststrom\nWeiß\xa0Rot\n".encode(encoding)).line(0) == "white red\n"


@pytest.mark.parametrize(
    ("typed", "header", "value"),
    [
        ("variant: Iron Bastion", "variant", "bastion"),
        ("variant: FEU-Werk", "variant", "feu"),
        ("tie: play on", "tie", "play-on"),
        ("target = 7", "target", "7"),
        ("target:;7,00", "target", "7"),
        ("format: 1.0", "format", "1"),
        ("seats:;1;3;;", "seats", "1, 3"),
        ('"players: person, hard"', "players", "person, hard"),
        ("Spieler: Anna und Ben", "players", "Anna, Ben"),
    ],
)
def test_other_ways_to_write_a_header(read, typed, header, value):
    assert read(f"game: reststrom\n{typed}\n").headers[header] == value
    assert read(f"{typed}\ngame: reststrom\n").headers[header] == value


def test_the_game_may_be_written_as_its_title(read):
    assert plain(read(RACE.replace("traffic-lights", "Traffic Lights"))) == RACE


def test_unused_rows_of_a_score_sheet_are_blank(read):
    assert plain(read(numbered("{};")(RACE) + "4;;;|;;\n5.;;;;;\n")) == RACE


def test_a_bar_with_nothing_after_it_is_harmless_with_wooden_cars(read):
    record = read("game: traffic-lights\ncars: blue 4AB, red 1AB\nmoves: hand\nB4 red, B1 red |\n")
    assert record.line(0) == "B4 red, B1 red\n"


def test_a_round_number_may_be_left_out(read):
    assert read("game: reststrom\n1 red red\nblue blue\n3 green green").game.overload == 3


@pytest.mark.parametrize(("numbers", "line"), [((1, 1, 1), 3), ((0, 1, 2), 2), ((7, 8, 1), 2)])
def test_round_numbers_start_at_one_and_count_up(refusal, numbers, line):
    text = "game: reststrom\n{} red red\n{} blue blue\n{} green green\n".format(*numbers)
    assert refusal(text).startswith(f"line {line}: this round is numbered")


@pytest.mark.parametrize("ninth", [1, 9])
def test_round_numbers_may_start_again_with_fresh_hands(read, ninth):
    rounds = [f"{number}. {chip} {chip}" for number, chip in enumerate(CHIPS, 1)]
    assert read("\n".join([*rounds, f"{ninth}. red red"])).game.rounds == 9
