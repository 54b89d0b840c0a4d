"""A table's options, and how many may play with them."""

import pytest

from bot.tables import options
from bot.tables.denials import Denial

BURA = {"closed": "off", "open_hands": "off", "wins": "1", "tempo": "normal", "level": "master"}


def test_an_option_that_is_not_chosen_has_its_default():
    assert options.completed("bura", {}) == BURA


def test_a_choice_is_kept_only_if_the_game_has_that_option_and_that_value():
    chosen = {"closed": "on", "open_hands": "some", "spas": "31"}
    assert options.completed("bura", chosen) == BURA | {"closed": "on"}


def test_only_the_tempo_and_the_level_pass_from_game_to_game():
    chosen, kept = {"closed": "on", "tempo": "fast", "level": "novice"}, {"closed": "off"}
    assert options.with_table_options(chosen, kept | {"tempo": "day"}) == chosen | {"tempo": "day"}


def test_the_catalogue_gets_numbers_as_numbers():
    assert options.option_values({"spas": "31", "street": "on"}) == {"spas": 31, "street": "on"}


@pytest.mark.parametrize(
    ("game", "chosen", "counts"),
    [
        ("kozel24", {}, [4]),
        ("jacks", {}, [2, 3, 4, 5, 6]),
        ("jacks", {"dealing": "halves"}, [4]),
        ("kozel36", {"teams": "on"}, [4, 6]),
    ],
)
def test_options_may_narrow_the_number_of_players(game, chosen, counts):
    assert options.seat_counts(game, options.completed(game, chosen)) == counts


@pytest.mark.parametrize(("seated", "players"), [(0, 6), (6, 6), (7, 8), (8, 8), (9, 8)])
def test_the_rules_are_for_the_smallest_table_that_fits_or_else_the_largest(seated, players):
    rules = options.rules_of("big", options.completed("big", {"sets": "2"}), seated)
    assert (rules.id, rules.players, rules.options["sets"]) == ("big", players, "2")


def test_too_many_for_any_table_get_the_rules_of_the_largest():
    assert options.rules_of("bura", BURA, 7).players == 6


@pytest.mark.parametrize(
    ("game", "chosen", "seated", "denial"),
    [
        ("kozel24", {}, 3, Denial.SEATS_EMPTY),
        ("kozel24", {}, 4, None),
        ("kozel24", {}, 5, Denial.TOO_MANY_PLAYERS),
        ("bura", {}, 1, Denial.SEATS_EMPTY),
        ("bura", {}, 2, None),
        ("big", {}, 7, Denial.SEATS_EMPTY),
        ("jacks", {"dealing": "halves"}, 3, Denial.SEATS_EMPTY),
        ("jacks", {"dealing": "halves"}, 5, Denial.HALVES_NEED_FOUR),
        ("kozel36", {"teams": "on"}, 5, Denial.TEAMS_NEED_FOUR_OR_SIX),
    ],
)
def test_what_forbids_a_start_is_named(game, chosen, seated, denial):
    assert options.what_forbids(game, options.completed(game, chosen), seated) is denial
