import pytest

from kozel_core import (
    Malformed,
    Obstacle,
    Reason,
    RecordKind,
    Signal,
    obstacle_to,
    parse_cards,
    rules_for,
)
from kozel_core.games import GAMES
from kozel_core.model.cards import deck_of
from tests.core.positions import history, table


@pytest.mark.parametrize(
    ("game", "options", "players", "obstacle"),
    [
        ("kozel36", {"teams": "on"}, 5, Obstacle.TEAMS_NEED_FOUR_OR_SIX),
        ("kozel36", {"teams": "on"}, 2, Obstacle.TEAMS_NEED_FOUR_OR_SIX),
        ("jacks", {"dealing": "halves"}, 3, Obstacle.HALVES_NEED_FOUR),
        ("big", {}, 7, Obstacle.PLAYER_COUNT),
        ("big", {"teams": "off"}, 6, Obstacle.UNKNOWN_OPTION),
        ("bura", {"closed": "maybe"}, 2, Obstacle.UNKNOWN_OPTION),
    ],
)
def test_an_impossible_set_up_has_a_reason(game, options, players, obstacle):
    assert obstacle_to(game, options, players=players) is obstacle
    with pytest.raises(Malformed):
        rules_for(game, options, players=players)


def test_every_player_count_is_possible_with_the_default_options():
    assert not any(obstacle_to(id, players=n) for id in GAMES for n in GAMES[id].player_counts)


@pytest.mark.parametrize(
    ("game", "options", "sides"),
    [
        ("turnup", {}, (0, 1, 0, 1)),
        ("turnup", {"teams": "off"}, (0, 1, 2, 3)),
        ("big", {}, (0, 1, 2, 0, 1, 2)),
        ("big", {}, (0, 1, 2, 3, 0, 1, 2, 3)),
        ("kozel36", {}, (0, 1, 2, 3)),
        ("kozel36", {"teams": "on"}, (0, 1, 0, 1, 0, 1)),
    ],
)
def test_teams_sit_alternately_and_pairs_opposite(game, options, sides):
    assert rules_for(game, options, players=len(sides)).sides == sides


@pytest.mark.parametrize(
    ("game", "players", "removed"),
    [("jacks", 3, "7d 7h"), ("jacks", 6, "7d 7h"), ("jacks", 4, ""), ("bura", 5, "6d")],
)
def test_the_lowest_cards_are_taken_out_until_the_deck_divides(game, players, removed):
    rules = rules_for(game, players=players)
    assert set(deck_of(rules.ranks)) - set(rules.deck) == set(parse_cards(removed))


def test_only_in_kozel24_and_kozel8_is_the_first_dealer_not_drawn_by_lot():
    assert [id for id in GAMES if not GAMES[id].first_dealer_by_lot] == ["kozel24", "kozel8"]


def test_each_game_says_what_its_record_counts_and_to_what():
    assert {id: (rules_for(id).record_kind, rules_for(id).target) for id in GAMES} == {
        "kozel24": (RecordKind.PENALTIES, 12),
        "kozel32": (RecordKind.PENALTIES, 12),
        "turnup": (RecordKind.SCORE, 14),
        "big": (RecordKind.SCORE, 14),
        "jacks": (RecordKind.CARD_POINTS, 60),
        "burkozel": (RecordKind.PENALTIES, 12),
        "kozel36": (RecordKind.PENALTIES, 12),
        "bura": (RecordKind.NONE, 61),
        "kozel8": (RecordKind.PENALTIES, 12),
        "bura31": (RecordKind.NONE, 31),
    }


def test_each_game_with_partners_has_its_palette():
    usual = set(Signal) - {Signal.LEAD_CLUBS}
    assert set(rules_for("kozel24").palette) == set(rules_for("kozel32").palette) == usual
    named_trumps = set(Signal) - {Signal.QUEEN, Signal.LEAD_TRUMPS}
    assert set(rules_for("turnup").palette) == set(rules_for("big").palette) == named_trumps
    about_following = {Signal.MORE, Signal.NO_MORE, Signal.TOP_TRUMP}
    assert set(rules_for("kozel36", {"teams": "on"}).palette) == named_trumps - about_following


def test_there_are_no_signals_when_playing_alone():
    deal = table("kozel36", "", "", "", "", earlier=history(record=(0, 0, 0, 0)))
    assert (deal.view(0).palette, deal.wink_refusal(0).reason) == ((), Reason.SIGNALS_OFF)


@pytest.mark.parametrize(("game", "options"), [("kozel32", {}), ("kozel36", {"teams": "on"})])
def test_there_are_no_signals_in_the_first_deal_of_any_game(game, options):
    assert table(game, "", "", "", "", **options).wink_refusal(0).reason is Reason.BLIND_DEAL
