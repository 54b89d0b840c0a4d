from random import Random

import pytest

from kozel_core import rules_for
from kozel_core.computer.critic import assess, worth_judging
from kozel_core.computer.mistake import Slip, accuracy
from kozel_core.model.tricks import Play
from kozel_core.review import choices_in
from tools.arena.accuracy import LEVELS, accuracy_of
from tools.arena.duel import ordinary_deal

pytestmark = pytest.mark.xdist_group("compiled")


def test_accuracy_is_the_share_of_the_stake_that_was_kept():
    assert [accuracy(lost, 4) for lost in (0, 1, 4)] == [100, 75, 0]
    assert accuracy(0, 0) is None


def test_accuracy_puts_the_levels_in_their_order():
    found = [accuracy_of(name, rules_for("kozel24"), range(10))[0] for name in LEVELS]
    assert found == sorted(found)


def test_a_mistakes_kind_says_what_the_better_card_would_have_done_differently():
    rules, kinds = rules_for("kozel24"), set()
    for seed in range(12):
        random = Random(seed)
        match = ordinary_deal(rules, rules.shuffled(random), 0)
        while not match.result:
            match, _ = match.apply(random.choice(match.view(match.turn).fair_moves))
        for view, played in worth_judging(choices_in(match)):
            judged = assess((view, played), random)
            assert 0 <= judged.lost <= judged.at_stake
            if mistake := judged.mistake:
                takes = [
                    bool(view.trick)
                    and match.rules.taker(
                        view.ranking,
                        (*view.trick.plays, Play(view.seat, own.cards)),
                        view.trick.suit,
                    )
                    == view.seat
                    for own in (played, mistake.better)
                ]
                expected = {(1, 0): Slip.TOOK, (0, 1): Slip.LEFT, (1, 1): Slip.TAKER}.get(
                    tuple(takes), Slip.DISCARD
                )
                assert mistake.slip is (expected if view.trick else Slip.LEAD)
                assert played not in (mistake.better, *mistake.as_good)
                kinds.add(mistake.slip)
    assert kinds == {*Slip} - {Slip.NO_CLAIM}
