"""The home screen, the list of a person's chats, and the screen of each."""

from collections.abc import Iterable, Sequence

from bot.features.home.commands import ShowChat, ShowChats
from bot.features.league.commands import Page, ShowHistory, ShowLeague, ShowOwnCard
from bot.features.lobby.commands import Invite, OpenLobby, Practise
from bot.features.lobby.companies import Friends
from bot.features.lobby.views import meet_again
from bot.features.play.commands import ShowRules
from bot.features.welcome.commands import ShowSettings
from bot.ui.narration import names
from bot.ui.narration.narrator import display_names
from bot.ui.screens import Choice, Screen, keyboard, one_a_row
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs


def home(
    texts: Texts, ways_to_begin: Sequence[Choice], events: Sequence[Choice], *, is_practising: bool
) -> list[Screen]:
    """Draw what follows the reader's tables: the ways to play, what is planned, and the rest."""
    other_game = None if is_practising else Choice(texts("button-practice-game"), OpenLobby())
    ways = [
        *ways_to_begin,
        Choice(texts("button-practice"), Practise(), note=texts("home-practice")),
        Choice(texts("button-invite"), Invite(), note=texts("home-invite")),
    ]
    rest = keyboard(
        [Choice(texts("button-chats"), ShowChats()), Choice(texts("button-me"), ShowOwnCard())],
        [
            Choice(texts("button-history"), ShowHistory(0)),
            Choice(texts("button-rules"), ShowRules()),
        ],
        [other_game, Choice(texts("button-language-and-data"), ShowSettings())],
    )
    playing = one_a_row(way._replace(style="primary") for way in ways)
    return [Screen("", rows) for rows in (playing, one_a_row(events), rest) if rows]


def chat_list(texts: Texts, chats: Sequence[Choice], others: Iterable[Choice]) -> Screen:
    text = paragraphs([texts("chats-title")], [] if chats else [texts("chats-empty")])
    return Screen(text, one_a_row([*chats, *others]))


def group_choice(texts: Texts, group_id: int, title: str) -> Choice:
    return Choice(plain(f"💬 {_title(texts, title)}"), ShowChat(group_id))


def company_choice(texts: Texts, company: Friends, reader_id: int) -> Choice:
    return Choice(company.label(texts, "👥", reader_id), ShowChat(company.id))


def group(
    texts: Texts, title: str, going_on: Sequence[Choice], more: Iterable[Choice | None]
) -> Screen:
    league = Choice(texts("button-league"), ShowLeague(0, Page.PLAYERS, "", ""))
    history = Choice(texts("button-history"), ShowHistory(0))
    opening = Choice(texts("button-open"), OpenLobby(), "primary")
    rows = keyboard(*one_a_row(going_on), [league, history], *one_a_row([opening, *more]))
    return Screen(f"💬 <b>{_title(texts, title)}</b>", rows)


def company(
    texts: Texts,
    friends: Friends,
    going_on: Sequence[Choice],
    more: Iterable[Choice | None],
    *,
    has_played: bool,
) -> Screen:
    title = _title(texts, friends.title) if friends.title else texts("unnamed-company")
    people = ", ".join(display_names(texts, friends.people))
    league = Choice(texts("button-league"), ShowLeague(friends.id, Page.PLAYERS, "", ""))
    past = [league, meet_again(texts, friends.id)._replace(style="primary")] * has_played
    return Screen(paragraphs([f"👥 <b>{title}</b>", people]), one_a_row([*going_on, *past, *more]))


def _title(texts: Texts, title: str) -> str:
    return names.as_html(names.clean(title, names.TITLE_WIDTH)) or texts("unnamed-group")
