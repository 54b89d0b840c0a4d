"""The choices in a lobby, and the ways to another table."""

from collections.abc import Iterator

from bot.features.lobby import commands, words
from bot.features.play.commands import FreeSeat
from bot.features.play.views import free_choice
from bot.tables.options import seat_counts
from bot.tables.table import Closure
from bot.ui.game_picker import first_games
from bot.ui.narration import options
from bot.ui.narration.games import about
from bot.ui.option_menu import option_choice
from bot.ui.screens import Choice, Confirmation, Style
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.markup import capitalised, plain
from bot.ui.wording.texts import Texts
from kozel_core.games import GAMES
from kozel_core.rules import Option

VIEWS = Views()


def is_called(viewer: Viewer) -> bool:
    """Return whether a seat is held for the viewer, who has yet to answer."""
    return viewer.own_seat is not None and viewer.seat(viewer.own_seat).awaited


def _is_arranging(viewer: Viewer) -> bool:
    return not viewer.table.view and not viewer.table.fixture and not is_called(viewer)


@VIEWS.choices(Section.SEATING)
def seating(viewer: Viewer) -> Iterator[Choice | None]:
    if viewer.table.view:
        return
    is_urged = None in viewer.table.seats or viewer.table.fixture or is_called(viewer)
    if viewer.own_seat is None or not _is_arranging(viewer):
        yield viewer.key("sit", commands.Sit(), "primary" if is_urged else None)
    if is_called(viewer):
        yield viewer.key("decline", commands.Stand())
    elif _is_arranging(viewer):
        yield viewer.key("computer", commands.SeatComputer())
        yield viewer.key("start", commands.Start(), "success") or _start_with_computers(viewer)


def _start_with_computers(viewer: Viewer) -> Choice | None:
    """Offer it to all but someone who has only just asked friends to come by a link."""
    is_inviting = viewer.table.company_id and len(words.taken_seats(viewer)) == 1
    return None if is_inviting else viewer.key("fill", commands.StartWithComputers())


@VIEWS.choices(Section.TEAMS)
def teams(viewer: Viewer) -> Iterator[Choice | None]:
    rules = viewer.rules
    if not _is_arranging(viewer) or not rules.palette or viewer.table.is_practice:
        return
    if len(rules.player_counts) > 1:  # there the teams shift as people sit down
        yield viewer.key("shift", commands.Shift())
    else:
        for side in viewer.sides:
            yield viewer.offer(viewer.texts("button-side", side=side), commands.JoinSide(side))


@VIEWS.choices(Section.LEAVING)
def standing_up(viewer: Viewer) -> Iterator[Choice | None]:
    if _is_arranging(viewer) and not viewer.table.is_practice:
        yield viewer.key("stand", commands.Stand())


@VIEWS.choices(Section.FREEING)
def freeing(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    if not _is_arranging(viewer):
        return
    others = [s.person.id for n, s in enumerate(table.seats) if s and n != viewer.own_seat]
    if not table.is_practice:
        yield from (free_choice(viewer, user_id) for user_id in others)
    elif len(seat_counts(table.game, table.options)) > 1 and others and others[-1] < 0:
        yield viewer.key("fewer", FreeSeat(others[-1]))


@VIEWS.choices(Section.GAMES)
def games(viewer: Viewer) -> Iterator[Choice | None]:
    if _is_arranging(viewer) and viewer.may(commands.SetGame(viewer.table.game, {})):
        first = first_games(own_game(viewer))
        for game in dict.fromkeys((*first, *GAMES)):
            style: Style = "primary" if game == viewer.table.game else None
            choice = viewer.choice(viewer.texts(f"game-{game}"), commands.ChooseGame(game), style)
            note = capitalised(plain(about(viewer.texts, game)))
            yield choice._replace(note=note, fold="" if game in first else "games")


def own_game(viewer: Viewer) -> str:
    """Return the game to list first: the chat's own if it has one, or else the table's."""
    return (viewer.table.house_rules or viewer.table).game


@VIEWS.choices(Section.OPTIONS)
def settings(viewer: Viewer) -> Iterator[Choice | None]:
    if _is_arranging(viewer):
        yield from (setting(viewer, option) for option in options.relevant(viewer))


def setting(viewer: Viewer, option: Option) -> Choice | None:
    value = viewer.table.options[option.name]
    choice = option_choice(viewer.texts, viewer.rules, option, value, commands.SetOption)
    assert isinstance(choice.command, commands.SetOption)
    return choice._replace(subject_id=viewer.table.table_id) if viewer.may(choice.command) else None


@VIEWS.choices(Section.HOUSE_RULES)
def resetting(viewer: Viewer) -> Iterator[Choice | None]:
    if _is_arranging(viewer):
        yield viewer.key("reset", commands.ResetRules())


@VIEWS.choices(Section.INVITATION)
def new_link(viewer: Viewer) -> Iterator[Choice | None]:
    if _is_arranging(viewer) and viewer.table.company_id:
        yield viewer.key("new-link", commands.ReplaceLink())


@VIEWS.choices(Section.REPLACING)
def replacing(viewer: Viewer) -> Iterator[Choice | None]:
    if viewer.table.paused and not viewer.table.fixture and not viewer.table.closed:
        sure = Confirmation(viewer.texts("replace-sure"))
        yield viewer.key("replace", commands.ReplacePaused(), confirm=sure)


@VIEWS.choices(Section.LATER)
def later(viewer: Viewer) -> Iterator[Choice | None]:
    if viewer.table.has_onlookers:
        yield viewer.key("call-me", commands.CallMe())
    if viewer.table.company_id:
        yield meet_again(viewer.texts, viewer.table.company_id)


@VIEWS.choices(Section.NEXT)
def after_closing(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer a company to meet again if its table has closed after play, with no successor.

    A tournament's table makes no offer, since the tournament calls its players to the next one.
    """
    table = viewer.table
    has_no_successor = table.closed not in (None, Closure.REPLACED)
    if table.company_id and table.view and has_no_successor and not table.fixture:
        yield meet_again(viewer.texts, table.company_id)


def meet_again(texts: Texts, company_id: int) -> Choice:
    return Choice(texts("button-meet-again"), commands.MeetAgain(company_id))
