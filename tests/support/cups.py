"""Cups with no bot running."""

from random import Random

from bot.features.cups import entry
from bot.tables.command import CommandContext
from bot.tables.options import completed
from bot.tables.venue import Group
from tests.support.tables import ANYA, GROUP, NO_OUTAGE, NOW, actor, person

CUP_ID = 5


def entered(people, game="kozel24", *, host=ANYA, **options):
    """An entry list of the users from 1 up."""
    at = CommandContext(actor(host), NOW, Random(0), lambda: CUP_ID, NO_OUTAGE, lambda _: ())
    cup = entry.new(Group(GROUP, "Дача"), game, completed(game, options), at)
    for user in range(1, people + 1):
        cup = entry.enter(cup, person(user))
    return cup


def seeded(people, game="bura", **how):
    """Just drawn. The lower a user's number, the higher their rating."""
    ratings = {user: 2000 - user for user in range(1, people + 1)}
    return entry.drawn(entered(people, game, **how), ratings, 0, Random(0))
