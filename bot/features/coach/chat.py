"""«Разбор» in the chat. It is sent to the private chat, so a tap in a group leads there."""

from dataclasses import dataclass, field

from bot.features.coach.commands import Review
from bot.features.coach.review import review_screen
from bot.features.parts import Parts
from bot.platform.computers.players import ComputerPlayers
from bot.platform.tasks import Tasks
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.requests import Tap, Typed, on_link
from bot.ui.languages import Languages
from bot.ui.narration.narrator import Narrator
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, start_link
from kozel_core.computer.levels import has_master


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    chat.routes.add(
        Reviews(shared.computers, shared.languages, chat.replies, shared.tasks, chat.username)
    )


@dataclass(frozen=True)
class Reviews:
    computers: ComputerPlayers
    languages: Languages
    replies: Replies
    tasks: Tasks
    username: str
    _reviewing: set[tuple[int, int, int]] = field(default_factory=set)  # user, match, deal

    @handles(Review)
    async def review(self, tap: Tap, command: Review) -> Toast:
        if not tap.in_private:
            return Toast(
                url=start_link(self.username, f"r{tap.subject_id:x}_{command.deal_number}")
            )
        await self._send(tap, command, tap.subject_id)
        return tap.say("reviewing")

    @on_link("r([0-9a-f]{1,15})_([0-9]{1,6})")
    async def review_linked(self, typed: Typed, match: str, deal: str) -> Screen | None:
        await self._send(typed, Review(int(deal)), int(match, 16))
        is_ready = self.computers.has_reviewed(int(match, 16), int(deal))
        return None if is_ready else Screen(typed.texts("toast-reviewing"))

    async def _send(self, request: Request, command: Review, match_id: int) -> None:
        table, user_id = await command.table_for(request, match_id), request.sender.id
        if (user_id, match_id, command.deal_number) not in self._reviewing:
            self._reviewing.add((user_id, match_id, command.deal_number))
            self.tasks.spawn(self._judge_and_send(user_id, table), f"table {match_id}: a review")

    async def _judge_and_send(self, user_id: int, table: Table) -> None:
        assert table.match
        try:
            is_judged = has_master(table.rules)
            mistakes = await self.computers.review(table.id, table.match) if is_judged else None
        finally:
            self._reviewing.discard((user_id, table.id, table.match.deal.number))
        texts = self.languages.of(user_id, table.place.chat_id)
        narrator = Narrator(texts, view_of(table, table.seats.find(user_id)))
        self.replies.reply(
            Place(user_id), review_screen(narrator, table.match.deal.hands, mistakes)
        )
