"""/name, which gives a company a name."""

from dataclasses import dataclass

from bot.features.lobby import companies
from bot.features.lobby.commands import NameCompany, Retitle
from bot.platform.storage.database import Statement
from bot.platform.storage.memos import Memos
from bot.tables.command import A_FRONT_END
from bot.tables.denials import Denial, Denied
from bot.tables.service.committer import Batch
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.narration import names
from bot.ui.narration.narrator import chat_name
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, one_a_row

QUESTION_SECONDS = 600


@dataclass(frozen=True)
class Naming:
    memos: Memos  # A name is too long for a button, so it waits here for the answer.

    @on_command(Slash("name", 105, in_groups=False))
    async def name(self, typed: Typed) -> Screen:
        texts, user_id = typed.texts, typed.sender.id
        if not typed.in_private or not (own := companies.of_person(typed.service, user_id)):
            return Screen(texts("name-no-company"))
        if not (title := names.typed_title(typed.argument)):
            return Screen(texts("name-how"))
        if len(own) == 1:
            return await _retitle(typed, own[0].id, title)
        self._take_pending(user_id)
        self.memos.keep(_memo(user_id) + title, QUESTION_SECONDS, at_once=True)
        answers = (Choice(c.label(texts, "👥", user_id), NameCompany(c.id)) for c in own)
        return Screen(texts("name-which", name=chat_name(texts, title)), one_a_row(answers))

    @handles(NameCompany)
    async def answer(self, tap: Tap, command: NameCompany) -> Toast:
        if not (title := self._take_pending(tap.sender.id)):
            raise Denied(Denial.STALE_BUTTON)
        tap.revise(await _retitle(tap, command.company_id, title))
        return Toast()

    def _take_pending(self, user_id: int) -> str:
        titles = self.memos.endings_of(_memo(user_id))
        for title in titles:
            self.memos.drop(_memo(user_id) + title)
        return "".join(titles[-1:])


def _memo(user_id: int) -> str:
    return f"user {user_id} is naming a company: "


async def _retitle(request: Request, company_id: int, title: str) -> Screen:
    batch = Batch(also=[Statement("UPDATE chats SET title = ? WHERE id = ?", (title, company_id))])
    submit = request.service.submit_everywhere
    await submit(company_id, Retitle(title), A_FRONT_END, batch, request.receipt)
    return Screen(request.texts("name-given", name=chat_name(request.texts, title)))
