"""Every screen of every game, with the longest names, within Telegram's limits and a phone's."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.features.coach.advice import hint_text
from bot.features.coach.chat import review_screen
from bot.features.league.figures import (
    Acquaintance,
    Career,
    Curve,
    LeagueTable,
    PastMatch,
    Ranked,
    Scope,
)
from bot.features.league.records import CAREERS_SHOWN, PLACES_SHOWN
from bot.features.league.storage.rows import Standing
from bot.features.league.views import history, standings
from bot.features.league.views.history import MATCHES_SHOWN
from bot.features.lobby.chat import screen as lobby
from bot.features.lobby.chat.call_me import call_screen
from bot.features.lobby.commands import CallMe
from bot.features.play import rules as rules_screens
from bot.features.play import sheet
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import ending, hand, summary, table
from bot.features.play.chat.screens.help import how_to_play
from bot.features.play.chat.screens.parts import refused
from bot.features.welcome import views as welcome_views
from bot.sandbox.content import length
from bot.tables.people import Person, Seat
from bot.tables.seating import fill_with_computers, resized_for_game
from bot.tables.storage import codec
from bot.tables.table import Closure, Pause, Proposal
from bot.tables.venue import Group, Place, Practice
from bot.telegram.delivery.replies import TOAST_LENGTH
from bot.telegram.handlers import commands
from bot.telegram.panels import Panel
from bot.ui.narration.answers import denial_text, trump_order_text
from bot.ui.narration.outcome import outcome
from bot.ui.screens import Choice, Screen
from bot.ui.sections import Section
from kozel_core import (
    Card,
    Ending,
    Move,
    Reason,
    Refusal,
    Suit,
    Title,
    Verb,
    obstacle_to,
    rules_for,
)
from kozel_core.computer.levels import Hint, Level, has_master
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import Advice, Why
from kozel_core.games import GAMES
from kozel_core.review import choices_in
from tests.core.seeded_matches import SETUPS, played
from tests.support.buttons import DENIALS, SLASHES
from tests.support.longest import CARD, FIRST_ID, NAMES, checked, in_each_language, table_of
from tests.support.screens import changed, label_rows, viewer_at


def moments(setup):
    """Each deal's start and end, each question, and some of the rest."""
    states = [match for match, _ in played(setup)]
    special = [
        m
        for m in states
        if m.result or m.deal.questions.open or m.deal.street.waiting or not m.deal.actions
    ]
    return [*special[:25], *special[-2:], *Random(0).sample(states, min(len(states), 15))]


@in_each_language
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_the_screens_of_a_match(setup, texts):
    for number, match in enumerate(moments(setup)):
        rules, paused = match.rules, Pause.MUTED if number % 3 == 0 else None
        live = table_of(rules.id, rules.options, rules.players, match, paused=paused)
        # A practice table has its lessons.
        live = replace(live, venue=Practice(Place(FIRST_ID))) if number % 2 else live
        rated = tuple(range(FIRST_ID, FIRST_ID + rules.players)) if number % 5 else ()
        proposal = Proposal((FIRST_ID,), 0, to_resign=number % 4 == 0)
        live = changed(live, began_with=rated, proposal=None if match.verdict else proposal)
        if live.proposal:
            checked(ending.stop_request(viewer_at(texts, live, None)))
        if match.verdict:
            checked(sheet.score_sheet(viewer_at(texts, live, None), 0, live.match.verdict), 1024)
            past = PastMatch(replace(live, match=None), match.results, 0, match.verdict)
            checked(history.history(texts, [past] * MATCHES_SHOWN))
        if match.result and has_master(rules):
            moves = [move for _, move in choices_in(match)][:4]
            mistakes = [Mistake(6, move, Advice(move, Why.LEAD_TOP), 2) for move in moves]
            checked(review_screen(viewer_at(texts, live, 0), match.deal.hands, mistakes))
        for seat in (None, match.turn or 0, number % rules.players):
            at = viewer_at(texts, live, seat)
            calls = [move.verb for move in at.view.optional_moves]
            draft = Draft(True, frozenset(at.view.hand), calls[0] if calls and number % 2 else None)
            if match.result:
                screen = summary.summary(at, match.deal.number)
            elif seat is None:
                screen = table.table(at, Panel.MORE)
            else:
                screen = hand.hand(at, draft, in_group=True, group_is_slow=True)
            checked(screen, 4096 if seat is None else 1400 if at.lines(Section.LESSONS) else 1024)
            assert screen.only_for == (None if seat is None else FIRST_ID + seat)
            with_cards = [b.label for row in screen.keyboard for b in row if CARD.search(b.label)]
            assert len(with_cards) == (0 if match.result else len(at.view.hand))
            assert length(trump_order_text(at)) <= TOAST_LENGTH
            if not match.verdict:
                closed = viewer_at(
                    texts, replace(live, proposal=None, closed=Closure.EXPIRED), seat
                )
                checked(ending.closed(closed), 4096 if seat is None else 1024)
                resigned = viewer_at(texts, changed(live, proposal=None, resigned=0), seat)
                checked(ending.resigned(resigned), 4096 if seat is None else 1024)


