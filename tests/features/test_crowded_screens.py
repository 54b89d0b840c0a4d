"""Queues, cups, companies and remarks with the longest names, in both languages."""

import re
from dataclasses import replace
from itertools import count, product
from random import Random

import pytest

from bot.features.cups import entry, progress
from bot.features.cups import views as cup_screens
from bot.features.cups.cup import LENGTHS, CupClosure, Decision, How
from bot.features.league.figures import Evening, Leaders
from bot.features.league.views.evening import evening_summary
from bot.features.lobby.chat import screen as lobby
from bot.features.lobby.chat.fixture_call import call_to_match
from bot.features.lobby.commands import CallMe
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import ending, hand, summary, table, which_table
from bot.features.play.chat.screens.which_table import with_cancel_choice
from bot.features.queue import calling
from bot.features.queue.views import after_the_call, to_one_in_the_queue, to_the_queue
from bot.tables import roll_call
from bot.tables.command import THE_CLOCK, CommandContext
from bot.tables.denials import LONGEST_QUEUE, TABLES_PER_USER
from bot.tables.people import Person, Waiting
from bot.tables.phrases import Phrase, Remark
from bot.tables.table import Closure
from bot.tables.venue import Group
from bot.telegram.panels import Panel
from bot.ui.screens import Choice, Screen
from tests.core.seeded_matches import SETUPS, played
from tests.support.cups import entered
from tests.support.longest import FIRST_ID, NAMES, checked, in_each_language, table_of
from tests.support.screens import changed, viewer_at
from tests.support.tables import COMPANY, GROUP, NO_OUTAGE

PEOPLE = [Person(FIRST_ID + n, NAMES[n % 4], NAMES[0]) for n in range(32)]
AT = CommandContext(THE_CLOCK, 0, Random(0), count(2**59).__next__, NO_OUTAGE, lambda _: ())


def read(texts, screen, most=4096):
    text = checked(screen, most).text
    labels = "".join(button.label for row in screen.keyboard for button in row)
    assert texts.language == "ru" or not re.search("[а-я]", text + labels)
    return text


def full_cup(game):
    cup = replace(entered(0, game), venue=Group(GROUP, NAMES[0]))
    for person in PEOPLE[: 16 * cup.side_size]:
        cup = entry.enter(cup, person)
    return cup


@in_each_language
@pytest.mark.parametrize("game", ["kozel24", "bura"])
def test_a_full_entry_list(texts, game):
    cup = full_cup(game)
    for one, other in zip(PEOPLE, PEOPLE[1:] if cup.side_size > 1 else (), strict=False):
        cup = entry.choose_partner(cup, one, other.id)
    for deals, choosing in product(LENGTHS, (False, cup.side_size > 1)):
        read(texts, cup_screens.entry_list(texts, replace(cup, deals=deals), choosing=choosing))
    read(texts, with_cancel_choice(texts, cup, Screen(texts("cup-cancel-question"))))
    for closure in (CupClosure.CANCELLED, CupClosure.EXPIRED):
        read(texts, Screen(texts(f"cup-closed-{closure}")))


@in_each_language
@pytest.mark.parametrize("game", ["kozel24", "bura"])
def test_a_cup_of_sixteen_to_its_end(texts, game):
    cup, tables = progress.advance(entry.drawn(full_cup(game), {}, 0, Random(0)), AT)
    while tables:
        called = tables.pop(0)
        begun = roll_call.answer(called, called.people()[0].id, AT.random, 0)
        for seat in (None, 0, 1):
            read(texts, call_to_match(viewer_at(texts, begun, seat), texts("minutes", count=3)))
        cup, closed = progress.decide(cup, replace(begun, closed=Closure.DECIDED))
        read(texts, ending.closed(viewer_at(texts, closed, None)))
        how = list(How)[called.fixture.node % len(How)]
        decision = Decision(cup.decided[called.fixture.node].winner, how)
        cup = replace(cup, decided={**cup.decided, called.fixture.node: decision})
        cup, opened = progress.advance(cup, AT)
        tables += opened
        last = read(texts, cup_screens.standing(texts, cup), 1024)
    assert ("🏆 Победитель" if texts.language == "ru" else "🏆 Winner") in last


@in_each_language
@pytest.mark.parametrize("setup", SETUPS[::3], ids=str)
def test_a_table_with_a_full_queue_where_everyone_talks_and_has_been_away(texts, setup):
    states = [match for match, _ in played(setup)]
    time = texts("minutes", count=1)
    queue = tuple(map(Waiting, PEOPLE[-LONGEST_QUEUE:]))
    for match in (states[len(states) // 2], states[-2], states[-1]):
        rules, deal = match.rules, match.deal
        live = table_of(rules.id, rules.options, rules.players, match, queue=queue, number=12)
        said = zip(range(rules.players), [*Phrase] * 2, strict=False)
        live = changed(
            live,
            seats=tuple(replace(seat, streak=10, absent_since=(1, 0)) for seat in live.seats),
            remarks=tuple(Remark(*own, deal.number, len(deal.tricks), 0) for own in said),
        )
        live = calling.call_next(live, lambda user: False)
        public, own = (viewer_at(texts, live, seat) for seat in (None, 0))
        if match.verdict:
            read(texts, to_the_queue(public, time))
            for waiting in (live.queue.waiting[0], live.queue.waiting[0]._replace(confirmed=True)):
                read(
                    texts,
                    to_one_in_the_queue(
                        viewer_at(texts, live, None, waiting.person), waiting, time
                    ),
                )
            read(texts, after_the_call(public, 1))
            read(texts, summary.summary(own, deal.number, remarks_open=True), 1024)
        elif not match.result:
            read(texts, table.table(public, Panel.MORE))
            stopped = viewer_at(texts, changed(live, closed=Closure.STOPPED), None)
            read(texts, ending.closed(stopped))
            talking = hand.hand(own, Draft(remarks_open=True), in_group=True, group_is_slow=True)
            read(texts, talking, 1024)


@in_each_language
def test_a_companys_screens(texts):
    for people, panel in product(range(1, 5), Panel):
        seats = table_of("kozel24", {}, people).seats
        gathering = changed(
            table_of("kozel24", {}, 0), venue=COMPANY, seats=(*seats, *[None] * (4 - people))
        )
        called = gathering.with_seat(people - 1, replace(seats[-1], awaited=True))
        for live, seat in product((gathering, called), range(people)):
            read(texts, lobby.lobby(viewer_at(texts, live, seat), panel, "b" * 32))
    read(texts, Screen(texts("invite-in-private"), ((Choice(texts("button-invite"), CallMe()),),)))


@in_each_language
def test_the_question_of_which_table(texts):
    live = table_of("big", {}, 8, number=12)
    scenes = [viewer_at(texts, live, None)] * TABLES_PER_USER
    commands = "table", "stop", "leave", "resign", "rules", "help"
    for command, with_chat in product(commands, (False, True)):
        asking = which_table.question(texts, command, scenes, asked=FIRST_ID, with_chat=with_chat)
        read(texts, asking)


@in_each_language
@pytest.mark.parametrize("place", [GROUP, COMPANY.place])
def test_the_summary_of_an_evening_at_which_everyone_was_level(texts, place):
    everyone, pair = Leaders(tuple(PEOPLE), 2), Leaders(tuple(PEOPLE[:2]), 2)
    goats = Leaders(tuple(PEOPLE[1:]), 2)
    evening = Evening(
        1, place, tuple(PEOPLE), 30, everyone, pair, everyone, 64, goats, (pair.people,) * 3
    )
    read(texts, evening_summary(texts, evening))
