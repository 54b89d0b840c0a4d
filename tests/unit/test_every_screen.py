"""Every screen of every game, with the longest names, within Telegram's limits."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.sandbox.content import content_of, length
from bot.screens import hand, info, lobby, summary, table, toasts
from bot.screens.buttons import Panel
from bot.screens.hand_keys import Fingers
from bot.screens.scene import Scene
from bot.screens.texts import Texts
from bot.tables import codec
from bot.tables.lobby import laid_for_its_game
from bot.tables.options import completed
from bot.tables.table import Closure, Pause, Person, Seat, Table
from bot.values import Place
from kozel_core import Ending, obstacle_to, rules_for
from kozel_core.games import GAMES
from tests.core.test_every_game import SETUPS, played
from tests.support.players import CARD

NAMES = ("𝕎" * 64, "𝕎" * 64, "א" * 64, "&" * 64) * 2
FIRST_ID = 2**52
TEXTS = Texts()


def table_of(game, options, people, match=None, **state):
    seats = tuple(
        Seat(Person(FIRST_ID + n, name, name), n) for n, name in enumerate(NAMES[:people])
    )
    options = completed(game, options)
    return Table(2**59, Place(-1), NAMES[0], 1, game, options, seats, 0, match, **state)


def checked(screen, most=4096):
    """The sandbox refuses bad markup and keyboards."""
    rows = [
        [{"text": b.text, **({"url": b.url} if b.url else {"callback_data": b.data})} for b in row]
        for row in screen.keyboard
    ]
    content = content_of(screen.html, "HTML", {"inline_keyboard": rows})
    assert length(content.text) <= most
    return content


def moments(setup):
    """Each deal's start and end, each question, and some of the rest."""
    states = [match for match, _ in played(setup)]
    special = [
        m for m in states if m.result or m.deal.offers or m.deal.waiting or not m.deal.actions
    ]
    return [*special[:25], *special[-2:], *Random(0).sample(states, min(len(states), 15))]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_screens_of_a_match(setup):
    for number, match in enumerate(moments(setup)):
        rules, paused = match.rules, Pause.MUTED if number % 3 == 0 else None
        live = table_of(rules.id, rules.options, rules.players, match, paused=paused)
        live = replace(live, stop_asked_by=FIRST_ID)
        for seat in (None, match.turn or 0, number % rules.players):
            at = Scene(TEXTS, live.outlook(seat))
            calls = [move.verb for move in at.view.optional_moves]
            fingers = Fingers(
                True, frozenset(at.view.hand), calls[0] if calls and number % 2 else None
            )
            if match.result:
                screen = summary.summary(at, match.deal.number)
            elif seat is None:
                screen = table.table(at, Panel.MORE)
            else:
                screen = hand.hand(at, fingers, in_group=True, group_is_slow=True)
            checked(screen, 4096 if seat is None else 1024)
            assert screen.only_for == (None if seat is None else FIRST_ID + seat)
            with_cards = [b.text for row in screen.keyboard for b in row if CARD.search(b.text)]
            assert len(with_cards) == (0 if match.result else len(at.view.hand))
            assert "…" not in toasts.trumps(at).text
            closed = Scene(TEXTS, replace(live, closed=Closure.EXPIRED).outlook(seat))
            checked(summary.closed(closed), 4096 if seat is None else 1024)


def test_every_ending_has_its_words():
    match = played(SETUPS[0])[-1][0]
    at = Scene(TEXTS, table_of("kozel24", {}, 4, match).outlook(None))
    said = {summary.outcome(at, replace(match.result, ending=ending)) for ending in Ending}
    assert len(said) == len(Ending)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_every_result_is_stored_whole(setup):
    for result in played(setup)[-1][0].results:
        assert codec.result_from(result.number, codec.result_json(result)) == result


@pytest.mark.parametrize("game", GAMES)
def test_the_lobby_at_every_size_and_the_rules_under_every_option(game):
    usual = info.rules(TEXTS, rules_for(game, players=max(GAMES[game].player_counts)))
    changes = [{o.name: value} for o in GAMES[game].known_options for value in o.values[1:]]
    for options in [{}, *changes]:
        for people, panel in product(range(9), Panel):
            live = laid_for_its_game(table_of(game, options, people))
            checked(lobby.lobby(Scene(TEXTS, live.outlook(None)), panel))
        players = max(n for n in range(9) if not obstacle_to(game, options, players=n))
        rules = info.rules(TEXTS, rules_for(game, options, players=players))
        checked(rules)
        assert (rules != usual) == bool(options) or "signals" in options
