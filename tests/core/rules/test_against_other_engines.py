import pytest

from kozel_core import Ending, Move, Suit, Verb, parse_cards, rules_for
from tests.core.positions import CASES, cases, dealt


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_the_core_agrees_with_an_independent_engine(case):
    result = dealt(*case["hands"]).after(case["plays"]).result

    assert list(result.points) == case["points"]
    assert (result.ending is Ending.CATCH) == case["caught"]
    by_our_rules = [{0: 4, 30: 2}.get(points, 0) for points in case["points"]]
    assert list(result.written) == (case["written"] or by_our_rules)


def winner(game, trump, plays):
    hands = tuple(map(parse_cards, plays))
    rules = rules_for(game, players=len(hands))
    ranking = rules.ranking(Suit(trump))
    deal = rules.deal(1, 0, rules.deck).changed(ranking=ranking, opener=0, hands=hands)
    for seat, cards in enumerate(hands):
        deal = deal.changed(trick=rules.trick_with(deal, Move(seat, Verb.PLAY, cards)))
    return deal.trick.winner


@pytest.mark.parametrize("case", cases("kozel32_tricks"))
def test_a_kozel32_trick_goes_where_an_independent_engine_sends_it(case):
    assert winner("kozel32", "c", case["trick"].split()) == case["winner"]


@pytest.mark.parametrize("case", cases("burkozel_tricks"))
def test_a_burkozel_trick_goes_where_an_independent_engine_sends_it(case):
    assert winner("burkozel", case["trump"], case["plays"]) == case["winner"]
