"""The Traffic Lights bots at the table: what they pick, where they drive, and what they ignore."""

import itertools

import pytest

from lightboard.bots import LEVELS, Bot, decide, make_bot
from lightboard.chance import Chance
from lightboard.rules import TrafficLights
from lightboard.rules.city import CROSSINGS, GARAGE, PLACES
from lightboard.rules.traffic import MOVES, STAY, pick_name

OPTIONS = TrafficLights.OPTIONS

CARS = [("blue", "4AB"), ("green", "D34"), ("red", "1AB"), ("yellow", "D12")]
DUEL = CARS[::2]
EVERY_OPTION = [
    dict(zip([name for name, _ in OPTIONS], values, strict=True))
    for values in itertools.product(*(values for _, values in OPTIONS))
]


def bot(level, seed=0):
    chance = Chance(str(seed * 7919 + 104729).encode() * 2)
    return Bot(chance) if level == "random" else make_bot("traffic-lights", level, chance)


def lights(names):
    return sum(1 << CROSSINGS.index(name) for name in names.split())


def position(places, green="", spent="", rounds=3, energy=(9, 9), **options):
    """Blue, bound for 1CD, against red, bound for 4CD. `spent` are blue's cards."""
    game = TrafficLights(DUEL, **{"nobody": "nearest", **options})
    game.places = [PLACES.index(place) for place in places.split()]
    game.green |= lights(green)
    game.held[0] &= ~lights(spent)
    game.rounds = rounds
    game.energy = list(energy)
    return game


def picks(level, game):
    return [pick_name(decide(bot(level, seed).pick(game.view(0)))) for seed in range(20)]


def move(level, game):
    game.driver = 0
    return MOVES[decide(bot(level).move(game.view(0)))]


def play_round(game, bots):
    game.reveal([decide(one.pick(game.view(player))) for player, one in enumerate(bots)])
    while game.driver is not None:
        game.drive(decide(bots[game.driver].move(game.view(game.driver))))


@pytest.mark.parametrize(("lights", "pick"), [("vote", "C1 green"), ("toggle", "C1")])
@pytest.mark.parametrize("level", LEVELS)
def test_it_opens_the_last_light_before_its_garage(level, lights, pick):
    game = position("C12 start", lights=lights)
    game.held[1] = game.held[1] & ~(1 << CROSSINGS.index("C1"))
    chosen = picks(level, game)
    assert max(set(chosen), key=chosen.count) == pick


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_closes_the_light_before_a_rival_about_to_win(level):
    game = position("B34 C34", green="B4 B3 C4")
    game.held[1] &= ~lights("C4")
    assert set(picks(level, game)) == {"C4 red"}


def test_only_hard_sees_that_a_red_light_is_about_to_be_opened():
    game = position("B34 C34", green="B4 B3 B2 B1 C1")
    assert picks("hard", game).count("C4 red") >= 18
    assert picks("medium", game).count("C4 red") <= 10


@pytest.mark.parametrize("level", LEVELS)
def test_it_drives_round_a_light_that_nobody_can_open(level):
    game = position("C12 start", green="C2 D2", spent="C1")
    game.held[1] &= ~lights("C1")
    assert move(level, game) == "2CD"


@pytest.mark.parametrize("level", LEVELS)
def test_it_waits_at_a_light_that_it_can_open(level):
    assert move(level, position("C12 start", green="C2")) == "-"


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_no_detour_for_which_it_lacks_the_energy(level):
    game = position("C12 start", green="C2 D2", spent="C1", energy=(3, 12))
    game.held[1] &= ~lights("C1")
    assert move(level, game) == "-"


@pytest.mark.parametrize(("nobody", "moves"), [("energy", False), ("nearest", True)])
@pytest.mark.parametrize("level", LEVELS)
def test_too_late_to_arrive_it_drives_only_if_nearness_counts(level, nobody, moves):
    game = position("B34 start", green="B3", rounds=11, energy=(5, 12), nobody=nobody)
    assert (move(level, game) != "-") == moves


def test_in_a_duel_hard_guards_its_energy_under_the_original_rule_alone():
    start = {"places": "start start", "rounds": 0, "energy": (12, 12)}
    assert move("hard", position(**start, nobody="energy")) == "-"
    assert move("hard", position(**start, nobody="nearest")) == "4AB"
    assert move("medium", position(**start, nobody="energy")) == "4AB"


def test_it_drives_round_a_car_in_its_way():
    assert move("hard", position("2BC C12", green="C1 C2 D2")) == "C12"
    assert move("hard", position("2BC C12", green="C1 C2 D2", streets="exclusive")) == "2CD"


def test_it_enters_its_garage():
    assert move("easy", position("1CD start", green="C1")) == "garage"


