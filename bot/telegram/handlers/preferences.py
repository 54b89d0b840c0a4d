"""/language and /callme."""

from dataclasses import dataclass

from bot.storage.database import Database
from bot.tables.denials import Denial, Denied
from bot.tables.service.live_cups import LiveCups
from bot.tables.service.live_tables import LiveTables
from bot.tables.storage import members
from bot.telegram.cup_presenter import CupPresenter
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import revise
from bot.telegram.handlers.requests import Request, Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens import info, toasts
from bot.telegram.screens.buttons import Op, Whose
from bot.ui.languages import Languages
from bot.ui.wording.texts import LANGUAGES


@dataclass(frozen=True)
class LanguageChoice:
    languages: Languages
    tables: LiveTables
    cups: LiveCups
    presenter: Presenter
    cup_presenter: CupPresenter
    inquiries: Inquiries
    replies: Replies
    username: str

    @on_command("language")
    async def ask(self, typed: Typed) -> Screen:
        return info.languages(typed.texts, in_group=not typed.in_private)

    @on_tap(Op.LANGUAGE)
    async def choose(self, tap: Tap) -> Toast:
        chat_id, user_id, whose = tap.message.chat.id, tap.sender.id, tap.press.number
        if tap.press.text not in LANGUAGES:
            raise Denied(Denial.STALE_BUTTON)
        for_group = whose != Whose.OWN and not tap.in_private
        if for_group and not (is_admin := await self.inquiries.is_admin(chat_id, user_id)):
            raise Denied(Denial.ADMIN_UNKNOWN if is_admin is None else Denial.ADMINS_ONLY)
        await self.languages.choose(chat_id if for_group else user_id, tap.press.text)
        for table in self.tables.in_chat(chat_id) if for_group else self.tables.of_player(user_id):
            self.presenter.present(table)
        for cup in self.cups.in_chat(chat_id) if for_group else ():
            self.cup_presenter.present(cup)
        texts = self.languages.of(chat_id)
        if tap.in_private:
            revise(self.replies, tap, info.invitation(texts, self.username))
        elif whose == Whose.GREETED_CHAT:
            revise(self.replies, tap, info.greeting(texts))
        return toasts.toast(self.languages.of(user_id, chat_id)("toast-saved"))


@dataclass(frozen=True)
class CallMe:
    database: Database
    username: str

    @on_command("callme")
    async def ask(self, typed: Typed) -> Screen:
        await self._note(typed)
        return info.will_call(typed.texts, self.username)

    @on_tap(Op.CALL_ME)
    async def ask_by_button(self, tap: Tap) -> Toast:
        await self._note(tap)
        return Toast(url=info.call_me_link(tap.texts, self.username))

    async def _note(self, request: Request) -> None:
        if not request.group_id:
            raise Denied(Denial.GROUPS_ONLY)
        await self.database.write([members.add_summons(request.group_id, request.sender.known.id)])
