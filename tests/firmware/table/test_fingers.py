"""Quick, rolling and clumsy fingers on four pads at once: `ok` confirms what was meant."""

from bisect import bisect

import pytest

from lightboard.keys import COMMANDS, OK, crossing_at
from lightboard.rules.traffic import crossing_of
from tests.boards import sound_board
from tests.fingers import Hand

FOUR_CARS = "game: traffic-lights\ncars: blue 4AB, green D34, red 1AB, yellow D12\nlights: toggle\n"
LIGHTS = [key for key in range(16) if key not in COMMANDS]
PICKS_AT_A_TIME = 25


@pytest.fixture
def race():
    """A race that notes each confirmed pick and takes it back, so that its round never ends."""
    with sound_board("panel") as table:
        table.play(FOUR_CARS)
        picks = table.runtime.load("lightboard.table.secret_picks").SecretPicks
        confirm = picks.confirm

        def confirm_and_take_back(self, player, legal):
            if confirmed := confirm(self, player, legal):
                table.confirmed[player].append((table.now_us, crossing_of(sum(self.own(player)))))
                self.withdraw(player)
            return confirmed

        picks.confirm = confirm_and_take_back
        table.pause()
        yield table


def enter(race, hands):
    """For each seat, the crossings that were confirmed, with the ms from the start."""
    start_us, race.confirmed = race.now_us, [[], [], [], []]
    for seat, hand in enumerate(hands, 1):
        hand.play_on(race, seat)
    race.run(max(hand.touches[-1].up_ms for hand in hands) + 50)
    return [[((us - start_us) / 1000, pick) for us, pick in picks] for picks in race.confirmed]


@pytest.mark.slow
def test_each_of_10_000_picks_is_the_one_that_was_meant(race):
    for batch in range(10_000 // 4 // PICKS_AT_A_TIME):
        hands, meant = [Hand(f"{batch} {seat}") for seat in range(4)], [[], [], [], []]
        for seat, hand in enumerate(hands):
            for _ in range(PICKS_AT_A_TIME):
                keys = hand.chance.sample(LIGHTS, hand.chance.choice([1, 1, 2]))
                for key in (*keys, OK):
                    hand.tap(key)
                meant[seat].append(crossing_at(seat, keys[-1]))
        assert [[pick for _, pick in picks] for picks in enter(race, hands)] == meant


def test_with_fists_and_grazes_a_pick_may_be_refused_but_a_replaced_one_is_never_confirmed(race):
    confirmed, batches = 0, 8
    for batch in range(batches):
        hands = [Hand(f"clumsy {batch} {seat}") for seat in range(4)]
        for hand in hands:
            for _ in range(PICKS_AT_A_TIME):
                fumble(hand)
        for seat, picks in enumerate(enter(race, hands)):
            for ms, pick in picks:
                assert pick in [crossing_at(seat, key) for key in unreplaced(hands[seat], ms)]
            confirmed += len(picks)
    assert 0.4 < confirmed / (batches * 4 * PICKS_AT_A_TIME) < 0.9


def fumble(hand):
    chance = hand.chance
    for key in chance.sample(LIGHTS, 2):
        hand.tap(key)
        if chance.random() < 0.2:
            hand.fist(chance.sample(LIGHTS, chance.randint(2, 5)))
        elif chance.random() < 0.25:
            hand.graze(chance.choice(LIGHTS))
    hand.tap(OK)


def unreplaced(hand, ms):
    """The keys before the `ok` at that time, from the last press of 50 ms or more on."""
    oks = [touch.down_ms for touch in hand.touches if touch.key == OK]
    ok_ms = oks[bisect(oks, ms) - 1]
    before = [touch for touch in hand.touches if touch.down_ms < ok_ms and touch.key != OK]
    latest = max((t.down_ms for t in before if t.up_ms - t.down_ms >= 50), default=0)
    return [touch.key for touch in before if touch.down_ms >= latest - 15]  # a fist is one press
