"""A newcomer's whole matches in practice, in every game."""

from dataclasses import replace
from random import Random

import pytest

from bot.features.coach import lessons
from bot.features.coach.commands import SwitchLessons
from bot.features.coach.lesson_words import worded
from bot.features.play.commands import Act
from bot.tables import seating
from bot.tables.automatic import NextDeal, PlayForced
from bot.tables.command import Actor, CommandContext
from bot.tables.course import Course, Topic
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.projection import view_of
from bot.tables.service.committer import Batch
from bot.tables.storage import codec
from bot.tables.table import Change
from bot.tables.venue import Group, Place, Practice
from bot.ui.narration.options import effect
from bot.ui.sections import Section
from bot.ui.wording.texts import LANGUAGES, Texts
from kozel_core import rules_for
from kozel_core.computer.novice import novice_move
from kozel_core.games import GAMES
from tests.core.positions import dealt
from tests.support.screens import viewer_at
from tests.support.tables import NO_OUTAGE, context_of

PUPIL = Person(7, "Аня")
CATALOGUES = [Texts(language) for language in LANGUAGES]
UNUSUAL = [
    ("kozel24", {"street": "on"}),
    ("kozel24", {"blind": "off"}),
    ("turnup", {"trick": "points"}),
    ("kozel36", {"teams": "on"}),
]


def practice(game, random, options=None, course=None):
    table = seating.empty(1, Practice(Place(PUPIL.id)), PUPIL.id, game, options or {}, 0)
    table = seating.fill_with_computers(
        seating.sit(replace(table, course=course or Course()), PUPIL)
    )
    return seating.start(table, random, 0)


def due_at(table, seat):
    seen = view_of(table, seat)
    return lessons.due(seen.course, seen.view) if seen.teaches and seen.is_awaited else ()


def given(table, step, random=None):
    """Return the table after a step, with what the coach adds to it."""
    context = CommandContext(Actor(PUPIL.id, PUPIL), 0, random, int, NO_OUTAGE, lambda _: ())
    batch = Batch([Change(table, step.apply(table, context))], cause=step)
    return lessons.keep_course(batch, context).tables[0].after


def taught_in(table, random):
    """Each lesson with its deal, and the table at the end. All are worded in both languages."""
    seat, shown = table.seats.number_of(PUPIL.id), []
    while True:
        match, due = table.match, due_at(table, seat)
        topics = [topic for deal, topic in table.course.after_deals if deal == match.deal.number]
        for texts in CATALOGUES:
            viewer = viewer_at(texts, table, seat)
            viewer.is_on_page = random.random() < 0.5
            lines = viewer.lines(Section.DEAL) + viewer.lines(Section.LESSONS)
            assert len(lines) == len(topics) + len(due) <= lessons.AT_FIRST
            assert not any("  " in line or " ." in line or " ," in line for line in lines), lines
        shown += [(match.deal.number, topic) for topic in (*topics, *due)]
        if match.verdict:
            return shown, table
        if match.result:
            table = given(table, NextDeal(), random)
        elif match.turn == seat and not table.moves_by_itself:
            move = novice_move(match.view(seat))
            table = given(table, Act(match.deal.number, move, lessons_read=len(due)))
        else:
            table = given(table, PlayForced())


@pytest.mark.parametrize("game", GAMES)
def test_the_basics_come_first_and_nothing_is_taught_twice(game):
    random, course, topics = Random(game), None, []
    for _ in range(3):
        shown, table = taught_in(practice(game, random, course=course), random)
        topics += [topic for _, topic in shown if topic is not Topic.QUEEN_AT_RISK]
        course = seating.following(table, 2, 0).course
    assert {Topic.AIM, Topic.TRUMPS} <= {*topics[:5]}
    assert {Topic.RECORD, Topic.HINT, Topic.REVIEW} <= {*topics}
    assert len(topics) == len({*topics})
    assert (Topic.CLAIM in topics) == game.startswith("bura")


