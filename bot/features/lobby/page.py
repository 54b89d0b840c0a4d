"""A lobby on the page, and the ways to one."""

import re
from dataclasses import dataclass
from functools import partial

from bot.features.lobby import inviting, words
from bot.features.lobby.commands import Invite, MeetAgain, OpenLobby, Practise, ShareInvitation
from bot.features.lobby.opening import open_at, practise
from bot.features.lobby.views import is_called
from bot.features.parts import Parts
from bot.tables.denials import Denial, Denied
from bot.ui.requests import handles
from bot.ui.screens import Choice, Toast, start_link
from bot.ui.sections import Viewer
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import paragraphs
from bot.web.drawing.controls import control
from bot.web.drawing.differ import Awaited, Drawing, slow_changing_state
from bot.web.drawing.screens import paragraphs_of
from bot.web.press import PagePress, Sharing
from bot.web.wire import Lobby, Shown


def install(parts: Parts) -> None:
    page, opening = parts.page, PageOpening(parts.page.sharing)
    page.routes.add(opening)
    page.drawings.append(Drawing(partial(_lobby, page.sharing.bot_username), _lobby_state))
    page.directory.links[re.compile(inviting.INVITATION_PAYLOAD)] = opening.follow


def _lobby_state(viewer: Viewer) -> object:
    return slow_changing_state(viewer), viewer.table.invitation_key


def _lobby(bot_username: str, viewer: Viewer, _: Awaited) -> Shown:
    texts, table = viewer.texts, viewer.table
    if table.view or table.closed or table.fixture or is_called(viewer):
        return Shown(lobby=None)
    text = paragraphs([words.game_line(viewer), *words.option_lines(viewer)])
    choices = []
    if payload := words.invitation_payload(viewer):
        urged = words.has_room(viewer)
        choices = [
            viewer.choice(texts("button-invite"), ShareInvitation(), "primary" if urged else None),
            Choice(texts("button-copy"), copies=start_link(bot_username, payload)),
        ]
    status, controls = plain(words.status(viewer, is_for_one=True)), [*map(control, choices)]
    return Shown(lobby=Lobby(paragraphs=paragraphs_of(text), status=status, controls=controls))


@dataclass(frozen=True)
class PageOpening:
    sharing: Sharing

    @handles(Practise)
    async def practise(self, press: PagePress, _: Practise) -> Toast:
        return press.lead_to_table((await practise(press)).after)

    @handles(OpenLobby)
    async def open(self, press: PagePress, command: OpenLobby) -> Toast:
        opened = await open_at(press, await press.venue(), command.game or None)
        return press.lead_to_table(opened.after)

    @handles(Invite)
    async def invite(self, press: PagePress, command: Invite) -> Toast:
        return press.lead_to_table((await inviting.invite(press, command.game or None)).after)

    @handles(MeetAgain)
    async def meet_again(self, press: PagePress, command: MeetAgain) -> Toast:
        return press.lead_to_table((await inviting.meet_again(press, command.company_id)).after)

    @handles(ShareInvitation)
    async def share(self, press: PagePress, _: ShareInvitation) -> Toast:
        narrator = press.own_narrator()
        if not (payload := words.invitation_payload(narrator)):
            raise Denied(Denial.STALE_BUTTON)
        text, label = words.invitation_text(narrator), press.texts("button-sit")
        return await press.share(self.sharing, text, label, payload)

    async def follow(self, press: PagePress, key: str) -> Toast:
        await inviting.accept(press, table := inviting.invited_to(press, key))
        return press.lead_to_table(table)
