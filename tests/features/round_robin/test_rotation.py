"""The rotation's promises, for every size, and whoever comes or goes."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.round_robin.rotation import (
    PAIR_ON_PAIR,
    meetings,
    next_round,
    rounds_for,
    with_computers,
)

SIZES = range(1, 17)
THREE_PAIRS, ALONE = (0, 1, 2, 0, 1, 2), (0, 1, 2, 3)


def evening(people, sides):
    past = []
    for _ in range(rounds_for(len(people), sides)):
        past.append(next_round(people, sides, past))
        yield list(past)


def spread(counts):
    return max(counts) - min(counts)


def rounds_played(past, people):
    played = Counter(player for seating in past for table in seating for player in table)
    return [played[own] for own in people]


def between_each_two(met, players):
    return [met[frozenset(two)] for two in combinations(players, 2)]


@pytest.mark.parametrize("sides", [PAIR_ON_PAIR, THREE_PAIRS, ALONE])
@pytest.mark.parametrize("size", SIZES)
def test_no_partner_comes_twice_and_nobody_rests_twice_before_all_have_once(size, sides):
    people = sorted(Random(size).sample(range(100), size))
    for past in evening(people, sides):
        seated = [player for table in past[-1] for player in table]
        assert len(seated) == len(set(seated)) == len(past[-1]) * len(sides)
        assert len({*people} - {*seated}) <= len(sides) // 2
        assert max(meetings(past, sides)[0].values(), default=0) <= 1
        assert spread(rounds_played(past, people)) <= 1


@pytest.mark.parametrize("size", SIZES)
def test_by_the_end_pairs_have_played_equally_and_met_everyone(size):
    *_, past = evening(range(size), PAIR_ON_PAIR)
    players = with_computers(range(size), 4)
    partners, rivals = (between_each_two(met, players) for met in meetings(past, PAIR_ON_PAIR))
    assert spread(rounds_played(past, players)) == 0
    if len(players) % 4 < 2:
        assert ({*partners}, {*rivals}) == ({1}, {2})
    else:  # Two rest in each round, so each misses one partner.
        assert partners.count(0) == len(players) // 2
        assert {*rivals} <= {1, 2, 3}


@pytest.mark.parametrize("sides", [THREE_PAIRS, ALONE])
@pytest.mark.parametrize("size", SIZES)
def test_rivals_are_spread_in_other_games_too(size, sides):
    *_, past = evening(range(size), sides)
    rivals = between_each_two(meetings(past, sides)[1], with_computers(range(size), len(sides)))
    assert spread(rivals) <= 3


def can_all_have_new_partners(players, partners):
    if not players:
        return True
    first, *others = players
    new = (other for other in others if not partners[frozenset((first, other))])
    return any(can_all_have_new_partners([p for p in others if p != own], partners) for own in new)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", range(4, 17))
def test_as_people_come_and_go_a_partner_is_repeated_only_if_that_cannot_be_helped(size, seed):
    random, people, past = Random(seed * 100 + size), list(range(size)), []
    for newcomer in range(size, size + 8):
        has_come = bool(past) and len(people) < 16 and random.random() < 0.3
        people += [newcomer] * has_come
        if len(people) > 4 and random.random() < 0.3:
            people.remove(random.choice(people[:-1]))
        partners, _ = meetings(past, PAIR_ON_PAIR)
        seating = next_round(people, PAIR_ON_PAIR, past)
        seated = [player for table in seating for player in table]
        resting = [own for own in people if own not in seated]
        assert newcomer not in resting
        assert min(rounds_played(past, resting), default=99) >= max(
            rounds_played(past, {*people} & {*seated})
        )
        is_all_new = not any(partners[pair] for pair in meetings([seating], PAIR_ON_PAIR)[0])
        assert is_all_new or not can_all_have_new_partners(seated, partners)
        past.append(seating)
