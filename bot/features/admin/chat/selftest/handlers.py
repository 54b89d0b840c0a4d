"""Handles /selftest, and the taps and the command that a running test asks its operator for."""

from dataclasses import dataclass, field

from aiogram.types import Message

from bot.features.admin.chat.selftest.findings import Circumstances, Finding, Question, report
from bot.features.admin.chat.selftest.prober import Prober
from bot.features.admin.chat.selftest.run import Run, Stage, with_button
from bot.features.admin.commands import AdminDenial, SelfTestTap
from bot.settings import TELEGRAM_HOST
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Place
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.priority import Priority
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from bot.ui.shared import Shared

REPORT_SECONDS = 600


@dataclass(frozen=True)
class SelfTests:
    shared: Shared
    chat: ChatFrontEnd
    _runs: dict[int, Run] = field(default_factory=dict)  # by group

    @on_command(Slash("selftest", 1, lasting=True, for_operators=True))
    async def offer(self, typed: Typed) -> Screen:
        if typed.in_private:
            return Screen(typed.texts("selftest-in-a-group"))
        self._check_is_free(typed.chat_id)
        texts = typed.texts
        return with_button(texts("selftest-offer"), texts("button-selftest"), Stage.BEGIN)

    @handles(SelfTestTap)
    async def on_button(self, tap: Tap, command: SelfTestTap) -> Toast | None:
        if command.step == Stage.BEGIN:
            place = await self.chat.places.of_tap(tap)
            self._check_is_free(tap.chat_id)
            window = Window(tap.sender.id, tap.query.id)
            prober = Prober(self.chat.gate, tap.chat_id)
            run = Run(prober, tap.texts, place, tap.message.message_id, window)
            self._runs[tap.chat_id] = run
            tap.tasks.spawn(self._carry_out(run, tap), "a self-test")
            return None
        own = self._runs.get(tap.chat_id)
        asked = own and next((f for s, f in own.taps.items() if s == command.step), None)
        if not asked or asked.done():
            raise Denied(Denial.STALE_BUTTON)
        asked.set_result(tap.query)
        return Toast()

    async def is_awaited(self, message: Message) -> bool:
        run, sender = self._runs.get(message.chat.id), message.from_user
        is_asking = run and run.command and not run.command.done()
        return bool(run and is_asking and sender and sender.id == run.window.user_id)

    async def receive(self, message: Message) -> None:
        if (command := self._runs[message.chat.id].command) and not command.done():
            command.set_result(message)

    def _check_is_free(self, chat_id: int) -> None:
        if chat_id in self._runs:
            raise Denied(AdminDenial.SELFTEST_RUNNING)
        tables = self.shared.service.tables.in_chat(chat_id)
        if any(table.is_running or table.fixture for table in tables):
            raise Denied(AdminDenial.SELFTEST_IN_PLAY)

    async def _carry_out(self, run: Run, tap: Tap) -> None:
        chat, gate = tap.message.chat, self.chat.gate
        try:
            is_admin = await Inquiries(gate).is_admin(chat.id, gate.bot_id)
            findings = await run.findings(is_admin=bool(is_admin))
        finally:
            del self._runs[chat.id]
        if (counted := findings.get(Question.EPHEMERAL_COUNTS, Finding()).answer) is not None:
            gate.ephemeral.learn(counted=counted)
        kind = "forum" if chat.is_forum else chat.type
        is_own_server = self.shared.settings.bot_api_url.host != TELEGRAM_HOST
        around = Circumstances(kind, is_admin, is_own_server, gate.ephemeral.stated)
        screen = report(tap.texts, findings, around)
        for place in (run.place, Place(tap.sender.id)):
            if await self.chat.replies.tell(place, screen, Priority.SOON, REPORT_SECONDS):
                break
