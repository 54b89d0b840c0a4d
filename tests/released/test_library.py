"""Programs and games written against release 3e70c48."""

import json
import re
from dataclasses import replace
from importlib import import_module
from itertools import product
from random import Random

import pytest
from kozel_core.one_card import OneCardRules
from kozel_core.ranking import Ranking

import kozel_core
from kozel_core import Match, Rank, View, parse_action, parse_cards, rules_for, write_record
from kozel_core.computer.master import HURRIED, Master
from kozel_core.computer.reasons import advice_for
from kozel_core.games import GAMES
from kozel_core.games.jacks import Jacks
from kozel_core.games.kozel24 import Kozel24
from kozel_core.games.turnup import Turnup
from kozel_core.rules import Showing
from tests.core.positions import Position
from tests.released import capture
from tests.support.screens import read

KNOWN = json.loads((capture.HERE / "interface.json").read_text())
MATCHES = [json.loads(line) for line in (capture.HERE / "matches.jsonl").read_text().splitlines()]


def as_released(game):
    return getattr(import_module(f"tests.released.games.{game}"), game.capitalize())


def assert_takes_the_same_calls(then, now, name):
    """A new parameter needs a default, and must not displace an old one."""
    if then is not None:
        assert now[: len(then)] == then, name
        assert all(has_default for *_, has_default in now[len(then) :]), name


def assert_has_members(then, thing):
    now = capture.members(thing)
    assert then.keys() - now.keys() == set()
    for name in then:
        assert_takes_the_same_calls(then[name], now[name], name)


@pytest.mark.parametrize("name", KNOWN["names"])
def test_a_public_name_keeps_its_members_and_signatures(name):
    then, thing = KNOWN["names"][name], getattr(kozel_core, name)
    now = capture.described(thing)
    assert name in kozel_core.__all__
    assert then.get("values", {}).items() <= now.get("values", {}).items()
    assert_takes_the_same_calls(then.get("called"), now.get("called"), name)
    assert_has_members(then.get("members", {}), thing)


@pytest.mark.parametrize("game", KNOWN["games"])
def test_a_game_keeps_its_members_and_their_values(game):
    then, rules = KNOWN["games"][game], rules_for(game)
    assert_has_members(then["members"], rules)
    assert_has_members(KNOWN["deal"], Match.start(rules, 0, rules.deck).deal)
    for key, thing in (("of_class", GAMES[game]), ("of_rules", rules)):
        assert then[key].items() <= capture.plain_values(thing).items()
    options = {option.name: option.values for option in rules.known_options}
    for name, values in then["options"].items():
        assert options[name][0] == values[0]
        assert set(values) <= set(options[name])


@pytest.mark.parametrize("written", ["today", "then"])
@pytest.mark.parametrize("stored", MATCHES, ids=lambda stored: stored["game"])
def test_a_stored_match_replays_to_the_same_views_events_and_results(stored, written):
    game = GAMES[stored["game"]] if written == "today" else as_released(stored["game"])
    rules, match = game(stored["players"], stored["options"]), None
    for deal in stored["deals"]:
        _, dealer, deck, *actions = deal["record"].splitlines()
        deck = parse_cards(deck.removeprefix("deck "))
        match = match.next_deal(deck) if match else Match.start(rules, int(dealer[-1]), deck)
        steps = [capture.seen_in(match, (), KNOWN)]
        for action in actions:
            match, events = match.apply(parse_action(action))
            steps.append(capture.seen_in(match, events, KNOWN))
        assert (write_record(match), capture.digest(steps)) == (deal["record"], deal["digest"])


@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize("game", KNOWN["games"])
def test_a_game_written_then_gets_a_master_and_reasons_for_its_moves(game):
    rules, random = as_released(game)(GAMES[game].player_counts[0], {}), Random(1)
    match, master = Match.start(rules, 0, rules.shuffled(random)), Master(random, HURRIED)
    while not match.result:
        view = match.view(match.turn)
        advice = advice_for(view, master.choose(view))
        assert advice.move in view.moves
        match, _ = match.apply(advice.move)


