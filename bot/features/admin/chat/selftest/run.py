"""Runs one self-test, from the operator's first tap until its last message is deleted."""

import asyncio
from contextlib import suppress
from enum import IntEnum
from typing import Any, TypeVar

from aiogram.methods import AnswerCallbackQuery, TelegramMethod
from aiogram.types import CallbackQuery, Message

from bot.features.admin.chat.selftest import limits
from bot.features.admin.chat.selftest.findings import Finding, Findings, Question
from bot.features.admin.chat.selftest.prober import Outcome, Prober
from bot.features.admin.commands import SelfTestTap
from bot.platform.tasks import now
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.persist import ANSWER_SECONDS
from bot.ui.screens import Choice, Screen
from bot.ui.wording.markup import SHORT_LENGTH
from bot.ui.wording.texts import Texts

PATIENCE_SECONDS = 40  # for each thing that the operator is asked to do

_Done = TypeVar("_Done")


class Stage(IntEnum):
    BEGIN = 1
    SEEN = 2
    EDIT_SEEN = 3


def with_button(text: str, label: str, step: Stage) -> Screen:
    return Screen(text, ((Choice(label, SelfTestTap(step)),),))


class Run:
    def __init__(
        self, prober: Prober, texts: Texts, place: Place, message_id: int, window: Window
    ) -> None:
        """Prepare a run from a tap: `message_id` is the tapped message, and `window` the tap."""
        self._prober = prober
        self._texts = texts
        self._message_id = message_id
        self._began = now()
        self._to_delete: list[int] = []  # the ids of ephemeral messages
        self._found: Findings = {}
        self.place, self.window = place, window
        self.taps = {own: asyncio.Future[CallbackQuery]() for own in (Stage.SEEN, Stage.EDIT_SEEN)}
        self.command: asyncio.Future[Message] | None = None  # once it has been asked for

    async def findings(self, *, is_admin: bool) -> Findings:
        ephemeral_id = await self._send_first_ephemeral()
        if ephemeral_id is not None:
            await self._try_the_window()
            await self._try_edits(ephemeral_id)
            await self._try_a_command()
            await self._delete_samples()
            await self._try_many_edits(ephemeral_id)
        await self._try_the_limits()
        if ephemeral_id is not None:
            await self._try_a_late_edit(ephemeral_id)
            self._to_delete.append(ephemeral_id)
            await self._delete_samples()
        await self._prober.call(methods.delete(self.place, None, self._message_id))
        for question in (Question.SECOND_SEND, Question.SEND_AFTER_ANSWER, Question.SECOND_ANSWER):
            if is_admin:  # an admin may send ephemeral messages at any time
                self._found.pop(question, None)
        return self._found

    async def _send_first_ephemeral(self) -> int | None:
        screen = with_button(self._texts("selftest-see"), self._texts("button-seen"), Stage.SEEN)
        outcome = await self._prober.call(methods.send_ephemeral(self.place, screen, self.window))
        own: int | None = outcome.reply and outcome.reply.ephemeral_message_id
        self._found[Question.EPHEMERAL] = outcome.finding
        if own is None:
            await self._answer_the_tap()
            if outcome.reply:  # an old server has posted it for all to see
                self._found[Question.EPHEMERAL] = Finding(False)
                await self._prober.call(methods.delete(self.place, None, outcome.reply.message_id))
        return own

    async def _try_the_window(self) -> None:
        second = await self._try_send(Question.SECOND_SEND, self.window, self._began)
        if not second.reply:  # then the rest would be refused for that same reason
            await self._answer_the_tap()
            return
        await self._delete_samples()
        long = await self._try_send(Question.LONG_SEND, self.window, self._began, self._long_screen)
        await self._answer_the_tap()
        last = await self._try_send(Question.SEND_AFTER_ANSWER, self.window, self._began)
        if next_sent := long.reply or last.reply:
            is_reused = next_sent.ephemeral_message_id == second.reply.ephemeral_message_id
            self._found[Question.ID_REUSED] = Finding(is_reused)
        await self._delete_samples()

    async def _try_edits(self, ephemeral_id: int) -> None:
        if seen := await _awaited(self.taps[Stage.SEEN]):
            self._found[Question.ARRIVES] = Finding(True)
            if self.place.thread_id and isinstance(seen.message, Message):
                self._found[Question.NAMES_TOPIC] = Finding(bool(seen.message.message_thread_id))
        texts = self._texts
        screen = with_button(texts("selftest-see-edit"), texts("button-seen"), Stage.EDIT_SEEN)
        edited = await self._prober.call(self._edit(ephemeral_id, screen))
        if edited.fault:
            self._found[Question.EDIT_ARRIVES] = edited.finding
            return
        if seen and await _awaited(self.taps[Stage.EDIT_SEEN]):
            self._found[Question.EDIT_ARRIVES] = Finding(True)
        long = await self._prober.call(self._edit(ephemeral_id, self._long_screen))
        short = await self._prober.call(self._edit(ephemeral_id, Screen(texts("selftest-sample"))))
        if not short.fault:  # otherwise the long edit may have failed for another reason
            self._found[Question.LONG_EDIT] = long.finding

    async def _try_a_command(self) -> None:
        self.command = asyncio.Future()
        await self._prober.call(self._edit(None, Screen(self._texts("selftest-send-command"))))
        if not (command := await _awaited(self.command)):
            return
        command_id, began = command.ephemeral_message_id, now()
        self._found[Question.COMMAND] = Finding(command_id is not None)
        if command_id is not None:
            window = Window(self.window.user_id, command_id=command_id)
            if (await self._try_send(Question.FIRST_ANSWER, window, began)).reply:
                await self._try_send(Question.SECOND_ANSWER, window, began)

    async def _try_many_edits(self, ephemeral_id: int) -> None:
        await self._prober.wait_as_told()
        await self._prober.call(self._edit(None, Screen(self._texts("selftest-waiting"))))
        self._found[Question.EPHEMERAL_COUNTS] = await limits.ephemeral_calls_count(
            self._prober, lambda number: self._edit(ephemeral_id, self._progress(number))
        )

    async def _try_the_limits(self) -> None:
        await self._prober.wait_as_told()
        spare = await self._prober.call(methods.send(self.place, self._progress(0)))
        if not spare.reply:
            self._found[Question.MINUTE_LIMITED] = Finding(None, spare.finding.detail)
            return
        deletion = methods.delete(self.place, None, spare.reply.message_id)
        await self._prober.let_the_minute_pass()
        self._found |= await limits.public_limits(
            self._prober, lambda number: self._edit(None, self._progress(number)), deletion
        )
        await self._prober.let_the_minute_pass()
        if self._found.get(Question.DELETIONS_COUNT, Finding()).answer is not False:
            await self._prober.call(deletion)

    async def _try_a_late_edit(self, ephemeral_id: int) -> None:
        edit = self._edit(ephemeral_id, Screen(self._texts("selftest-sample")))
        answer, said = (await self._prober.call(edit)).finding
        age = f"{now() - self._began:.0f} s"
        self._found[Question.LATE_EDIT] = Finding(answer, f"{age}; {said}" if said else age)

    async def _try_send(
        self, question: Question, window: Window, opened_at: float, screen: Screen | None = None
    ) -> Outcome:
        screen = screen or Screen(self._texts("selftest-sample"))
        outcome = await self._prober.call(methods.send_ephemeral(self.place, screen, window))
        if outcome.reply:
            self._to_delete.append(outcome.reply.ephemeral_message_id)
        if outcome.reply or now() - opened_at < ANSWER_SECONDS:  # a late refusal proves nothing
            self._found[question] = outcome.finding
        return outcome

    async def _answer_the_tap(self) -> None:
        assert self.window.query_id
        await self._prober.call(AnswerCallbackQuery(callback_query_id=self.window.query_id), 0)

    async def _delete_samples(self) -> None:
        while self._to_delete:
            deletion = methods.delete(self.place, self.window.user_id, self._to_delete.pop())
            await self._prober.call(deletion)

    def _edit(self, ephemeral_id: int | None, screen: Screen) -> TelegramMethod[Any]:
        """Return the call that edits that ephemeral message or, given None, the public one."""
        if ephemeral_id is None:
            return methods.edit(self.place, None, self._message_id, screen)
        return methods.edit(self.place, self.window.user_id, ephemeral_id, screen)

    def _progress(self, number: int) -> Screen:
        return Screen(self._texts("selftest-progress", number=number + 1))

    @property
    def _long_screen(self) -> Screen:
        return Screen(f"{self._texts('selftest-sample')}\n{'·' * SHORT_LENGTH}")


async def _awaited(action: asyncio.Future[_Done]) -> _Done | None:
    with suppress(TimeoutError):
        return await asyncio.wait_for(action, PATIENCE_SECONDS)
    return None
