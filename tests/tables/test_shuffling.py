import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.tables import keys, moves, seating, shuffling
from bot.tables.keys import KeyChain, seal_of
from bot.tables.projection import view_of
from bot.tables.storage import codec
from kozel_core import rules_for
from tests.support.tables import gathered


def sealed(game="kozel24", seed=0, people=4, computers=0):
    return shuffling.with_new_keys(gathered(people, game, computers=computers).table, Random(seed))


def to_the_end_of_the_deal(table):
    while not table.match.result:
        table = moves.move_automatically(table)
    return table


def test_the_arithmetic_never_changes():
    """The figures are those of `printf abc | sha256sum`, and the same for each card's line."""
    assert seal_of("abc") == "ba7816bf8f01cfea414140de5dae2223"
    deck = keys.shuffled(rules_for("kozel24").deck, "abc", "1:4817")
    assert " ".join(map(str, deck[:6])) == "Ad 6c Ac Jd Td Tc"


def test_after_its_seal_the_bots_own_chance_has_no_say_in_the_cards_or_the_dealer():
    lobby = sealed("bura", people=2)
    one, other = (seating.start(lobby, Random(seed), 1000) for seed in (1, 2))
    assert one.match == other.match
    assert seating.start(lobby, Random(1), 1001).match.deal.deck != one.match.deal.deck


def test_a_later_deal_takes_the_cards_of_people_and_not_of_computers():
    ended = to_the_end_of_the_deal(seating.start(sealed(people=1, computers=3), Random(0), 0))
    plays = [play for trick in ended.match.deal.all_tricks for play in trick.plays]
    own = " ".join(str(play.cards[0]) for play in plays if play.seat == 0)
    assert moves.next_deal(ended, Random(0)).keys.players_part == own != ""


def test_a_number_takes_the_place_of_all_else_but_not_under_a_seal_that_came_after_it():
    lobby = sealed()
    lobby = lobby.with_seat(2, replace(lobby.seats.at(2), lucky_number="4817"))
    begun = seating.start(lobby, Random(0), 1000)
    following = moves.next_deal(to_the_end_of_the_deal(begun), Random(0))
    assert [table.keys.players_part for table in (begun, following)] == ["3:4817"] * 2
    assert (
        seating.start(shuffling.with_new_keys(lobby, Random(1)), Random(0), 7).keys.players_part
        == "7"
    )


def test_no_view_holds_a_key_before_its_deal_is_over():
    lobby = sealed()
    begun = seating.start(lobby, Random(0), 0)
    ended = to_the_end_of_the_deal(begun)
    following = moves.next_deal(ended, Random(0))
    for seat in (None, *range(4)):
        assert begun.keys.key not in repr(view_of(lobby, seat)) + repr(view_of(begun, seat))
        assert view_of(ended, seat).shuffle.key == begun.keys.key
        assert following.keys.key not in repr(view_of(ended, seat)) + repr(view_of(following, seat))
        assert lobby.keys.root not in repr(view_of(following, seat)) + repr(following)
    assert view_of(lobby, None).shuffle.seal == seal_of(following.keys.key, 2)
    assert [view_of(following, 0).shuffle.key_of(ago) for ago in range(3)] == [
        "",
        begun.keys.key,
        "",
    ]


def test_a_chain_that_runs_out_is_replaced_and_that_deal_is_marked():
    lobby = replace(sealed(), keys=KeyChain("abc", 1, seal_of("abc")))
    begun = seating.start(lobby, Random(0), 1)
    following = moves.next_deal(to_the_end_of_the_deal(begun), Random(0))
    assert (begun.keys.key, begun.keys.is_late) == ("abc", False)
    assert (following.keys.left, following.keys.is_late) == (keys.KEYS_IN_A_CHAIN - 1, True)
    assert view_of(following, 0).shuffle.key_of(1) == ""


def test_keys_are_stored_by_name():
    table = sealed()
    row = codec.table_row(table)
    assert json.loads(row.state)["keys"]["root"] == table.keys.root
    assert codec.table_from(row, {}, 0).keys == table.keys


@pytest.mark.parametrize("varied", ["key", "part"])
def test_every_card_is_as_likely_in_every_place(varied):
    cards, deals = rules_for("kozel24").deck, 4800
    inputs = ((str(n), "0") if varied == "key" else ("0", str(n)) for n in range(deals))
    seen = Counter(place for own in inputs for place in enumerate(keys.shuffled(cards, *own)))
    mean = deals / len(cards)
    chi_squared = sum((seen[n, card] - mean) ** 2 / mean for n in range(24) for card in cards)
    assert 450 < chi_squared < 660  # Its mean is 552, and its standard deviation 34.
