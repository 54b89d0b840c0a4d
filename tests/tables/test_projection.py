"""A viewer's projection does not change when what they may not know does."""

import json
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_json

from bot.tables.phrases import Phrase
from bot.tables.projection import view_of
from bot.tables.seats import Seats
from bot.tables.table import Closure, Pause, Proposal
from tests.core.positions import Position, blind
from tests.core.seeded_matches import every_setup, sample, with_every_secret_changed
from tests.support.scenes import HANDS
from tests.support.tables import ANYA, BORIS, COMPANY, PRIVATE, VERA, gathered, playing, second_deal


def some_table(match, random):
    """In any public state that a table can be in while it is played."""
    table = playing(Position(match), computers=random.choice([(), (1,)]))
    asker = random.choice([seat.person.id for _, seat in table.seats.players()])
    proposal = random.choice([None, Proposal((asker,), 0), Proposal((asker,), 0, to_resign=True)])
    seats = tuple(replace(seat, cards_missed=random.choice([0, 0, 2])) for seat in table.seats)
    return table.but(seats=seats, proposal=proposal, paused=random.choice([None, *Pause])).table


def with_other_secrets(table, viewer, random):
    """Beside the cards: whom the clock has answered for, who was nudged, where each hand is."""

    def changed(number, seat):
        if number == viewer:
            return seat
        misses = seat.cards_missed + random.randrange(3)
        since = (1, 0) if misses else None
        return replace(
            seat, misses=misses, absent_since=since, hand_in_private=random.random() < 0.5
        )

    return replace(
        table,
        match=with_every_secret_changed(table.match, viewer, random),
        seats=Seats(changed(number, seat) for number, seat in enumerate(table.seats)),
        nudged=not table.nudged,
    )


def serialised(outlook):
    """By a library that knows nothing of secrets. The options are a read-only mapping."""
    return to_json(outlook._asdict(), fallback=dict)


@every_setup
def test_it_does_not_change_when_only_hidden_things_do(setup):
    random = Random(0)
    for match, _, viewer in sample(setup, 8):
        table = some_table(match, random)
        twin = with_other_secrets(table, viewer, random)
        assert serialised(view_of(twin, viewer)) == serialised(view_of(table, viewer))


@pytest.mark.parametrize("viewer", [None, 0, 1, 2])
@pytest.mark.parametrize("position", [blind(*HANDS), second_deal(signals="off")])
def test_where_partners_may_not_signal_it_holds_no_trace_of_a_remark(position, viewer):
    table = playing(position)
    assert view_of(table.remark(ANYA, Phrase.GOAT).table, viewer) == view_of(table.table, viewer)


def test_only_its_players_see_a_companys_key():
    table = gathered(2).but(venue=COMPANY).table
    assert view_of(table, 1).invitation_key == COMPANY.key
    assert COMPANY.key.encode() not in serialised(view_of(table, None))


def test_it_shows_a_viewer_their_own_hand_and_misses():
    table = playing().marked(BORIS, misses=1).table
    own, onlookers = view_of(table, 1), view_of(table, None)
    assert (own.view, own.own_misses) == (table.match.view(1), 1)
    assert (onlookers.view.hand, onlookers.own_misses) == ((), 0)
    assert ["T", "h"] in json.loads(serialised(own))["view"]["hand"]


@pytest.mark.parametrize(
    "table",
    [
        gathered(1, place=PRIVATE),
        playing().stop(ANYA).pause(Pause.MUTED),
        playing(second_deal(record=(0, 2))).leave(ANYA).leave(VERA).close(Closure.EXPIRED),
        playing(computers=(3,)).resign(BORIS),
    ],
)
def test_it_agrees_with_its_table(table):
    outlook, alone = view_of(table.table, None), table.place == PRIVATE
    assert (outlook.table_id, outlook.is_practice, outlook.has_onlookers) == (7, alone, not alone)
    assert [seat and seat.person.id for seat in outlook.seats] == table.ids
    for name in (
        *("game", "rules", "options", "is_solo", "paused", "closed", "proposal", "consent_awaited"),
        *("is_rated", "can_be_voided", "forfeited", "resigned", "ruling"),
    ):
        assert getattr(outlook, name) == getattr(table, name), name
