"""The choices at a public table, and the screens around it."""

from collections.abc import Iterator, Sequence

from bot.features.league.commands import ShowPublicLeague
from bot.features.league.figures import Ranked
from bot.features.league.views.standings import ranked_lines
from bot.features.strangers import commands
from bot.features.strangers.storage import Choices
from bot.platform.ids import FORGOTTEN
from bot.tables.table import Closure
from bot.ui.game_picker import FindGame
from bot.ui.narration.narrator import names_by_id
from bot.ui.screens import Choice, Confirmation, Screen, keyboard, one_a_row, packed
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.texts import Texts, paragraphs

VIEWS = Views()


@VIEWS.choices(Section.NEXT)
def another_match(viewer: Viewer) -> Iterator[Choice | None]:
    table, own = viewer.table, viewer.own_seat
    if not table.is_public or own is None:
        return
    if not table.closed:
        yield viewer.key("rematch", commands.StayOn(), "success")
    elif not (table.closed is Closure.REPLACED and viewer.seat(own).wants_rematch):
        yield viewer.key("with-people", commands.PlayWithPeople(table.game))


@VIEWS.lines(Section.NEXT)
def who_stays(viewer: Viewer) -> list[str]:
    table = viewer.table
    if not table.is_public or table.closed:
        return []
    staying = [
        viewer.name(n) for n, s in enumerate(table.seats) if s and s.wants_rematch and not s.left
    ]
    return [
        viewer.texts("public-staying", names=viewer.listed(staying))
        if staying
        else viewer.texts("public-stay")
    ]


@VIEWS.choices(Section.AVOIDING)
def avoiding(viewer: Viewer) -> Iterator[Choice]:
    for number, seat in enumerate(viewer.table.seats if viewer.table.is_public else ()):
        if seat and seat.person.id > FORGOTTEN and viewer.own_seat not in (None, number):
            texts, name = viewer.texts, viewer.name(number)
            sure = Confirmation(texts("avoid-sure", name=name))
            yield viewer.choice(
                texts("button-avoid", name=name), commands.Avoid(seat.joined), confirm=sure
            )
    if viewer.table.is_public and viewer.table.has_unnamed_leavers and viewer.own_seat is not None:
        sure = Confirmation(viewer.texts("avoid-leavers-sure"))
        label, command = (
            viewer.texts("button-avoid-leavers"),
            commands.Avoid(commands.THOSE_WHO_LEFT),
        )
        yield viewer.choice(label, command, confirm=sure)


def seated(texts: Texts, game: str, *, here: int, in_all: int, chosen: Choices) -> Screen:
    """Say how many people are playing, at the reader's table and at all the public ones."""
    text = paragraphs(
        [texts("public-seated", game=texts(f"game-{game}"), others=here - 1)],
        [texts("public-count", others=max(in_all - here, 0))],
    )
    return Screen(text, one_a_row(_preferences(texts, game, chosen)))


def public_tables(texts: Texts, game: str, people: int, chosen: Choices) -> Screen:
    """Offer a public table of one game, and the way to the other games."""
    play = Choice(texts("button-with-people"), commands.PlayWithPeople(game), "primary")
    others = Choice(texts("button-games"), FindGame.for_command(commands.ShowPublicTables(), game))
    text = texts("public-tables", game=texts(f"game-{game}"), people=people)
    return Screen(text, one_a_row([play, *_preferences(texts, game, chosen), others]))


def _preferences(texts: Texts, game: str, chosen: Choices) -> list[Choice | None]:
    forgive = Choice(texts("button-avoid-nobody", count=chosen.avoids), commands.AvoidNobody(game))
    league = Choice(texts("button-public-league"), ShowPublicLeague(True, game))
    calls = calls_choice(texts, game, on=chosen.call_game != game)
    return [calls, league, forgive if chosen.avoids else None]


def calls_choice(texts: Texts, game: str, *, on: bool) -> Choice:
    return Choice(
        texts("button-public-calls" if on else "button-calls-never"), commands.WantCalls(on, game)
    )


def will_call(texts: Texts, game: str) -> Screen:
    text = texts("public-will-call", game=texts(f"game-{game}"))
    return Screen(text, one_a_row([calls_choice(texts, game, on=False)]))


def call(texts: Texts, game: str, people: int) -> Screen:
    play = Choice(texts("button-with-people"), commands.PlayWithPeople(game), "primary")
    rows = one_a_row([play, calls_choice(texts, game, on=False)])
    return Screen(texts("public-call", game=texts(f"game-{game}"), people=people), rows, rings=True)


def league(
    texts: Texts, game: str, rows: Sequence[Ranked], other_games: Sequence[str], *, is_listed: bool
) -> Screen:
    named = names_by_id(texts, (row.person.for_strangers(row.person.id) for row in rows))
    blocks = ranked_lines(texts, rows, named) or [[texts("public-league-empty")]]
    title = texts("public-league", game=texts(f"game-{game}"))
    text = paragraphs([title], *blocks, [texts("public-league-terms", listed=int(is_listed))])
    listing = Choice(
        texts("button-unlist" if is_listed else "button-list"),
        commands.SetListed(not is_listed, game),
    )
    games = (Choice(texts(f"game-{own}"), ShowPublicLeague(False, own)) for own in other_games)
    return Screen(text, keyboard([listing], *packed(games)))
