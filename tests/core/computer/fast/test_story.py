"""What the network is told of the play so far, and that it is told no more than a player knows."""

from collections import defaultdict
from random import Random

import pytest

from kozel_core import rules_for
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast import state as engine
from kozel_core.computer.fast.game import tables_of
from kozel_core.computer.fast.habits import new_rater, rate, weights_for
from kozel_core.computer.fast.search import Search
from kozel_core.computer.novice import novice_move
from kozel_core.computer.signalling import honest_winks
from kozel_core.model.cards import parse_cards, write_cards
from tests.core.kozel24_positions import HANDS, ONE_TRUMP
from tests.core.positions import Position, dealt
from tests.core.seeded_matches import played_to, with_honest_signals

pytestmark = pytest.mark.xdist_group("compiled")


def ratings_in(search, state):
    rater = new_rater(weights_for("kozel24"))
    rate(search.tables.game, state, search.history.hand, rater)
    return tuple(rater[1].ratings[: rater[3].number])


def test_each_card_is_remembered_with_what_it_did():
    position = dealt("Kh", "Th", "6h Qs", "Jd Qc Qh Qd Js Jh").after("Kh Th 6h Jd")
    search = Search(position.view(3), Random(0), Effort())
    manners = [search.now.manner[search.tables.number[c]] for c in parse_cards("Kh Th 6h Jd")]
    last = engine.OVERTOOK_PARTNER + engine.OFF_SUIT + engine.AS_LAST
    assert manners == [engine.LED, engine.TOOK, engine.LEFT_TO_RIVAL, last]
    assert search.now.passed[2] == search.tables.mask(parse_cards("Ah"))


def test_the_story_read_from_a_view_is_the_one_that_a_play_out_would_keep():
    for seed in range(10):
        match = played_to(seed, 0)
        while match.deal.questions.open:
            match, _ = match.apply(match.view(match.turn).awaited_moves[-1])
        tables = tables_of(match.view(None))
        state = engine.before_first_lead(tables, match.deal)
        while not match.result:
            read = Search(view := match.view(match.turn), Random(0), Effort()).now
            for field in ("manner", "latest", "passed"):
                assert (read[field] == state[field]).all()
            engine.play(tables.game, state, tables.mask((move := novice_move(view)).cards))
            match, _ = match.apply(move)


def test_a_swap_is_known_to_both_sides():
    position = dealt(*ONE_TRUMP).do("1 give", "3 return 6d").after()
    assert {Search(position.view(seat), Random(0), Effort()).now.swapped for seat in (0, 1)} == {2}


def test_without_signals_no_hidden_card_changes_a_rating():
    for match in filter(None, (played_to(seed, seed) for seed in range(14))):
        search = Search(match.view(match.turn), Random(0), Effort())
        assert len({ratings_in(search, state) for state in search.layouts(20)}) == 1


@pytest.mark.parametrize(("seat", "lead"), [(0, ""), (1, "6s")])
def test_the_network_learns_of_a_partners_hand_only_what_was_signalled(seat, lead):
    own, random, heard = parse_cards("Qs Jd Ah Ts Ks 6d"), Random(0), defaultdict(list)
    rest = [card for card in rules_for("kozel24").deck if card not in (*own, *parse_cards(lead))]
    for _ in range(300):
        random.shuffle(rest)
        cards = [*parse_cards(lead), *rest[: 5 * seat], *own, *rest[5 * seat :]]
        position = dealt(*(write_cards(cards[start : start + 6]) for start in range(0, 24, 6)))
        match = with_honest_signals(position.after().match)
        match = with_honest_signals(Position(match).after(lead).match)
        if any(honest_winks(match.view(seat + 2))):
            continue  # the network is told a little more than the limit on signals lets through
        search = Search(view := match.view(seat), Random(0), Effort())
        search.now.hands[:4] = [search.tables.mask(hand) for hand in match.deal.hands]
        search.now.signallers = 0b1111
        heard[view.signals].append(ratings_in(search, search.now))
    assert all(len(set(ratings)) == 1 for ratings in heard.values())
    assert sum(len(ratings) > 3 for ratings in heard.values()) > 5
    assert len({ratings[0] for ratings in heard.values()}) > 10


def test_a_seat_of_ours_is_imagined_to_signal_only_once_it_has():
    def signallers(position):
        return Search(position.view(0), Random(0), Effort()).layouts(1)[0].signallers

    position = dealt(*HANDS).after()
    assert signallers(position) == 0
    assert signallers(position.do("0 wink weak")) == 0b1011
    assert signallers(position.do("2 wink weak")) == 0b1110
    assert signallers(position.do("0 wink weak", "2 wink weak")) == 0b1111