@in_each_language
@pytest.mark.parametrize("name", ["Ж" * 64, "漢" * 64, "😀" * 64])
def test_the_buttons_that_name_a_player(texts, name):
    match = played(("big", 8, 1))[0][0]
    for state in ({"left": True}, {"cards_missed": 2}):
        seats = tuple(Seat(Person(FIRST_ID + n, name, name), n, **state) for n in range(8))
        live = changed(table_of("big", match.rules.options, 8, match), seats=seats)
        screen = table.table(viewer_at(texts, live, None), Panel.MORE)
        checked(screen)
        assert len({label for row in label_rows(screen) for label in row if name[0] in label}) == 8


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_buttons_of_a_practice_hand_and_of_one_that_has_moved(texts, game):
    for match in moments(next(setup for setup in SETUPS if setup[0] == game))[::3]:
        live = table_of(game, match.rules.options, 1, match)
        computers = (Seat(Person(-n, ""), n) for n in range(1, match.rules.players))
        at = viewer_at(texts, changed(live, seats=(*live.seats, *computers)), 0)
        if not match.result:
            checked(hand.hand(at, Draft(), in_group=False, group_is_slow=False), 1024)
    for screen in (
        hand.moved(at, to_private=True),
        hand.moved(at, to_private=False),
        hand.private_nudge(at),
        table.nudge(at),
    ):
        checked(screen, 1024)


@in_each_language
def test_every_ending_has_its_words(texts):
    match = played(SETUPS[0])[-1][0]
    at = viewer_at(texts, table_of("kozel24", {}, 4, match), None)
    said = {outcome(at, replace(match.result, ending=ending)) for ending in Ending}
    assert len(said) == len(Ending)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_every_result_is_stored_whole(setup):
    for result in played(setup)[-1][0].results:
        assert codec.result_from(result.number, codec.result_json(result)) == result


@pytest.mark.parametrize("game", GAMES)
@in_each_language
def test_the_lobby_at_every_size_and_the_rules_under_every_option(game, texts):
    usual = rules_screens.rules(texts, rules_for(game, players=max(GAMES[game].player_counts)))
    changes = [{o.name: value} for o in GAMES[game].known_options for value in o.values[1:]]
    for options in [{}, *changes]:
        for people, panel in product(range(9), Panel):
            live = resized_for_game(table_of(game, options, people))
            checked(lobby.lobby(viewer_at(texts, live, None), panel))
        for level, panel in product(Level, Panel):
            alone = table_of(game, {**options, "level": level}, 1)
            live = fill_with_computers(resized_for_game(alone))
            for venue in (Group(Place(-1)), Practice(Place(FIRST_ID))):
                checked(lobby.lobby(viewer_at(texts, replace(live, venue=venue), None), panel))
        players = max(n for n in range(9) if not obstacle_to(game, options, players=n))
        game_rules = rules_for(game, options, players=players)
        rules = rules_screens.rules(texts, game_rules)
        checked(rules)
        checked(rules_screens.trump_order(texts, game_rules), 1024)
        assert (rules != usual) == bool(options) or (
            "signals" in options and not game_rules.palette
        )


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_records_of_a_busy_club(game, texts):
    people = [Person(FIRST_ID + n, NAMES[n % 4], NAMES[0]) for n in range(PLACES_SHOWN + 1)]
    standing = Standing(
        -1, game, "", FIRST_ID, 99.0, 1.0, *[123_456] * 8, Counter(dict.fromkeys(Title, 123_456))
    )
    rows = [Ranked(1000, person, standing) for person in people]
    scores = standings.league_table(
        texts,
        LeagueTable(
            Scope(-1, game, "2027-09", "2027-12", [*GAMES], ["2027-02", "2027-09", "2027-10"]), rows
        ),
        people[0],
    )
    checked(scores)
    known = Acquaintance(people[0], 123_456, 123_456)
    checked(
        standings.me(
            texts, people[0], [Career(standing, 1000, NAMES[0], known, known)] * CAREERS_SHOWN
        )
    )
    checked(standings.rating_chart(texts, people[0], Curve(game, [-1000] * 200, 0, 0)), 1024)


@in_each_language
def test_every_reason_and_every_fixed_reply(texts):
    at = viewer_at(texts, table_of("kozel24", {}, 4, played(SETUPS[0])[0][0]), 0)
    for said in (
        *(denial_text(texts, denial) for denial in DENIALS),
        *(refused(at, Refusal(r, Suit.HEARTS, Card.parse("Ad"), 2)).text for r in Reason),
        *(hint_text(at, Hint(Move(0, verb, at.view.hand[:1]), Level.NOVICE)) for verb in Verb),
    ):
        assert 0 < length(said) < TOAST_LENGTH
    allow_calls = Choice(texts("button-allow-calls"), CallMe())
    for screen in (
        *(how_to_play(texts, rules_for(game), "kozel_bot") for game in GAMES),
        welcome_views.greeting(texts),
        ending.which_admin(at),
        welcome_views.welcome(texts, "kozel_bot"),
        commands.unknown_game(texts, SLASHES["kozel"]),
        welcome_views.language_question(texts, in_group=True),
        welcome_views.forget_question(texts, FIRST_ID, 2**33),
        *(
            Screen(texts("will-call-if", standing=standing), ((allow_calls,),))
            for standing in (0, 1)
        ),
        call_screen(texts, table_of("turnup", {}, 1), "https://t.me/c/1/1"),
    ):
        checked(screen, 1024)
