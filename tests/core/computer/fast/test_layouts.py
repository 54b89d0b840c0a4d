"""What the Master believes of the cards that it cannot see."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from kozel_core import parse_cards
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.layouts import CLUES, PLAYS, RULES
from kozel_core.computer.fast.search import Search
from kozel_core.computer.situation import Situation
from tests.core.kozel24_positions import HANDS, ONE_TRUMP
from tests.core.positions import dealt, table
from tests.core.seeded_matches import every_setup, played, played_to

pytestmark = pytest.mark.xdist_group("compiled")


def believed(view, walks=60, reads=CLUES):
    search = Search(view, Random(0), Effort())
    search.sampler.reads = reads
    return search.tables, np.concatenate([search.layouts(32) for _ in range(walks)])


def share_with(view, seat, cards, reads=CLUES):
    tables, layouts = believed(view, reads=reads)
    return np.mean(layouts["hands"][:, seat] & tables.mask(parse_cards(cards)) != 0)


@every_setup
def test_a_layout_is_whole_and_breaks_nothing_that_the_seat_knows(setup):
    choices = [m for m, _ in played(setup) if m.turn is not None and any(m.deal.hands)]
    choices = [match for match in choices if len(match.rules.awaited_moves(match.deal)) > 1]
    for match in Random(0).sample(choices, min(len(choices), 6)):
        view, rules = match.view(match.turn), match.rules
        tables, layouts = believed(view, walks=1, reads=PLAYS)
        now = Situation(view)
        possible = [tables.mask(now.may_be_held([seat])) for seat in range(rules.players)]
        for layout in layouts[::4]:
            hands, stock = layout.hands[: rules.players], layout.stock[: layout.in_stock]
            parts = [*hands, *layout.played, *(1 << stock)]
            assert sum(parts) == np.bitwise_or.reduce(parts) == tables.game.deck
            assert (*np.bitwise_count(hands), len(stock)) == (*view.hand_sizes, view.pack.stock)
            assert not any(hands & ~np.array(possible))
            if stock.size and rules.dealing.show == "under-stock":
                assert tables.cards[stock[0]] == view.pack.shown
            assert not any(
                rules.hand_ends_deal(tables.cards_in(h), view.ranking)
                for h in hands
                if rules.several_cards
            )
            left = tables.cards_in(tables.game.deck & ~layout.piles.sum())
            in_play = sum(rules.card_points[card] for card in left)
            assert layout.points.sum() + in_play == tables.game.total_points + sum(rules.head_start)


def test_layouts_are_drawn_evenly_among_those_that_fit_the_voids():
    spreads = []
    for match in filter(None, (played_to(seed, 17) for seed in range(12))):
        _, layouts = believed(match.view(match.turn), walks=600, reads=RULES)
        times = Counter(map(tuple, layouts["hands"]))
        assert max(times.values()) < 1.5 * min(times.values())
        spreads.append(len(times))
    assert max(spreads) > 10


def test_the_master_remembers_a_void():
    view = dealt("Ah Kh", "As Ts Ks 6s Qs Jd", "", "").after("Ah 6s").view(2)
    unseen_hearts = " ".join({"Th", "6h"} - {*map(str, view.hand)})
    assert share_with(view, 1, unseen_hearts) == 0 < share_with(view, 3, unseen_hearts)


def test_the_master_knows_where_its_swapped_cards_went():
    position = dealt(*ONE_TRUMP).do("1 give", "3 return 6d").after()
    given = str(position.deal.swapping.swaps[0].given)
    trumps = " ".join(map(str, position.deal.ranking.trumps))
    assert share_with(position.view(1), 3, given) == 1
    assert share_with(position.view(3), 1, "6d") == 1
    assert share_with(position.view(3), 1, trumps) == 0


def test_the_master_knows_that_either_of_two_rivals_who_swapped_has_no_trumps():
    tables, layouts = believed(dealt(*ONE_TRUMP).do("1 give", "3 return 6d").after().view(0))
    has_trumps = layouts["hands"][:, [1, 3]] & tables.game.suit_cards[0] != 0
    assert {*map(tuple, has_trumps)} == {(True, False), (False, True)}


def test_the_master_knows_from_a_redeal_it_declined_that_its_partner_has_no_queen():
    position = dealt("6s 6h 6d Ks Kh Jd", "Qc Qs 6c Jc", "Kd Ts Th Td Kc Tc", "Qh Qd Js Jh")
    assert share_with(position.after().view(0), 2, "Qc Qs Qh Qd") == 0


def test_the_master_believes_a_signal_but_not_beyond_doubt():
    position = dealt(*HANDS).after()
    assert share_with(position.view(0), 2, "6c") == pytest.approx(1 / 3, abs=0.06)
    assert 0.9 < share_with(position.do("2 wink top-trump").view(0), 2, "6c") < 1


def test_the_master_reads_how_the_others_have_played():
    # A rival who plays last, and lets a ten take the trick, hardly holds the ace.
    position = dealt("Th Qs Jd", "6s Qc Qh Jc Js As", "Kh Ah 6c Ts Ks Ac", "6h")
    view = position.after("Th 6s Kh 6h").view(0)
    assert share_with(view, 3, "Ah", PLAYS) < 0.7 * share_with(view, 3, "Ah")


def test_the_master_expects_few_points_among_cards_put_face_down():
    position = table("kozel36", "6s 7d 8s 9d", "", "Ah Kh 7s 8d", shown="9c").plays(
        "Ah Kh", "6s 7d"
    )

    def points(reads):
        return believed(position.view(position.turn), reads=reads)[1]["at_stake"].mean() - 15

    assert points(PLAYS) < 0.75 * points(CLUES)
