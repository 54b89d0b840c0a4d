"""The draw, the bracket, and that no way of ending a table stalls a cup."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.features.cups import bracket, entry, progress
from bot.features.cups.cup import FINAL, CupClosure, CupDenial, How
from bot.tables import ending, moves, presence, roll_call, stakes
from bot.tables.command import THE_CLOCK, CommandContext
from bot.tables.denials import Denial
from bot.tables.options import completed
from bot.tables.table import Change, Closure
from kozel_core.games import GAMES
from tests.support.cups import entered, seeded
from tests.support.screens import changed
from tests.support.tables import ANYA, BORIS, GENA, NO_OUTAGE, NOW, VERA, Sitting, denied, person


def occasion(seed=0):
    return CommandContext(
        THE_CLOCK, NOW, Random(seed), count(100).__next__, NO_OUTAGE, lambda _: ()
    )


def side_ids(cup):
    return [sorted(person.id for person in side) for side in cup.sides]


def all_sit(table, at):
    for _, seat in table.seats.players():
        table = roll_call.answer(table, seat.person.id, at.random, 0)
    return table


def played(table, at):
    """By the rules of thumb, until the cup closes it."""
    while not table.closed:
        moved = moves.next_deal(table, at.random) if table.match.result else None
        table = progress.judged(Change(table, moved or moves.move_automatically(table)), at).after
    return table


@pytest.mark.parametrize("sides", range(3, 17))
def test_the_best_seeds_get_the_byes_and_the_two_best_meet_last(sides):
    first, *later = bracket.rounds(seeded(sides))
    byes = sorted(pairing.seeds[0] for pairing in first if pairing.is_bye)
    places = [seed for pairing in first for seed in pairing.seeds]
    assert byes == list(range(len(places) - sides))
    assert sorted(seed for seed in places if seed is not None) == list(range(sides))
    assert places.index(0) < len(places) // 2 <= places.index(1)
    assert (len(places) < 2 * sides, later[-1][0].node) == (True, FINAL)


def test_sides_are_seeded_by_their_mean_rating_and_chosen_pairs_are_kept():
    cup = entered(7)
    for one, other in ((1, 2), (2, 1), (3, 4), (4, 3), (5, 6), (6, 5)):
        cup = entry.choose_partner(cup, person(one), other)
    ratings = {1: 900, 2: 1300, 3: 1200, 4: 1200, 5: 800}
    assert side_ids(entry.drawn(cup, ratings, 1000, Random(0))) == [[3, 4], [1, 2], [-1, 7], [5, 6]]


def test_a_pair_needs_both_and_is_undone_by_either():
    asked = entry.choose_partner(entered(4), person(ANYA), BORIS)
    paired = entry.choose_partner(asked, person(BORIS), ANYA)
    assert (asked.pairs, paired.partner_of(ANYA)) == ([], BORIS)
    with denied(CupDenial.PARTNER_TAKEN):
        entry.choose_partner(paired, person(VERA), ANYA)
    with denied(CupDenial.OWN_PARTNER):
        entry.choose_partner(paired, person(VERA), VERA)
    assert entry.choose_partner(paired, person(BORIS), GENA).pairs == []
    assert [e.wants for e in paired.withdraw(BORIS).entrants] == [None] * 3


def test_every_game_but_the_one_for_a_crowd_has_a_cup():
    sizes = {game: entry.side_size(game, completed(game, {})) for game in GAMES}
    assert {game for game in GAMES if sizes[game] is None} == {"big"}
    assert (sizes["kozel24"], sizes["bura"]) == (2, 1)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "big"])
@pytest.mark.parametrize("deals", [1, 3])
def test_a_match_ends_at_its_length_unless_the_sides_are_level(game, deals):
    at, cup = occasion(), replace(seeded(6, game), deals=deals)
    for seed in range(3):
        at.random.seed(seed)
        cup_now, (table, *_) = progress.advance(cup, at)
        table = played(all_sit(table, at), at)
        decided, table = progress.decide(cup_now, table)
        assert decided.decided[table.fixture.node].how is How.PLAYED
        assert table.fixture.winner not in stakes.verdict_of(table).losers
        assert table.match.verdict or len(table.match.results) >= deals


def test_sides_that_stay_level_play_two_more_deals_and_then_the_better_seed_goes_on():
    at = occasion(1)
    cup, (table,) = progress.advance(replace(seeded(3, "bura31"), deals=1), at)
    table = all_sit(table, at)
    while not table.closed:  # nobody claims, so every deal is void
        match = table.match
        if match.result:
            moved = moves.next_deal(table, at.random)
        else:
            move = min(match.view(match.turn).awaited_moves, key=lambda move: len(move.cards))
            moved = moves.move_automatically(table, move)
        table = progress.judged(Change(table, moved), at).after
    cup, table = progress.decide(cup, table)
    assert (len(table.match.results), cup.decided[table.fixture.node]) == (3, (1, How.SEEDING))


def some_ending(table, at):
    random = at.random
    if random.random() < 0.3:
        for _, seat in table.seats.players():
            if random.random() < 0.4 and not table.match:
                table = roll_call.answer(table, seat.person.id, random, 0)
        table = table if table.match else roll_call.close(table, random, 0)
        return played(table, at)
    table = all_sit(table, at)
    for _ in range(random.randrange(5)):
        table = table if table.match.result else moves.move_automatically(table)
    someone = random.choice(table.people()[:1]).id
    endings = [
        lambda: ending.close(table, Closure.EXPIRED),
        lambda: ending.close(table, Closure.STOPPED),
        lambda: presence.leave(table, someone) if someone > 0 else table,
        lambda: changed(table, resigned=random.randrange(2)),
    ]
    return played(progress.judged(Change(None, random.choice(endings)()), at).after, at)


@pytest.mark.parametrize("people", [5, 6, 9, 16, 31])
@pytest.mark.parametrize("seed", range(4))
def test_a_cup_is_won_however_its_tables_end_and_whoever_withdraws(people, seed):
    at = occasion(seed)
    cup, tables = progress.advance(replace(seeded(people, "kozel24"), deals=1), at)
    while tables:
        table = some_ending(tables.pop(at.random.randrange(len(tables))), at)
        cup, _ = progress.decide(cup, table)
        if cup.has_player(user := at.random.randint(1, people)):
            cup = cup.withdraw(user)
        cup, opened = progress.advance(cup, at)
        tables += opened
    assert (cup.closed, len(cup.decided)) == (CupClosure.WON, len(cup.sides) - 1)


def test_a_cup_table_cannot_be_rearranged_or_taken_by_an_outsider():
    at = occasion()
    _, (table,) = progress.advance(seeded(3), at)
    lobby, match = Sitting(table), Sitting(all_sit(table, at))
    for attempt in (
        lambda: lobby.stand(BORIS),
        lambda: lobby.set_option(BORIS, "tempo", "day"),
        lambda: lobby.start(BORIS),
        lambda: lobby.stop(BORIS),
    ):
        with denied(Denial.SET_BY_TOURNAMENT):
            attempt()
    with denied(Denial.NOT_YOUR_FIXTURE):
        lobby.sit(ANYA)
    with denied(Denial.NOT_YOUR_SEAT):
        match.leave(BORIS).take_over(ANYA, 0)
