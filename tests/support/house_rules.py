"""Chats with rules of their own."""

import json

from tests.support.players import button
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import until

OURS = {"limit": "16", "trumps": "changing", "catch": "off"}
HEADING = "Правил"


async def tap_through(person, *labels):
    for label in labels:
        answer = await person.click(label, HEADING)
    return answer


async def write_down(person, *, locked=True):
    """Changing trumps, no catch and a limit of 16, by the editor that is on their screen."""
    await tap_through(person, "Записать правила", "Играем: до 12", "Козырь", "Даму", "Готово")
    if locked:
        await tap_through(person, "Закрепить")


async def yard(club, count=4, *, locked=True, **how):
    """A group whose admin, Аня, has written its rules down."""
    await club.open(**how)
    friends = await Friends(club, count).greet_the_bot()
    await friends[0].type("/yard")
    await write_down(friends[0], locked=locked)
    return friends


async def link_of(person):
    await tap_through(person, "Поделиться")
    message = await until(lambda: person.newest("Скопировать", HEADING))
    assert button(message, "Отправить")
    return LINK.search(message.text)[0]


def unusual(options):
    """Of a stored table's or match's options, those of `OURS`."""
    return {name: value for name, value in json.loads(options).items() if OURS.get(name) == value}


def in_lobbies(club):
    return [
        unusual(own) for (own,) in club.ledger.rows("SELECT options FROM live_tables ORDER BY id")
    ]


def in_matches(club):
    return [unusual(own) for (own,) in club.ledger.rows("SELECT options FROM matches ORDER BY id")]


def saved(club):
    """Each chat's name for its rules, their game, their options from `OURS`, and their lock."""
    rows = club.ledger.rows("SELECT id, name, game, options, is_locked FROM house_rules")
    return {own: (name, game, unusual(options), lock) for own, name, game, options, lock in rows}