@pytest.mark.parametrize("options", EVERY_OPTION, ids=lambda options: "-".join(options.values()))
def test_every_level_plays_a_legal_game_under_every_option(options):
    number = EVERY_OPTION.index(options)
    game = TrafficLights(CARS[: 2 + number % 3], **options)
    bots = [bot(LEVELS[(number // 3 + seat) % 3], number + seat) for seat in range(game.players)]
    endless = options["cards"] == "keep" and options["moves"] == "hand"
    while not game.over and game.rounds < (15 if endless else 150):
        play_round(game, bots)
    assert game.over != endless


def test_with_wooden_cars_its_picks_bring_a_pushed_car_home():
    def arrivals(level):
        count = 0
        for seed in range(50):
            board, wood = TrafficLights(DUEL, moves="hand"), TrafficLights(DUEL)
            bots = [bot(level, seed), bot("random", seed + 100)]
            while not wood.over:
                chosen = [decide(one.pick(board.view(seat))) for seat, one in enumerate(bots)]
                board.reveal(chosen)
                wood.reveal(chosen)
                while wood.driver is not None:
                    step = wood.legal_moves(wood.driver)[0]
                    to_go = wood.cars[wood.driver].to_go
                    nearer = step != STAY and to_go[step] < wood.to_go(wood.driver)
                    wood.drive(step if nearer else STAY)
            count += wood.places[0] == GARAGE
        return count

    assert arrivals("random") <= 4
    assert min(arrivals(level) for level in LEVELS) >= 15


@pytest.mark.parametrize("level", LEVELS)
def test_the_number_of_slices_says_nothing_of_the_pick(level):
    game = TrafficLights(CARS)
    thoughts = [list(bot(level, seed).pick(game.view(0))) for seed in range(30)]
    assert len({thought[-1] for thought in thoughts}) > 1
    assert len({len(thought) for thought in thoughts}) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_pick_never_depends_on_what_another_seat_picks_meanwhile(level):
    game = TrafficLights(CARS, nobody="nearest")
    play_round(game, [bot(level, seat) for seat in range(4)])
    alone = decide(bot(level).pick(game.view(0)))
    rivals_picks = set()
    for seed in range(1, 12):
        table = game.copy()
        thought = bot(level).pick(table.view(0))
        next(thought)
        pending = [decide(bot(level, seed + seat).pick(table.view(seat))) for seat in range(4)]
        rivals_picks.add(tuple(pending[1:]))
        table.reveal(pending)  # even a reveal does not reach a thought that has begun
        assert decide(thought) == alone
    assert len(rivals_picks) > 1


def test_a_dropped_thought_leaves_no_trace():
    game = TrafficLights(CARS)
    for seed in range(5):
        interrupted = bot("hard", seed)
        list(itertools.islice(interrupted.pick(game.view(0)), 10))
        fresh = bot("hard", seed)
        assert decide(interrupted.pick(game.view(0))) == decide(fresh.pick(game.view(0)))


@pytest.mark.parametrize(
    ("cars", "rules"),
    [
        (CARS, {"energy": 1}),
        (CARS, {"last_round": 1, "nobody": "nearest"}),
        (DUEL, {"energy": 30, "cards": "keep", "last_round": 20}),
        ([("blue", "1AB", "A12"), ("red", "A12", "1AB")], {"streets": "exclusive"}),
        ([("blue", "1AB", "4CD"), ("green", "2BC", "3BC")], {"moves": "hand"}),
    ],
)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_legal_game_under_house_numbers(level, cars, rules):
    game = TrafficLights(cars, **rules)
    while not game.over and game.rounds < 20:
        play_round(game, [bot(level, seat) for seat in range(game.players)])
    assert game.over


@pytest.mark.parametrize(("last_round", "chosen"), [(6, "-"), (7, "4AB")])
def test_it_sets_out_only_if_the_last_round_leaves_time_to_arrive(last_round, chosen):
    game = TrafficLights(CARS, last_round=last_round)
    assert move("medium", game) == chosen


@pytest.mark.parametrize("level", LEVELS)
def test_it_keeps_to_whatever_picks_and_moves_a_new_rule_leaves(level):
    class NoRedNoStopping(TrafficLights):
        def legal_picks(self, player):
            return super().legal_picks(player)[1::2]

        def legal_moves(self, player):
            return super().legal_moves(player)[:-1] or [STAY]

    game = NoRedNoStopping(CARS)
    while not game.over:
        chosen = [decide(bot(level, seat).pick(game.view(seat))) for seat in range(4)]
        assert all(pick in game.legal_picks(seat) for seat, pick in enumerate(chosen))
        game.reveal(chosen)
        while game.driver is not None:
            step = decide(bot(level).move(game.view(game.driver)))
            assert step in game.legal_moves(game.driver)
            game.drive(step)
