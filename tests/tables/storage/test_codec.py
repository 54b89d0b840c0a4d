"""Tables and results as they are stored. The keys here are those of docs/storage.md."""

import json
from dataclasses import replace
from random import Random

import pytest

from bot.features.cups import entry, storage
from bot.features.cups.cup import CupClosure, Decision, How
from bot.platform.ids import FORGOTTEN
from bot.tables.fixture import Fixture
from bot.tables.people import Person, Seat, Waiting
from bot.tables.phrases import Phrase, Remark
from bot.tables.storage import codec
from bot.tables.storage.table_rows import TableRow
from bot.tables.table import Closure, Pause, Proposal
from bot.tables.venue import Place
from kozel_core import Combination, DealResult, Ending, Suit, parse_cards
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Play, Trick
from tests.support.cups import entered
from tests.support.tables import ANYA, BORIS, COMPANY, EVERYONE, NOW, gathered, person

PEOPLE = {user: person(user) for user in EVERYONE}

# No field has its default.
SEAT = Seat(
    *(person(BORIS), 9, False, 3, 2, 5, True, Person(-2, "")),
    *(True, True, True, True, False, 4, True, (2, 3)),
)
TABLE = gathered(0, spas="31").but(
    place=Place(-100, 11, 12),
    seats=(None, SEAT, None, None),
    nudged=True,
    former_seats=((BORIS, 1),),
    paused=Pause.MUTED,
    proposal=Proposal((ANYA, BORIS), 123.5, True),
    closed=Closure.EXPIRED,
    walked_out=(1, 0),
    fouled=(1,),
    resigned=1,
    set_aside={"bura": {"closed": "on"}},
    number=3,
    moved_at=99.5,
    queue=(Waiting(person(ANYA), called=True, confirmed=False, in_private=False),),
    calls_made=2,
    fixture=Fixture(5, 6, 3, 1, (BORIS,), 2),
    cut_short=True,
    stand_in_deals=(1, 3),
    remarks=(Remark(1, Phrase.GOAT, 2, 4, 98.5),),
)
OLDEST_SEAT = {"player": 2, "joined": 9, "private": False, "misses": 3, "left": True}
OLDEST_SEAT |= {"rematch": True}
NEWER_SEAT = {"cards_missed": 2, "moves_missed": 5, "lent_by": -2, "mix": True}
NEWER_SEAT |= {"never_sat": True, "stays": False}
NEWER_SEAT |= {"awaited": True, "streak": 4, "mutes_remarks": True, "absent_since": [2, 3]}
STATE = {
    "opened_by": ANYA,
    "seats": [None, OLDEST_SEAT | NEWER_SEAT, None, None],
    "nudged": True,
    "former_seats": [[BORIS, 1]],
    "paused": "muted",
    "proposal": {"agreed": [ANYA, BORIS], "asked_at": 123.5, "to_resign": True},
    "closed": "expired",
    "walked_out": [1, 0],
    "fouled": [1],
    "resigned": 1,
    "set_aside": {"bura": {"closed": "on"}},
    "number": 3,
    "moved_at": 99.5,
    "queue": [{"player": ANYA, "called": True, "confirmed": False, "private": False}],
    "calls_made": 2,
    "tie": {"cup_id": 5, "node": 6, "deals": 3, "winner": 1, "going_on": [BORIS], "round": 2},
    "cut_short": True,
    "stand_in_deals": [1, 3],
    "remarks": [{"seat": 1, "phrase": "goat", "deal": 2, "tricks": 4, "said_at": 98.5}],
    "key": "",
}
OLDEST_STATE = {"opened_by": ANYA, "seats": [OLDEST_SEAT], "nudged": False, "former_seats": []}
OLDEST_STATE |= {"paused": None, "closed": None}

OPEN = Play(0, parse_cards("Ah Kh"))
HIDDEN = Play(1, parse_cards("6s 7s"), face_down=2)
LAID = Play(1, parse_cards("As Ad Ac"), combination=Combination("moscow"))
OLDEST_NUMBERS = {"dealer": 1, "opener": 2, "side": 0, "doubled": True}
OLDEST_BY_SIDE = {"points": (70, 50), "tricks": (4, 2), "written": (0, 2), "wiped": (6, 0)}
OLDEST_BY_SIDE |= {"record": (0, 8)}
OLDEST_RESULT = DealResult(
    5, ending=Ending.POINTS, last_trick=None, **OLDEST_NUMBERS, **OLDEST_BY_SIDE
)
OLDEST_RESULT_JSON = OLDEST_NUMBERS | OLDEST_BY_SIDE | {"ending": "points", "last_trick": None}
RESULT = replace(
    OLDEST_RESULT,
    last_trick=Trick((OPEN, HIDDEN), Suit.HEARTS, 1, points=17),
    by=3,
    evidence=LAID,
    discards=(HIDDEN,),
    sets=(1, 0),
    set_won_by=0,
)
TRICK_JSON = {"plays": [[0, "Ah Kh"], [1, "6s 7s", 2, None]], "suit": "h", "winner": 1}
RESULT_JSON = OLDEST_RESULT_JSON | {
    "last_trick": TRICK_JSON | {"points": 17},
    "by": 3,
    "evidence": [1, "As Ad Ac", 0, "moscow"],
    "discards": [[1, "6s 7s", 2, None]],
    "sets": [1, 0],
    "set_won_by": 0,
}


