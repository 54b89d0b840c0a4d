import re

import pytest

from bot.features.league.personal import Personal
from bot.features.league.views.personal import luck_lines
from bot.ui.wording.texts import Texts
from kozel_core.luck import Count, Luck
from kozel_core.match import dealt
from tests.support.players import words
from tests.support.virtual_time import until


async def card_of(player):
    await player.type("/me")
    return words(
        await until(lambda: next((m for m in player.in_private()[::-1] if "👤" in m.text), 0))
    )


async def test_me_counts_every_hand_that_was_dealt_and_the_level_that_really_played(club):
    await club.open()  # With no worker, the Novice stands in for the Master.
    alone = await club.alone().start_alone()
    await alone.play_out()
    played = [club.ledger.match(None, n + 1) for n in range(len(club.ledger.records()))]
    deals = [dealt(m.rules, m.results[:-1], m.deal.dealer, m.deal.deck).deal for m in played]
    trumps = sum(deal.ranking.is_trump(card) for deal in deals for card in deal.hands[0])
    points = sum(card.points for deal in deals for card in deal.hands[0])
    await club.restart()

    card = await card_of(alone.players[0])

    assert f"Козырей пришло {trumps}, а в среднем за столько раздач — {3 * len(deals)}" in card
    assert f"Очков при сдаче пришло {points}, в среднем — {30 * len(deals)}" in card
    won = int(0 not in played[-1].verdict.losers)
    assert re.findall("Против.*", card) == [f"Против Новичков: побед — {won} из 1"]


async def test_a_match_with_people_on_both_sides_is_against_no_level(club):
    await club.open()
    party = await club.party().start()
    await party.play_out()
    await until(lambda: len(club.ledger.rows("SELECT * FROM luck")) == 4)
    assert club.ledger.rows("SELECT * FROM level_records") == []


@pytest.mark.parametrize(
    ("deals", "trumps", "said"),
    [
        (9, 400, "судить рано"),
        (100, 319, "ничего не значит"),
        (100, 320, "Козырей больше обычного: такой перекос бывает у одного игрока из двадцати"),
        (100, 270, "Козырей меньше обычного: такой перекос бывает у одного игрока из нескольких"),
    ],
)
def test_it_says_whether_a_difference_means_anything(deals, trumps, said):
    figures = Personal(deals, Luck(Count(trumps, 300, 100), Count(3000, 3000, 8000)), [])
    assert said in luck_lines(Texts("ru"), figures)[-1]
