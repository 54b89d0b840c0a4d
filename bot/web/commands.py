"""Carries out a page's commands, each once, however often it comes."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable

from bot.platform.storage import receipts
from bot.platform.storage.receipts import PAGE_PREFIX, RECEIPTS_KEPT, Receipt
from bot.tables.command import Actor, Step
from bot.tables.denials import Denial, Denied
from bot.ui.requests import Routes, excuse, handles
from bot.ui.screens import Toast, decode, toast
from bot.ui.shared import Shared
from bot.web.drawing.screens import as_a_notice
from bot.web.places import GoToTable
from bot.web.press import Lead, PagePress
from bot.web.reader import Reader
from bot.web.wire import Answer, Given

_LATE = (Denial.OLD_DEAL, Denial.NO_TABLE)  # The chat's wording of these names its own buttons.
_Handler = Callable[[PagePress], Awaitable[Toast]]


def answer(frame: Given, said: Toast, lead: Lead) -> Answer:
    """Return the answer to a command. The page shows its effect, so it tells only what is new."""
    text = as_a_notice(said.text) if said.is_news or said.alert or not said.is_done else ""
    cards = [str(card) for card in said.cards]
    drawn = Answer(type="answer", id=frame.id, done=said.is_done, text=text, cards=cards)
    if said.url:
        drawn["link"], drawn["prepared"] = said.url, lead.prepared
    return drawn


class PageCommands:
    def __init__(self, shared: Shared, routes: Routes) -> None:
        self._shared, self._service, self._routes = shared, shared.service, routes
        # The receipts are kept with the oldest first, each with the table that it led to.
        self._done: dict[str, int | None] = {}
        routes.add(self)

    async def load(self) -> None:
        latest = await receipts.latest_receipts(self._service.database, of_page=True)
        self._done |= dict.fromkeys(latest)

    @handles(GoToTable)
    async def go_to_table(self, press: PagePress, _: GoToTable) -> Toast:
        press.lead.table_id = press.subject_id
        return Toast()

    async def carry_out(
        self,
        reader: Reader,
        frame: Given,
        handler: _Handler | None = None,
        *,
        is_redraw: bool = False,
    ) -> tuple[Toast, Lead]:
        """Carry out the frame's command, or else run that handler, and say where it leads.

        The work outlives its socket: a commit cut short would leave memory behind the disk.
        """
        work = self._carry_out(reader, frame, handler, is_redraw=is_redraw)
        return await asyncio.shield(self._shared.tasks.spawn(work, "a page's command"))

    async def _carry_out(
        self, reader: Reader, frame: Given, handler: _Handler | None, *, is_redraw: bool
    ) -> tuple[Toast, Lead]:
        person, page, languages = reader.person, reader.page, self._shared.languages
        receipt = _receipt(person.id, frame)
        if receipt.text in self._done:
            return Toast(), Lead(table_id=self._done[receipt.text])
        subject_id, sender, texts = 0, Actor(person.id, person, person.id), languages.of(person.id)
        try:
            subject_id, command = decode(frame.command)
            if page and page.table.id == subject_id:
                sender, texts = page.actor, languages.of(person.id, page.table.place.chat_id)
            elif isinstance(command, Step) and not self._sits_at(subject_id, person.id):
                raise Denied(Denial.NO_TABLE)
            request = sender, person.id, texts, receipt, self._service, subject_id
            press = PagePress(*request, reader, frame, self._done, languages, is_redraw)
            press = await press.within(frame.group)
            said = await (handler(press) if handler else self._routes.carry_out(press, command))
        except Exception as error:
            is_late = isinstance(error, Denied) and error.denial in _LATE
            why = texts("page-late") if is_late else excuse(texts, error, f"table {subject_id}")
            return toast(why, is_done=False), Lead()
        if receipt.stored:
            self._remember(receipt, press.lead.table_id)
        return said or Toast(), press.lead

    def _sits_at(self, table_id: int, user_id: int) -> bool:
        """A player's command may be sent again after they have gone to another place."""
        return self._service.tables.get(table_id).has_player(user_id)

    def _remember(self, receipt: Receipt, led_to: int | None) -> None:
        self._done[receipt.text] = led_to
        if len(self._done) >= RECEIPTS_KEPT + 1000:
            for old in list(self._done)[:-RECEIPTS_KEPT]:
                del self._done[old]
            dropping = receipts.drop_old_receipts(of_page=True)
            self._service.database.note("old page receipts", dropping)


def _receipt(user_id: int, frame: Given) -> Receipt:
    """Return a command's receipt. It is hashed, so it keeps nothing of someone forgotten."""
    named = f"{user_id} {frame.id}".encode()
    return Receipt(PAGE_PREFIX + hashlib.blake2b(named, digest_size=12).hexdigest())
