"""Traffic Lights bots of one idea each, as yardsticks. They share no code with the board's bots."""

import heapq
from collections.abc import Iterator

from lightboard.bots import Bot
from lightboard.chance import Chance
from lightboard.rules import TrafficLights, View
from lightboard.rules.city import ENDS, GARAGE, MEETING, START
from lightboard.rules.traffic import GREEN, RED, STAY, crossing_of, vote_of

# What a way costs: a step for each crossing, 1 for a red light, more for one whose card is spent.
_STEP = 100
_SHUT_BREAKS_TIES = 10
_SHUT_FORCES_DETOUR = 100 * _STEP


class Racer(Bot):
    """Keeps to a shortest way, opens its next red light, drives when it can, and never blocks."""

    _shut = _SHUT_BREAKS_TIES

    def pick(self, view: View) -> Iterator[int]:
        """Green for the first red light ahead."""
        game, player = _race(view), view.player
        way = _best_way(game, player, self._shut, self.chance)
        red = [light for light in way if not game.is_green(light)]
        yield _vote(view, GREEN, red, way, self.chance)

    def move(self, view: View) -> Iterator[int]:
        """One street along the way, if the light allows."""
        game, player = _race(view), view.player
        moves = game.legal_moves(player)
        if GARAGE in moves or game.places[player] == START:
            yield moves[0]
            return
        way = _best_way(game, player, self._shut, self.chance)
        onward = [street for street in moves[:-1] if sorted(ENDS[street]) == sorted(way[:2])]
        if len(way) == 1 and game.cars[player].goal in moves:
            onward = [game.cars[player].goal]
        yield onward[0] if onward else STAY


class Navigator(Racer):
    """A racer that takes any detour around a red light that it can no longer open."""

    _shut = _SHUT_FORCES_DETOUR


class ParkedBlocker(Bot):
    """Never leaves its garage, and spends every card on stopping the leader."""

    def pick(self, view: View) -> Iterator[int]:
        """Red for the leader's next light."""
        yield _block(view, self.chance)

    def move(self, view: View) -> Iterator[int]:  # noqa: ARG002
        """Stay."""
        yield STAY


class Spoiler(Navigator):
    """A navigator that blocks the leader whenever its own next light is green already."""

    def pick(self, view: View) -> Iterator[int]:
        """Green for its own next light, or else red for the leader's."""
        game = _race(view)
        way = _best_way(game, view.player, self._shut, self.chance)
        if way and not game.is_green(way[0]):
            yield _vote(view, GREEN, way[:1], way, self.chance)
        else:
            yield _block(view, self.chance)


def _race(view: View) -> TrafficLights:
    assert isinstance(view.game, TrafficLights)
    return view.game


def _block(view: View, chance: Chance) -> int:
    """Red just before a rival, the leader if possible. A card played any earlier is wasted."""
    game = _race(view)
    rivals = [player for player in range(game.players) if player != view.player]
    rivals.sort(key=lambda rival: (game.to_go(rival), chance.below(256)))
    ways = {rival: _best_way(game, rival, _SHUT_FORCES_DETOUR, chance) for rival in rivals}
    next_lights = [way[0] for rival, way in ways.items() if way and game.places[rival] != START]
    ahead = [light for way in ways.values() for light in way]
    return _vote(view, RED, next_lights, ahead, chance)


def _vote(view: View, colour: int, wanted: list[int], ahead: list[int], chance: Chance) -> int:
    """That colour for the first wanted light whose card is in hand, or else for one not ahead."""
    picks = [pick for pick in view.game.legal_picks(view.player) if vote_of(pick) in (colour, 0)]
    for light in wanted:
        for pick in picks:
            if crossing_of(pick) == light:
                return pick
    return chance.choice([pick for pick in picks if crossing_of(pick) not in ahead] or picks)


def _best_way(game: TrafficLights, player: int, shut: int, chance: Chance) -> list[int]:
    """The crossings that the car has still to pass. Chance decides between equal ways."""
    car, place = game.cars[player], game.places[player]
    if place in (car.goal, GARAGE):
        return []

    def onto(crossing: int, cost: int, way: list[int]) -> tuple[int, int, list[int]]:
        if not game.is_green(crossing):
            cost += 1 if game.held[player] >> crossing & 1 else shut
        return cost + _STEP, chance.below(256), [*way, crossing]

    frontier = sorted(onto(end, 0, []) for end in ENDS[car.start if place == START else place])
    passed = set()
    while True:
        cost, _, way = heapq.heappop(frontier)
        here = way[-1]
        if here in ENDS[car.goal]:
            return way
        if here not in passed:
            passed.add(here)
            for beyond in (sum(ENDS[street]) - here for street in MEETING[here]):
                if beyond not in passed:
                    heapq.heappush(frontier, onto(beyond, cost, way))
