"""What the tour must time, as read from the running bot, and the names that it is timed under."""

from dataclasses import fields
from enum import Enum
from itertools import product

from bot.tables.command import BY_CODE, Command
from bot.ui.screens import decode
from bot.web.places import ShowTournament
from tests.support.buttons import SLASHES

CARD = "a card"
ON_PAGE = "page: "


def name_of(data, parts):
    """Name a button's request. A command that has several screens has a name for each."""
    subject_id, command = decode(data)
    if command.code == "act" and " play " in data:
        return CARD
    if isinstance(command, ShowTournament):
        return f"{command.code}, {parts.shared.service.tournaments.get(subject_id).kind}"
    screen = (getattr(command, field.name) for field in _screen_fields(type(command)))
    return ", ".join([command.code, *screen])


def name_of_link(handler):
    return f"a link to {handler.__qualname__}"


def left_out(timed, parts):
    """Return the names of all that has not been timed.

    A handler must be timed in each front end that it serves. A step without a handler runs the same
    code in both, so either will do.
    """
    in_chat = {name.removesuffix(" in private") for name in timed if not name.startswith(ON_PAGE)}
    on_page = {name.removeprefix(ON_PAGE) for name in timed if name.startswith(ON_PAGE)}
    of_chat = _names(parts.chat.routes._handlers, parts) | {f"/{name}" for name in SLASHES}
    of_page = _names(parts.page.routes._handlers, parts) | {CARD, "opening"}
    of_page |= {*map(name_of_link, parts.page.directory.links.values())}
    of_either = _names(BY_CODE.values(), parts) - of_chat - of_page
    missing = (of_chat - in_chat) | (of_either - in_chat - on_page)
    return sorted(missing | {ON_PAGE + name for name in of_page - on_page})


def _names(kinds, parts):
    return {", ".join([kind.code, *own]) for kind in kinds for own in _screens(kind, parts)}


def _screens(kind, parts):
    if kind is ShowTournament:
        return product(parts.page.directory.tournaments)
    return product(*(field.type for field in _screen_fields(kind)))


def _screen_fields(kind):
    """Return the fields that choose among a command's screens, such as the pages of a league."""
    may_show = kind.only_shows is not Command.only_shows
    return [field for field in fields(kind) if may_show and issubclass(field.type, Enum)]
