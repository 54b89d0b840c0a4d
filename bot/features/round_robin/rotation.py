"""Who sits with whom in each round. A player is a number, and a computer's is below zero."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

Seating = tuple[tuple[int, ...], ...]  # It has each table's players in playing order.
_Meetings = Counter[frozenset[int]]  # It counts how often each two players have met.

_REPEAT = 10**6  # A second time with a partner outweighs any unevenness of rivals.
PAIR_ON_PAIR = (0, 1, 0, 1)
MOST_UNPLANNED_ROUNDS = 7
# Whole plans for pair on pair, by the number of players, which were found by search. Each has the
# length of a cycle and some rounds, with a hexadecimal digit for each seat. The rounds that follow
# each of these move every player one step on within their own block of that many numbers, and a
# player beyond the last whole block stays.
_PLANS = {
    4: (3, "0123"),
    5: (5, "4213"),
    6: (1, "2345 0145 0213 1435 0235 0124"),
    8: (7, "64231570"),
    9: (3, "64385172 07628415 31052748"),
    10: (5, "12976483 82493716"),
    12: (11, "102879b4563a"),
    13: (13, "342b1a58c679"),
    14: (7, "1965c4b3ad28 4b98c65213ad"),
    16: (15, "8cb645e7df2931a0"),
}


def with_computers(people: Sequence[int], size: int) -> list[int]:
    """Add computers if they would complete a table that is more than half full, or the only one."""
    tables = max((len(people) + (size - 1) // 2) // size, 1)
    return [*people, *range(-1, len(people) - tables * size - 1, -1)]


def rounds_for(people: int, sides: Sequence[int]) -> int:
    """Return how many rounds so many people play."""
    players = len(with_computers(range(people), len(sides)))
    everyone_with_everyone = players - (players % len(sides) == 0)
    if tuple(sides) == PAIR_ON_PAIR:
        return everyone_with_everyone
    # Up to this many, there is always a way to give everyone a new partner.
    most = players // 2 if _has_pairs(sides) else everyone_with_everyone
    return min(max(most, 3), MOST_UNPLANNED_ROUNDS)


def next_round(people: Sequence[int], sides: Sequence[int], past: Sequence[Seating]) -> Seating:
    """Seat these people for another round. Whoever is left out rests.

    While the same people play on, they follow a whole plan. Once anyone has come or gone, each
    round is chosen by itself.
    """
    players = with_computers(people, len(sides))
    plan = _plan(players) if tuple(sides) == PAIR_ON_PAIR else []
    if len(past) < len(plan) and plan[: len(past)] == list(past):
        return plan[len(past)]
    partners, rivals = meetings(past, sides)
    played = Counter(player for seating in past for table in seating for player in table)
    # Those who have played most rest first. So a latecomer plays at once.
    by_rounds = sorted(players, key=lambda player: -played[player])
    resting = len(players) % len(sides)
    if _has_pairs(sides):
        least = played[by_rounds[resting - 1]] if resting else len(past) + 1
        must_rest = [player for player in players if played[player] > least]
        others = [player for player in players if player not in must_rest]
        may_rest = {player for player in others if played[player] == least}
        teams = _new_pairs(others, may_rest, resting - len(must_rest), partners)
    else:
        teams = [(player,) for player in by_rounds[resting:]]
    places = [(side, sides[:seat].count(side)) for seat, side in enumerate(sides)]
    groups = (teams[n : n + len(set(sides))] for n in range(0, len(teams), len(set(sides))))
    tables = [[group[side][place] for side, place in places] for group in groups]
    _spread_rivals(tables, sides, partners, rivals)
    return tuple(map(tuple, tables))


def meetings(past: Sequence[Seating], sides: Sequence[int]) -> tuple[_Meetings, _Meetings]:
    """Count how often each two players have been partners, and how often rivals."""
    partners, rivals = _Meetings(), _Meetings()
    for table in (table for seating in past for table in seating):
        for one, other in combinations(range(len(table)), 2):
            met = partners if sides[one] == sides[other] else rivals
            met[frozenset((table[one], table[other]))] += 1
    return partners, rivals


def _has_pairs(sides: Sequence[int]) -> bool:
    return len(set(sides)) < len(sides)


def _plan(players: Sequence[int]) -> list[Seating]:
    cycle, first_rounds = _PLANS.get(len(players), (1, ""))
    in_blocks = len(players) // cycle * cycle
    plan = []
    for digits in first_rounds.split():
        numbers = [int(digit, 16) for digit in digits]
        for step in range(cycle):
            moved = (n - n % cycle + (n + step) % cycle if n < in_blocks else n for n in numbers)
            seats = [players[number] for number in moved]
            plan.append(tuple(tuple(seats[n : n + 4]) for n in range(0, len(seats), 4)))
    return plan


def _new_pairs(
    players: Sequence[int], may_rest: set[int], resting: int, partners: _Meetings
) -> list[tuple[int, ...]]:
    """Pair all but so many of the players, with the fewest repeated partners that there can be."""

    repeats = {two: partners[frozenset(two)] ** 2 for two in combinations(players, 2)}

    @cache
    def best(left: tuple[int, ...], rests: int) -> tuple[float, tuple[tuple[int, int], ...]]:
        if not left:
            return (float("inf") if rests else 0), ()
        first, others = left[0], left[1:]
        ways = [best(others, rests - 1)] if rests and first in may_rest else []
        for place, partner in enumerate(others):
            cost, pairs = best(others[:place] + others[place + 1 :], rests)
            ways.append((cost + repeats[first, partner], ((first, partner), *pairs)))
        return min(ways, default=(float("inf"), ()))

    return list(best(tuple(players), resting)[1])


def _spread_rivals(
    tables: list[list[int]], sides: Sequence[int], partners: _Meetings, rivals: _Meetings
) -> None:
    """Swap two players, or two pairs, for as long as that makes rivals less familiar."""
    seats = range(len(sides))
    twos = [(a, b, sides[a] == sides[b]) for a, b in combinations(seats, 2)]

    @cache
    def cost_of(one: int, other: int, *, are_partners: bool) -> int:
        both = frozenset((one, other))
        return _REPEAT * partners[both] ** 2 if are_partners else rivals[both] ** 3

    def cost(*some: list[int]) -> int:
        return sum(cost_of(t[a], t[b], are_partners=same) for t in some for a, b, same in twos)

    teams = {tuple(seat for seat in seats if sides[seat] == side) for side in sides}
    parts = [(table, own) for table in tables for own in sorted(teams | {(n,) for n in seats})]
    is_improving = True
    while is_improving:
        is_improving = False
        for (one, its), (other, theirs) in combinations(parts, 2):
            if len(its) == len(theirs):
                before = cost(one, other)
                _swap(one, its, other, theirs)
                if cost(one, other) < before:
                    is_improving = True
                else:
                    _swap(one, its, other, theirs)


def _swap(one: list[int], its: Sequence[int], other: list[int], theirs: Sequence[int]) -> None:
    for a, b in zip(its, theirs, strict=True):
        one[a], other[b] = other[b], one[a]
