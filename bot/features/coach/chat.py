"""«Разбор» in the chat: a finished deal with all hands open, and the plays that cost most."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.features.coach.advice import counts_line, last_word, mistake_line
from bot.features.coach.commands import Review
from bot.features.parts import Parts
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Tap, Typed, on_link
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, start_link
from bot.ui.shared import Shared
from bot.ui.wording.texts import paragraphs
from kozel_core import Card
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Mistake, worth_telling
from kozel_core.model.pack import Refill


def install(parts: Parts) -> None:
    parts.chat.routes.add(Reviews(parts.shared, parts.chat))


@dataclass(frozen=True)
class Reviews:
    """Sends reviews to the private chat, so a tap in a group leads there by a link."""

    shared: Shared
    chat: ChatFrontEnd
    _reviewing: set[tuple[int, int, int]] = field(default_factory=set)  # user, match, deal

    @handles(Review)
    async def review(self, tap: Tap, command: Review) -> Toast:
        if not tap.in_private:
            payload = f"r{tap.subject_id:x}_{command.deal_number}"
            return Toast(url=start_link(self.chat.username, payload))
        await self._send(tap, command, tap.subject_id)
        return tap.say("reviewing")

    @on_link("r([0-9a-f]{1,15})_([0-9]{1,6})")
    async def review_linked(self, typed: Typed, match: str, deal: str) -> Screen | None:
        await self._send(typed, Review(int(deal)), int(match, 16))
        is_ready = self.shared.computers.has_reviewed(int(match, 16), int(deal))
        return None if is_ready else Screen(typed.texts("toast-reviewing"))

    async def _send(self, request: Request, command: Review, match_id: int) -> None:
        table, user_id = await command.table_for(request, match_id), request.sender.id
        if (user_id, match_id, command.deal_number) not in self._reviewing:
            self._reviewing.add((user_id, match_id, command.deal_number))
            sending = self._judge_and_send(user_id, table)
            self.shared.tasks.spawn(sending, f"table {match_id}: a review")

    async def _judge_and_send(self, user_id: int, table: Table) -> None:
        assert table.match
        try:
            computers, is_judged = self.shared.computers, has_master(table.rules)
            mistakes = await computers.review(table.id, table.match) if is_judged else None
        finally:
            self._reviewing.discard((user_id, table.id, table.match.deal.number))
        texts = self.shared.languages.of(user_id, table.place.chat_id)
        narrator = Narrator(texts, view_of(table, table.seats.find(user_id)))
        screen = review_screen(narrator, table.match.deal.hands, mistakes)
        self.chat.replies.reply(Place(user_id), screen)


def review_screen(
    narrator: Narrator, left: Sequence[Sequence[Card]], mistakes: list[Mistake] | None
) -> Screen:
    """Draw the review. `left` is each seat's unplayed cards; `mistakes` is None if unjudged."""
    texts, view, rules = narrator.texts, narrator.view, narrator.rules
    assert view.result
    plays = [play for trick in view.all_tricks for play in trick.plays]
    hands = []
    has_stock = rules.dealing.refill is not Refill.NONE  # then a hand is only what was left of it
    for seat in rules.clockwise_from(view.opener):
        played = [card for play in plays if play.seat == seat for card in play.cards]
        if cards := view.ranking.sort([*left[seat], *([] if has_stock else played)]):
            hands.append(f"{narrator.player(seat)}: {narrator.cards(cards)}")
    tricks = [
        texts(
            "review-trick" if trick in view.tricks else "review-open-trick",
            number=number,
            plays=narrator.plays(trick),
            taker=narrator.player(trick.winner),
            points=trick.points,
        )
        for number, trick in enumerate(view.all_tricks, start=1)
    ]
    told = [mistake_line(narrator, mistake) for mistake in worth_telling(mistakes or (), view.seat)]
    details = paragraphs(
        [texts("review-details")],
        [] if has_stock else hands,
        tricks,
        [texts("review-left"), *hands] if has_stock and hands else [],
    )
    text = paragraphs(
        [texts("review-title", deal=view.number), counts_line(narrator, mistakes)],
        [texts("review-mistakes"), *told] if told else [],
        [last_word(narrator, mistakes)],
        [outcome(narrator, view.result), f"<blockquote expandable>{details}</blockquote>"],
    )
    return Screen(text, only_for=narrator.audience)
