"""Screens drawn straight from a position, with no bot running."""

from dataclasses import replace
from datetime import timedelta, timezone
from random import Random

from bot.features.coach import views as coach_views
from bot.features.cups import match_views
from bot.features.house_rules import views as house_views
from bot.features.league import views as league_views
from bot.features.lobby import views as lobby_views
from bot.features.play import views as play_views
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import hand, summary, table
from bot.features.queue import views as queue_views
from bot.tables.clock.night import Nights
from bot.tables.command import CommandContext
from bot.tables.fair_time import FairTime
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Table, Timing
from bot.tables.venue import Group, Place
from bot.telegram.panels import Panel
from bot.ui.sections import Views
from bot.ui.viewers import Viewers
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import LANGUAGES, Texts

NAMES = ("Аня", "Борис", "Вера", "Гена", "Даша", "Егор", "Женя", "Зоя")
TEXTS = {language: Texts(language) for language in LANGUAGES}
AT_REST = Draft()
VIEWS = Views()
for _feature in (
    lobby_views,
    house_views,
    play_views,
    league_views,
    queue_views,
    coach_views,
    match_views,
):
    VIEWS.include(_feature.VIEWS)


def changed(table, **fields):
    """Return the table with these fields set, in whichever of its parts holds each."""
    if "queue" in fields:
        table = table.with_queue(fields.pop("queue"))
    if "seats" in fields:
        fields["seats"] = Seats(fields["seats"])
    for name in ("timing", "stakes", "history", "queue"):
        part = getattr(table, name)
        own = {field: fields.pop(field) for field in part._fields if field in fields}
        table = replace(table, **{name: part._replace(**own)})
    return replace(table, **fields)


def table_with(match, names=NAMES, **state):
    rules = match.rules
    seats = Seats(Seat(Person(n + 1, names[n]), n) for n in range(rules.players))
    options = completed(rules.id, rules.options)
    return changed(
        Table(1, Group(Place(-1)), 1, rules.id, options, seats, Timing(0), match), **state
    )


def viewer_at(texts, table, seat, reader=None):
    """Return the viewer in that seat, with every feature's choices, at a moment with no outage."""

    def trial(by):
        return CommandContext(
            by, table.timing.idle_since, Random(0), int, FairTime(at_offset(0)), lambda _: ()
        )

    return Viewers(table, VIEWS, trial).of(texts, seat, reader)


def scene_of(position, seat=None, language="ru", **state):
    return viewer_at(TEXTS[language], table_with(position.match, **state), seat)


def screen_of(position, seat=None, language="ru", draft=AT_REST, panel=Panel.NONE, **state):
    """The summary of a finished deal; else that seat's hand, or the table message."""
    scene = scene_of(position, seat, language, **state)
    if position.result:
        return summary.summary(scene, position.deal.number)
    if seat is None:
        return table.table(scene, panel)
    return hand.hand(scene, draft, in_group=True, group_is_slow=False)


def words(markup):
    return plain(markup).replace("\u00a0", " ").replace("\ufe0f", "")


def read(*how, **more):
    return words(screen_of(*how, **more).html)


def label_rows(screen):
    return [[button.label for button in row] for row in screen.keyboard]


def at_offset(hours):
    """The nights of any chat, if all are in that zone."""
    return lambda _: Nights(timezone(timedelta(hours=hours)))
