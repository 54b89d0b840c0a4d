"""Hints and lessons in practice, and «Разбор», which works while the match is on record."""

from dataclasses import dataclass, field

from bot.computers.players import ComputerPlayers
from bot.league import archive
from bot.runtime.tasks import Tasks
from bot.storage.database import Database
from bot.tables import commands
from bot.tables.denials import Denial, Denied
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.requests import Tap
from bot.telegram.handlers.routing import on_tap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, review_link
from bot.telegram.screens.review import review
from bot.telegram.screens.scene import Scene
from bot.ui.languages import Languages
from kozel_core import Reason, Refusal
from kozel_core.computer.levels import has_master


@dataclass(frozen=True)
class Advice:
    computers: ComputerPlayers
    database: Database
    languages: Languages
    replies: Replies
    tasks: Tasks
    username: str
    _reviewing: set[tuple[int, int, int]] = field(default_factory=set)  # user, match, deal

    @on_tap(Op.HINT)
    async def hint(self, tap: Tap) -> Toast | None:
        table, seat = tap.table, tap.seat
        table.match_in_play()
        if not table.is_solo:
            raise Denied(Denial.NO_HINTS)
        scene = tap.scene()
        if scene.view.turn != seat:
            return toasts.refused(scene, Refusal(Reason.NOT_YOUR_TURN))

        async def answer() -> None:
            hint = await self.computers.hint(scene.view, (table.id, table.decision))
            self.replies.answer(tap.query.id, toasts.hint(scene, hint))

        self.tasks.spawn(answer(), f"table {table.id}: a hint")
        return None

    @on_tap(Op.LESSONS)
    async def switch_lessons(self, tap: Tap) -> Toast:
        await tap.submit(commands.SwitchLessons(on=bool(tap.press.number)))
        return tap.say("lessons-on" if tap.press.number else "lessons-off")

    @on_tap(Op.REVIEW)
    async def review(self, tap: Tap) -> Toast:
        """It is sent to the private chat, so a tap in a group leads there."""
        deal = tap.press.table_id, tap.press.number
        if tap.in_private:
            await self.send_review(tap.sender.id, *deal)
            return tap.say("reviewing")
        await self._reviewable(tap.sender.id, *deal)
        return Toast(url=review_link(self.username, *deal))

    async def send_review(self, user_id: int, match_id: int, number: int) -> bool:
        """Returns whether it will come at once."""
        table = await self._reviewable(user_id, match_id, number)
        if (user_id, match_id, number) not in self._reviewing:
            self._reviewing.add((user_id, match_id, number))
            self.tasks.spawn(self._judge_and_send(user_id, table), f"table {match_id}: a review")
        return self.computers.has_reviewed(match_id, number)

    async def _reviewable(self, user_id: int, match_id: int, number: int) -> Table:
        table = await archive.table_after_deal(self.database, match_id, number, user_id)
        if not has_master(table.rules):
            raise Denied(Denial.STALE_BUTTON)
        return table

    async def _judge_and_send(self, user_id: int, table: Table) -> None:
        assert table.match
        try:
            mistakes = await self.computers.review(table.id, table.match)
        finally:
            self._reviewing.discard((user_id, table.id, table.match.deal.number))
        texts = self.languages.of(user_id, table.place.chat_id)
        scene = Scene(texts, view_of(table, table.seats.find(user_id)))
        self.replies.reply(Place(user_id), review(scene, table.match.deal.hands, mistakes))