def test_the_released_games_use_every_override_that_the_guide_named():
    """So the replays above fail if the engine stops calling one."""
    guide = (capture.HERE / "adding-a-game.md").read_text()
    rows = re.findall(r"^\|[^|]+\|([^|]+)\|[^|]+\|$", guide, re.MULTILINE)
    named = {name for row in rows for name in re.findall(r"`([a-z_]+)`", row)}
    assert len(named) == 22
    assert named <= {name for game in KNOWN["games"] for name in vars(as_released(game))}


def test_a_view_and_a_deal_can_be_built_and_changed_by_their_released_fields():
    rules = rules_for("turnup")
    match = Match.start(rules, 0, rules.shuffled(Random(3)))
    for value, names in ((match.view(1), "view_fields"), (match.deal, "deal_fields")):
        flat = {name: getattr(value, name) for name in KNOWN[names]}
        assert type(value)(**flat) == type(value)(*flat.values()) == value
        changed = replace(value, waiting=True, shown_to=2)
        assert (changed.waiting, changed.shown_to, changed.shown) == (True, 2, value.shown)
    assert match.deal.changed(cut_offered=True, over=True).cut_offered
    with pytest.raises(TypeError):
        View(rules=rules)


def test_a_relative_of_a_game_can_still_change_how_it_is_dealt():
    class WithStock(Turnup):
        has_stock = True
        showing = Showing.UNDER_STOCK

    class Hidden(Jacks):
        @property
        def showing(self):
            return super().showing if self.in_halves else Showing.NONE

    drawn, plain, halves = (
        Match.start(rules, 0, rules.deck).view(0)
        for rules in (WithStock(4), Hidden(4), Hidden(4, {"dealing": "halves"}))
    )
    assert (drawn.hand_sizes, drawn.stock, drawn.shown_to) == ((4, 4, 4, 4), 16, None)
    assert (plain.shown, plain.stock, halves.half, halves.shown_to) == (None, 16, 1, 1)


def test_a_relative_that_lists_its_own_options_needs_none_of_the_later_ones():
    class Plain(Kozel24):
        known_options = as_released("kozel24").known_options

    rules, random = Plain(4), Random(0)
    match = Match.start(rules, 0, rules.shuffled(random))
    while not match.result:
        match, _ = match.apply(random.choice(match.view(match.turn).awaited_moves))
    assert (rules.target, match.result.number) == (12, 1)


def test_the_screens_follow_a_relative_that_takes_and_leads_in_its_own_way():
    class Plain(Turnup):
        known_options = tuple(o for o in as_released("turnup").known_options if o.name != "trick")
        suit_led, duties, taker = OneCardRules.suit_led, OneCardRules.duties, OneCardRules.taker

    rules = Plain(4)
    match = Match.start(rules, 0, rules.shuffled(Random(3)))
    match, _ = match.apply(match.view(match.turn).moves[0])
    assert "взятка 1" in read(Position(match))
    assert "Первую взятку" not in read(Position(match))


def test_a_game_may_have_no_trumps_or_lead_by_the_printed_suit():
    class NoTrumps(Jacks):
        def ranking(self, trump_suit):
            return Ranking((), tuple(map(Rank, self.ranks)))

    class Printed(Jacks):
        def suit_led(self, deal, card):
            return card.suit

    for rules, seed in product((NoTrumps(4), Printed(4)), range(8)):
        view = Match.start(rules, 0, rules.shuffled(Random(seed))).view(1)
        assert (len(view.moves), view.set_suit) == (4, None)


@pytest.mark.parametrize(
    "path",
    [
        *("games.kozel24.LIMIT", "rules.HAND_WITH_STOCK", "errors.Illegal", "imagine.imagine"),
        *("computer.winks.honest_winks", "computer.slip.Slip", "computer.amateur.gain"),
        *("computer.master.player.Master", "computer.master.critic.costliest"),
    ],
)
def test_an_old_import_path_still_leads_somewhere(path):
    module, _, name = path.rpartition(".")
    assert getattr(import_module(f"kozel_core.{module}"), name)