def test_a_first_match_of_kozel_explains_its_words_even_when_a_catch_cuts_a_deal_short():
    caught_early = 0
    for seed in range(30):
        random = Random(seed)
        shown, table = taught_in(practice("kozel24", random), random)
        first = table.match.results[0]
        if len(table.match.results) >= 4:
            topics = {topic for _, topic in shown}
            assert topics >= {Topic.TRUMPS, Topic.CATCH, Topic.PARTNER, Topic.SIGNALS, Topic.RECORD}
            caught_early += sum(first.tricks) < 3
        assert (1, Topic.BLIND) in shown or sum(first.tricks) < 2
    assert caught_early


def test_every_topic_comes_up_somewhere():
    topics, usual = set(), [(game, {}) for game in (*GAMES, *["kozel24"] * 40, *["bura31"] * 5)]
    for seed, (game, options) in enumerate([*usual, *UNUSUAL * 2]):
        random = Random(seed)
        topics |= {topic for _, topic in taught_in(practice(game, random, options), random)[0]}
    assert topics == set(Topic)


def at(position, course=None):
    table = replace(practice("kozel24", Random(0), course=course), match=position.match)
    return table, table.seats.number_of(PUPIL.id)


def test_the_queen_is_warned_of_every_time_and_only_where_she_may_be_caught():
    table, seat = at(dealt("Qc Jd Ah Ks 6s 6d", "6c", "", "").after())
    for _ in range(2):
        assert due_at(table, seat)[0] is Topic.QUEEN_AT_RISK
        moved = given(table, Act(table.decision[0], novice_move(table.match.view(seat))))
        table = replace(table, course=moved.course)
    following, _ = at(dealt("Qc Jd Ks 6s 6d Ad", "6c Td", "Kd", "Kc Ah Th").after("Ad Td Kd Kc Ah"))
    assert due_at(following, seat)[0] is Topic.QUEEN_AT_RISK
    safe, _ = at(dealt("Qc 6c Ah Ks 6s 6d", "", "", "").after())
    assert Topic.QUEEN_AT_RISK not in due_at(safe, seat)
    assert due_at(SwitchLessons(False).apply(table, context_of(Actor(PUPIL.id, PUPIL))), seat) == ()


def test_nobody_is_taught_at_a_groups_table():
    table, seat = at(dealt("Qc Jd Ah Ks 6s 6d", "6c", "", "").after())
    table = replace(table, venue=Group(Place(-1)))
    assert due_at(table, seat) == ()
    with pytest.raises(Denied):
        SwitchLessons(True).apply(table, context_of(Actor(PUPIL.id, PUPIL)))


def test_a_course_is_stored_with_its_table():
    random = Random(0)
    _, table = taught_in(practice("bura31", random), random)
    assert table.course.after_deals
    assert codec.table_from(codec.table_row(table), {}, 0).course == table.course


@pytest.mark.parametrize("game", GAMES)
def test_each_unusual_option_is_taught_even_to_someone_who_knows_the_usual_game(game):
    _, usual = taught_in(practice(game, Random(0)), Random(0))
    for option in rules_for(game).options_that_matter:
        for value in option.values[1:]:
            table = practice(game, Random(1), {option.name: value}, usual.course.for_next_table)
            shown, table = taught_in(table, Random(1))
            (said,) = worded(viewer_at(CATALOGUES[0], table, 0), [Topic.HOUSE], is_drawn=False)
            assert [topic for _, topic in shown].count(Topic.HOUSE) == 1
            assert effect(CATALOGUES[0], option.name, value) in said


def test_no_lesson_teaches_a_rule_that_is_switched_off():
    off = dict.fromkeys(("blind", "swap", "queenless", "catch", "wipe"), "off")
    matches = (taught_in(practice("kozel24", Random(n), off), Random(n)) for n in range(20))
    gone = {Topic.BLIND, Topic.CATCH, Topic.QUEEN_AT_RISK, Topic.WIPE, Topic.THROWN_IN}
    gone |= {Topic.SWAP, Topic.SWAPPED, Topic.RETURN, Topic.REDEAL}
    assert gone.isdisjoint(topic for shown, _ in matches for _, topic in shown)
