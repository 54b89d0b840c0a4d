"""/invite, an invitation's link, and the button that calls a company again."""

from dataclasses import dataclass

from bot.features.lobby import inviting
from bot.features.lobby.commands import Invite, MeetAgain
from bot.features.play.chat.hands import bring_hands
from bot.tables.table import Change
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.telegram.reposts import Reposts
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard, start_link


@dataclass(frozen=True)
class Invitations:
    reposts: Reposts
    username: str

    @on_link("invite")
    @on_command(Slash("invite", 20, in_groups=False, game_choice=Invite))
    async def invite(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            way = Choice(typed.texts("button-invite"), url=start_link(self.username, "invite"))
            return Screen(typed.texts("invite-in-private"), keyboard([way]))
        self._show(typed, await inviting.invite(typed, typed.game))
        return None

    @handles(Invite)
    async def invite_by_button(self, tap: Tap, command: Invite) -> Toast:
        if not tap.in_private:
            return Toast(url=start_link(self.username, "invite"))
        self._show(tap, await inviting.invite(tap, command.game or None))
        return Toast()

    @on_link(inviting.INVITATION_PAYLOAD)
    async def follow(self, typed: Typed, key: str) -> None:
        """Seat whoever opens an invitation's link, or show the table to one who is seated."""
        table = inviting.invited_to(typed, key)
        if table.has_player(typed.sender.id):
            await bring_hands(typed, self.reposts, [table])
        await inviting.accept(typed, table)

    @handles(MeetAgain)
    async def meet_again(self, tap: Tap, command: MeetAgain) -> Toast:
        already_there, table = await inviting.meet_again(tap, command.company_id)
        if not already_there:
            return tap.say("calling")
        if not table.match or already_there.match:
            self.reposts.bring_table_down(table, tap.sender.id)
        return Toast()

    def _show(self, request: Request, opened: Change) -> None:
        if opened.before:
            self.reposts.bring_table_down(opened.after, request.sender.id)
