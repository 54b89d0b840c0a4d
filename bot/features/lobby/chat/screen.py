"""A lobby's message, which goes to its chat or to each person of a company."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.features.lobby import companies, words
from bot.features.lobby.commands import MeetAgain, Start
from bot.features.lobby.views import is_called, option_choice
from bot.features.play.commands import ShowRules
from bot.tables.options import LEVEL, what_forbids
from bot.tables.service.service import TableService
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.telegram.panels import Panel, Panels, Unfold
from bot.ui.gaps import with_gaps
from bot.ui.narration.games import game_list
from bot.ui.screens import Choice, Screen, keyboard, one_a_row, packed, share_link, start_link
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import paragraphs

OLD_COMPANIES_OFFERED = 3
_IN_PANELS = {
    Panel.OPTIONS: Section.OPTIONS,
    Panel.GAMES: Section.GAMES,
    Panel.FREE: Section.FREEING,
}


def lobby(viewer: Viewer, panel: Panel, bot_username: str = "") -> Screen:
    texts, game = viewer.texts, viewer.rules.id
    payload = words.invitation_payload(viewer)
    link = start_link(bot_username, payload) if payload else ""
    option_lines = words.option_lines(viewer, in_full=panel is Panel.OPTIONS)
    text = paragraphs(
        [viewer.heading(texts("lobby-title", game=texts(f"game-{game}"))), words.game_line(viewer)],
        words.seat_lines(viewer),
        game_list(texts) if panel is Panel.GAMES else option_lines,
        [texts("lobby-full") * words.is_full(viewer), words.status(viewer)],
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


def _link_row(viewer: Viewer, link: str) -> list[Choice]:
    share = share_link(link, words.invitation_text(viewer))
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
    level = option_choice(viewer, LEVEL) if words.computers(viewer) else None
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