def row_with(state):
    return TableRow(
        7, -100, 11, "Дача", "kozel24", '{"spas": "31"}', json.dumps(state), NOW, 12, "group"
    )


def read(row, people=PEOPLE):
    return codec.table_from(row, people, NOW)


def test_a_table_is_written_under_the_documented_keys():
    row = codec.table_row(TABLE.table)
    assert (json.loads(row.state), json.loads(row.options)) == (STATE, TABLE.options)
    assert row._replace(state="", options="") == row_with(STATE)._replace(state="", options="")


def test_a_table_is_read_from_them_and_a_missing_option_has_its_default():
    table = read(row_with(STATE))
    assert table == TABLE.table
    assert (table.paused is Pause.MUTED, table.closed is Closure.EXPIRED) == (True, True)


def test_a_plain_lobby_comes_back_as_it_was():
    table = gathered(2, "bura", computers=1).table
    assert read(codec.table_row(table)) == table


def test_a_company_keeps_its_key():
    table = gathered(2).but(venue=COMPANY).table
    assert read(codec.table_row(table)).venue == COMPANY


def test_a_cup_comes_back_as_it_was_and_without_a_name_in_its_row():
    entering = entry.choose_partner(entered(4), person(ANYA), BORIS)
    begun = replace(
        entry.drawn(entered(4, "bura"), {}, 0, Random(0)),
        opened=(2, 3),
        decided={2: Decision(3, How.WALKOVER)},
        withdrawn=(BORIS,),
        closed=CupClosure.CANCELLED,
    )
    for cup in (entering, begun):
        text = storage.cup_json(cup)
        assert storage.cup_from(cup.id, text, PEOPLE) == cup
        assert "Аня" not in json.dumps(json.loads(text), ensure_ascii=False)


def test_someone_with_no_stored_name_is_read_without_one():
    row = codec.table_row(gathered(1).marked(ANYA, person=Person(FORGOTTEN, "")).table)
    assert read(row).seats.at(0).person == Person(FORGOTTEN, "")


def test_a_key_that_an_older_release_did_not_write_has_its_default():
    seat = Seat(person(BORIS), 9, hand_in_private=False, misses=3, left=True, wants_rematch=True)
    expected = gathered(0, spas="31").but(place=TABLE.place, seats=(seat,), moved_at=NOW)
    assert read(row_with(OLDEST_STATE)) == expected.table


def test_an_old_request_to_stop_gets_two_minutes_from_now():
    table = read(row_with(OLDEST_STATE | {"stop_asked_by": BORIS}))
    assert table.proposal == Proposal((BORIS,), NOW, to_resign=False)


def test_a_result_is_written_and_read_under_the_documented_keys():
    text = codec.result_json(RESULT)
    assert json.loads(text)["evidence"] == {
        "seat": 1,
        "cards": [["A", "s"], ["A", "d"], ["A", "c"]],
        "combination": "moscow",
    }
    assert codec.result_from(5, text) == RESULT


def test_a_result_that_format_2_wrote_is_read_whole():
    assert codec.result_from(5, json.dumps(RESULT_JSON)) == RESULT


@pytest.mark.parametrize("trick", [None, Trick((OPEN,), TRUMPS, 0)])
def test_a_plain_result_comes_back_as_it_was(trick):
    result = replace(OLDEST_RESULT, last_trick=trick)
    assert codec.result_from(5, codec.result_json(result)) == result


def test_an_older_result_has_the_defaults_and_its_trick_the_usual_points():
    assert codec.result_from(5, json.dumps(OLDEST_RESULT_JSON)) == OLDEST_RESULT
    result = codec.result_from(5, json.dumps(OLDEST_RESULT_JSON | {"last_trick": TRICK_JSON}))
    assert result.last_trick.points == 15


def test_results_that_are_read_back_share_their_cards():
    def read(seat):
        play = Play(seat, parse_cards("Ad Th"), face_down=2)
        return codec.result_from(5, codec.result_json(replace(RESULT, discards=(play,))))

    one, other = read(0), read(1)
    assert one.discards[0].cards[1] is other.discards[0].cards[1]
    assert one.last_trick.plays[0] is other.last_trick.plays[0]


@pytest.mark.parametrize(("tempo", "seconds"), [("fast", 120), ("day", 24 * 3600)])
def test_a_request_that_was_stored_with_its_end_keeps_its_length(tempo, seconds):
    row = codec.table_row(TABLE.but(options={**TABLE.options, "tempo": tempo}).table)
    state = json.loads(row.state)
    state["proposal"] = {"agreed": [1], "lapses_at": 100_000 + seconds, "to_resign": False}
    table = codec.table_from(row._replace(state=json.dumps(state)), {}, NOW)
    assert table.proposal == Proposal((ANYA,), 100_000)
