"""A lobby's message, which goes to its chat or to each person of a company."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from bot.features.lobby import companies
from bot.features.lobby.commands import MeetAgain, Start
from bot.features.lobby.views import is_called, option_choice
from bot.features.play.commands import ShowRules
from bot.tables.denials import Denial
from bot.tables.options import LEVEL, TEMPO, option_values, seat_counts, what_forbids
from bot.tables.service.service import TableService
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.telegram.panels import Panel, Panels, Unfold
from bot.ui.gaps import with_gaps
from bot.ui.narration import options
from bot.ui.narration.answers import denial_text
from bot.ui.narration.fit import NO_BREAK
from bot.ui.narration.games import game_list
from bot.ui.screens import Choice, Screen, keyboard, one_a_row, packed, start_link
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import paragraphs
from kozel_core.rules import Option

OLD_COMPANIES_OFFERED = 3
_IN_PANELS = {
    Panel.OPTIONS: Section.OPTIONS,
    Panel.GAMES: Section.GAMES,
    Panel.FREE: Section.FREEING,
}


def lobby(viewer: Viewer, panel: Panel, bot_username: str = "") -> Screen:
    texts, game = viewer.texts, viewer.rules.id
    denial = what_forbids(game, viewer.table.options, len(_seated(viewer)))
    key = viewer.table.invitation_key
    has_room = _has_room(viewer) or _computers(viewer)
    link = start_link(bot_username, f"i{key}") if key and has_room else ""
    # The game's line names numbers of players that these options may have ruled out.
    narrowed = len(_counts(viewer)) < len(viewer.rules.player_counts)
    text = paragraphs(
        [
            viewer.heading(texts("lobby-title", game=texts(f"game-{game}"))),
            "" if narrowed else texts(f"game-{game}-line", **option_values(viewer.rules.options)),
        ],
        _seat_lines(viewer),
        game_list(texts) if panel is Panel.GAMES else _option_lines(viewer, panel),
        [texts("lobby-full") * _is_full(viewer), _status(viewer, denial)],
        [texts("lobby-free-whom") * (panel is Panel.FREE)],
        [texts("invitation", link=link) if link else ""],
    )
    if is_called(viewer):
        called = texts("called-again", name=viewer.name_of(viewer.table.host))
        rows = keyboard(viewer.choices(Section.SEATING))
        return Screen(paragraphs([called], [text]), rows, viewer.audience)
    seating = _private_rows(viewer) if viewer.table.is_practice else _group_rows(viewer)
    rows = keyboard(_link_row(viewer, link) if link else [], *seating, *_panel(viewer, panel))
    return Screen(text, rows, viewer.audience)


def _seated(viewer: Viewer) -> list[int]:
    return [number for number, seat in enumerate(viewer.table.seats) if seat]


def _counts(viewer: Viewer) -> list[int]:
    return seat_counts(viewer.rules.id, viewer.table.options)


def _has_room(viewer: Viewer) -> bool:
    return len(_seated(viewer)) < max(_counts(viewer))


def _is_full(viewer: Viewer) -> bool:
    """Return whether a newcomer to the group would find no seat."""
    return viewer.table.has_onlookers and not (_has_room(viewer) or _computers(viewer))


def _computers(viewer: Viewer) -> list[int]:
    people = (viewer.seat(number).person for number in _seated(viewer))
    return [person.id for person in people if person.is_computer]


def _seat_lines(viewer: Viewer) -> list[str]:
    if len(_seated(viewer)) > viewer.rules.players:  # too many to have sides
        return [", ".join(_name(viewer, number) for number in _seated(viewer))]
    open_sides = {viewer.rules.sides[seat] for seat in viewer.rules.open_seats}
    mark = f" {viewer.texts('open-mark')}"
    return [f"{viewer.mark(s)} {_team(viewer, s)}{mark * (s in open_sides)}" for s in viewer.sides]


def _team(viewer: Viewer, side: int) -> str:
    seats = viewer.rules.seats_of(side)
    names = [_name(viewer, number) for number in seats if viewer.table.seats[number]]
    if free := len(seats) - len(names):
        names.append(viewer.texts("seats-free", count=free, alone=int(not names)))
    return viewer.listed(names)


def _name(viewer: Viewer, number: int) -> str:
    return viewer.name(number) + (f"{NO_BREAK}⏳" if viewer.seat(number).awaited else "")


def _status(viewer: Viewer, denial: Denial | None) -> str:
    if any(viewer.seat(number).awaited for number in _seated(viewer)):
        return viewer.texts("lobby-awaiting")
    if not _seated(viewer):
        return viewer.texts("lobby-empty", missing=viewer.rules.players)
    if denial is Denial.SEATS_EMPTY and viewer.table.company_id:
        return viewer.texts("lobby-inviting", missing=viewer.rules.players - len(_seated(viewer)))
    if denial is Denial.SEATS_EMPTY and viewer.table.is_practice:
        return viewer.texts("lobby-add-computer")
    if denial is Denial.SEATS_EMPTY:
        return viewer.texts("lobby-waiting", missing=viewer.rules.players - len(_seated(viewer)))
    if denial:
        return viewer.texts("lobby-impossible", reason=denial_text(viewer.texts, denial))
    if not _has_room(viewer) or viewer.table.is_practice:
        return viewer.texts("lobby-waiting", missing=0)
    seated = len(_seated(viewer))
    following = min(count for count in _counts(viewer) if count > seated)
    if following > seated + 1:  # one more would hold the table up
        return viewer.texts("lobby-has-room-for", seated=seated, following=following)
    return viewer.texts("lobby-has-room", most=max(_counts(viewer)))


def _option_lines(viewer: Viewer, panel: Panel) -> list[str]:
    """Word the options that players must know of, or all of them while their panel is open."""

    def is_shown(option: Option) -> bool:
        if option is LEVEL:
            return bool(_computers(viewer))
        return option is TEMPO or options.is_unusual(viewer, option)

    shown = (own for own in options.relevant(viewer) if panel is Panel.OPTIONS or is_shown(own))
    return [options.worded(viewer, option, "-line") for option in shown]


def _link_row(viewer: Viewer, link: str) -> list[Choice]:
    words = plain(viewer.texts("invitation-text", game=viewer.texts(f"game-{viewer.rules.id}")))
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": words}, quote_via=quote)
    return [
        Choice(viewer.texts("button-share"), url=share, style="primary"),
        Choice(viewer.texts("button-copy"), copies=link),
    ]


def _group_rows(viewer: Viewer) -> list[Sequence[Choice | None]]:
    return [
        with_gaps(viewer.texts, viewer.places(Section.SEATING)),
        with_gaps(viewer.texts, viewer.places(Section.TEAMS)),
        [*viewer.choices(Section.LEAVING), _unfolding(viewer, Panel.FREE)],
        viewer.choices(Section.INVITATION),
    ]


def _private_rows(viewer: Viewer) -> list[Sequence[Choice | None]]:
    choices = (*viewer.choices(Section.SEATING), *viewer.choices(Section.FREEING))
    start = [choice for choice in choices if isinstance(choice.command, Start)]
    return [start, [c for c in choices if c not in start], viewer.choices(Section.LESSONS)]


def _panel(viewer: Viewer, panel: Panel) -> Sequence[Sequence[Choice | None]]:
    if section := _IN_PANELS.get(panel):
        arranged = packed if panel is Panel.GAMES else one_a_row
        return [*arranged(viewer.choices(section)), [viewer.key("fold", Unfold(Panel.NONE))]]
    level = option_choice(viewer, LEVEL) if _computers(viewer) else None
    return [
        [_unfolding(viewer, Panel.GAMES), _unfolding(viewer, Panel.OPTIONS)],
        [level, viewer.key("rules", ShowRules())],
    ]


def _unfolding(viewer: Viewer, panel: Panel) -> Choice | None:
    return viewer.key(panel, Unfold(panel)) if viewer.has_choices(_IN_PANELS[panel]) else None


@dataclass(frozen=True)
class LobbyLayout(Layout):
    panels: Panels
    bot_username: str
    service: TableService

    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if table.match or table.fixture:
            return
        if table.venue.is_company:
            yield from self._own_lobbies(audience)
        else:
            screen = lobby(audience.public, self.panels.of(table))
            yield Placed(keys.table_key(table), table.place, screen, Priority.SOON)

    def _own_lobbies(self, audience: Audience) -> Iterator[Placed]:
        """Yield each player's lobby. The host's rings when a guest completes the table."""
        table = audience.table
        last = max((seat for _, seat in table.seats.occupied()), key=lambda seat: seat.joined)
        forbidden = what_forbids(table.game, table.options, table.seats.taken)
        is_short = table.seats.awaits_anyone or forbidden
        calls_host = not (is_short or last.person.is_computer or last.person.id == table.host)
        for number, user_id in audience.in_private():
            key, is_awaited = keys.lobby_key(table, user_id), table.seats.at(number).awaited
            if is_awaited and key not in audience.board and self.service.tables.is_busy(user_id):
                continue  # They are called when their match has ended.
            own = lobby(audience.at(number), self.panels.of(table, user_id), self.bot_username)
            if table.seats.taken == 1:
                own = self._with_old_companies(own, audience.at(number), user_id)
            if calls_host and user_id == table.host and audience.may_ring:
                own = replace(own, rings=True, occasion=last.joined)
            elif is_awaited:
                own = audience.ringing(own)
            yield Placed(key, Place(user_id), own, Priority.NOW)

    def _with_old_companies(self, own: Screen, viewer: Viewer, user_id: int) -> Screen:
        """Offer someone who is gathering a new company the ones that they already have."""
        old, table = companies.played_in(self.service.database, user_id), viewer.table
        if not old or any(company.id == table.company_id for company in old):
            return own
        offers = [
            viewer.choice(
                html.escape(company.label(viewer.texts, "🔔", user_id)), MeetAgain(company.id)
            )
            for company in old[:OLD_COMPANIES_OFFERED]
        ]
        text = paragraphs([own.html], [viewer.texts("lobby-old-companies")])
        return replace(own, html=text, keyboard=(*own.keyboard, *one_a_row(offers)))
