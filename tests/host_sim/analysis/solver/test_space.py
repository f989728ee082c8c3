"""The solver's two graphs follow the rules core on every transition."""

import random
from itertools import product

import numpy as np
import pytest

from host_sim.analysis.solver.space import Space
from lightboard.games.reststrom.bots.positions import WON, deal_of
from lightboard.rules.reststrom import BLACK, BLUE, GREEN, PURPLE, RED, WHITE, Reststrom
from tools.reststrom.rule_sets import all_rule_sets, label

A_PAIR_FOR_EACH_EFFECT = [
    (BLACK, RED),
    (WHITE, RED),
    (PURPLE, RED),
    (RED, RED),
    (RED, GREEN),
    (GREEN, RED),
    (RED, BLUE),
]


@pytest.mark.parametrize("variant", ["standard", "bastion"])
def test_every_pair_of_picks_leads_to_the_deal_of_the_core(variant):
    space = Space(Reststrom(variant))
    deals = space.deals
    _, start = space.position_of(space.rules.copy())
    for deal in range(1, len(deals.keys)):
        game = space.game_at(deal, start)
        legal = [game.legal_picks(player) for player in (0, 1)]
        assert legal == [deals.chips[deal, p, : deals.choices[deal, p]].tolist() for p in (0, 1)]
        for (row, first), (column, second) in product(*map(enumerate, legal)):
            after = game.copy()
            assert after.play((first, second)) == deals.effect[deal, row, column]
            assert deals.number[deal_of(after, 0)] == deals.after[deal, row, column] > 0


HOUSE_RULES = [
    Reststrom(target=10, overload_cap=2),
    Reststrom(target=1, black_adds=0, white_takes=9, tie="draw"),
    Reststrom(target=3, black_adds=9, white_takes=1, doubles_from=1, white_chips=0),
    Reststrom(knockout=20, white_takes=2),
    Reststrom(knockout=3, hands="once", black_adds=7, white_takes=1),
]


@pytest.mark.parametrize("rules", all_rule_sets()[::3] + HOUSE_RULES, ids=label)
def test_every_effect_leads_to_the_standing_of_the_core(rules):
    space = Space(rules)
    full, _ = space.position_of(rules.copy())
    for standing in np.flatnonzero(space.reached[space.deals.size > 1].any(axis=0)):
        for picks in A_PAIR_FOR_EACH_EFFECT:
            game = space.game_at(full, standing)
            if picks[0] in game.legal_picks(0):
                effect = game.play(picks)
                assert space.position_of(game)[1] == space.after[standing, effect]


@pytest.mark.parametrize(
    "rules", [*map(Reststrom, ("dust", "nord", "bastion")), *HOUSE_RULES], ids=label
)
def test_games_that_hoard_overload_stay_within_the_positions(rules):
    space, chance = Space(rules), random.Random(1)
    highest = 0
    for _ in range(100):
        game = rules.copy()
        while not game.over and game.rounds < 80:
            assert space.reached[space.position_of(game)]
            first, others = chance.choice(game.legal_picks(0)), game.legal_picks(1)
            copied = first in others and chance.random() < 0.95
            game.play((first, first if copied else chance.choice(others)))
            highest = max(highest, game.overload)
        assert game.over == (space.position_of(game)[1] <= WON)
    assert highest == rules.rules.overload_cap or highest >= 10


def test_iron_bastion_ignores_target_and_tie():
    assert len(all_rule_sets()) == 4 * 8 + 2
