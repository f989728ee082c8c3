"""What the rule cards claim is what the rules core does, and both languages say all of it."""

import importlib
import pkgutil
import re
from string import Formatter

import pytest

import host_sim.artwork
import host_sim.kit
from host_sim.kit import fonts, reststrom_card, traffic_card, traffic_example
from host_sim.words.catalogue import languages
from host_sim.words.text import Text
from lightboard.rules import Reststrom, read_record, reststrom, traffic
from lightboard.rules.reststrom import CHIPS

CARDS = {"en": "Rule cards", "de": "Regelkarten"}


def test_the_reststrom_example():
    game = Reststrom()
    for chips, effect, overload, scores in reststrom_card.EXAMPLE:
        assert game.play([CHIPS.index(chip) for chip in chips]) == effect
        assert (game.overload, tuple(game.scores)) == (overload, scores)
    assert game.winners == (0,)


def test_the_first_line_that_fits_gives_the_effect_of_the_rules():
    decided = set()
    for first, second, effect, _ in reststrom_card.CLASHES:
        for other in [second] if second else set(CHIPS) - decided:
            assert reststrom.clash(CHIPS.index(first), CHIPS.index(other)) == effect
        decided.add(first)


def test_the_traffic_lights_example():
    rounds = [line for line, _ in traffic_example.ROUNDS]
    lines = ["game: traffic-lights", f"cars: {traffic_example.STARTS}", *rounds]
    result = read_record("\n".join(lines)).game.result()
    assert result["green"] == list(traffic_example.GREEN_LIGHTS)
    assert {car: state["at"] for car, state in result["cars"].items()} == traffic_example.PLACES
    for line, words in traffic_example.ROUNDS:
        picked = set(re.findall(r"\b[A-D][1-4]\b", line))
        assert [set(re.findall(r"[A-D][1-4]", said)) for said in words] == [picked] * 2


def test_the_cards_explain_every_variant_and_option():
    explained = {("variant", name) for name in reststrom_card.VARIANTS}
    explained |= reststrom_card.OPTION_RULES.keys() | traffic_card.OPTION_RULES.keys()
    options = reststrom.Reststrom.OPTIONS + traffic.TrafficLights.OPTIONS
    assert explained == {(name, value) for name, values in options for value in values[1:]}


@pytest.mark.parametrize("lang", languages())
def test_the_examples_and_the_house_rule_are_on_the_page(kit, lang):
    printed = kit("panel", lang).words(CARDS[lang])
    house_rule = traffic_card.OPTION_RULES["nobody", "nearest"]
    for text in (house_rule, *(words for _, words in traffic_example.ROUNDS)):
        assert text.say(lang) in printed
    for _, _, overload, scores in reststrom_card.EXAMPLE:
        assert f"{overload} {scores[0]} : {scores[1]}" in printed


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def all_texts():
    for package in (host_sim.kit, host_sim.artwork):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            yield from texts_in(list(vars(importlib.import_module(module.name)).values()))


def test_both_languages_have_every_text_with_the_same_gaps_and_figures():
    texts = set(all_texts())
    assert len(texts) > 200
    for text in texts:
        assert all(text), text
        english, german = ({gap for _, gap, _, _ in Formatter().parse(t) if gap} for t in text)
        assert english == german, text
        assert text.en != text.de or len(text.en.split()) <= 4, text
        figures = [set(re.findall(r"\d{2,}", words)) for words in text]
        assert figures[0] == figures[1] or "AWG" in text.en, text


def test_the_typeface_has_every_letter():
    letters = "".join({letter for text in all_texts() for letter in text.en + text.de})
    face = fonts.pdfmetrics.getFont(fonts.runs("a")[0][0]).face
    assert [letter for letter in letters if ord(letter) not in face.charToGlyph] == []


@pytest.mark.parametrize("board", ["panel", "markers"])
@pytest.mark.parametrize("lang", languages())
def test_no_page_has_a_gap_left_or_a_sentence_of_the_other_language(kit, board, lang):
    printed = kit(board, lang).words("")
    assert not re.search(r"[{}<>]", printed)
    other = [text.de if lang == "en" else text.en for text in all_texts() if text.en != text.de]
    assert [words for words in other if len(words) > 12 and words in printed] == []
