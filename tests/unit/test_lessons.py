"""A newcomer's whole matches in practice, in every game."""

from dataclasses import replace
from random import Random

import pytest

from bot.tables import lessons, moves, seating
from bot.tables.course import Course, Topic
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.projection import view_of
from bot.tables.storage import codec
from bot.tables.venue import Group, Place, Practice
from bot.ui.narration import lesson
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import LANGUAGES, Texts
from kozel_core.computer.novice import novice_move
from kozel_core.games import GAMES
from tests.core.positions import dealt

PUPIL = Person(7, "Аня")
CATALOGUES = [Texts(language) for language in LANGUAGES]
UNUSUAL = [
    ("kozel24", {"street": "on"}),
    ("turnup", {"trick": "points"}),
    ("kozel36", {"teams": "on"}),
]


def practice(game, random, options=None, course=None):
    table = seating.empty(1, Practice(Place(PUPIL.id)), PUPIL.id, game, options or {}, 0)
    table = seating.fill_with_computers(
        seating.sit(replace(table, course=course or Course()), PUPIL)
    )
    return seating.start(table, random)


def taught_in(table, random):
    """Each lesson with its deal, and the table at the end. All are worded in both languages."""
    seat, shown = table.seats.number_of(PUPIL.id), []
    while True:
        match, outlook = table.match, view_of(table, seat)
        narrators = [Narrator(texts, outlook) for texts in CATALOGUES]
        topics = [topic for deal, topic in outlook.deal_lessons if deal == match.deal.number]
        for narrator in narrators:
            lines = lesson.after_deal(narrator, match.result) if match.result else []
            lines += lesson.in_play(narrator, is_drawn=random.random() < 0.5)
            assert len(lines) == len(topics) + len(outlook.lessons) <= lessons.AT_FIRST
            assert not any("  " in line or " ." in line or " ," in line for line in lines), lines
        shown += [(match.deal.number, topic) for topic in (*topics, *outlook.lessons)]
        if match.verdict:
            return shown, table
        if match.result:
            table = moves.next_deal(table, random)
        elif match.turn == seat and not table.moves_by_itself:
            table = moves.act(table, PUPIL.id, match.deal.number, novice_move(outlook.view))
        else:
            table = moves.move_automatically(table)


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
    topics, usual = set(), [(game, {}) for game in (*GAMES, *["kozel24"] * 20, *["bura31"] * 5)]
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
        assert view_of(table, seat).lessons[0] is Topic.QUEEN_AT_RISK
        table = lessons.after_move(table, seat)
    following, _ = at(dealt("Qc Jd Ks 6s 6d Ad", "6c Td", "Kd", "Kc Ah Th").after("Ad Td Kd Kc Ah"))
    assert view_of(following, seat).lessons[0] is Topic.QUEEN_AT_RISK
    safe, _ = at(dealt("Qc 6c Ah Ks 6s 6d", "", "", "").after())
    assert Topic.QUEEN_AT_RISK not in view_of(safe, seat).lessons
    assert view_of(lessons.switch(table, on=False), seat).lessons == ()


def test_nobody_is_taught_at_a_groups_table():
    table, seat = at(dealt("Qc Jd Ah Ks 6s 6d", "6c", "", "").after())
    table = replace(table, venue=Group(Place(-1)))
    assert view_of(table, seat).lessons == ()
    with pytest.raises(Denied):
        lessons.switch(table, on=True)


def test_a_course_is_stored_with_its_table():
    random = Random(0)
    _, table = taught_in(practice("bura31", random), random)
    assert table.course.after_deals
    assert codec.table_from(codec.table_row(table), {}, 0).course == table.course
