"""«Разбор» in the chat: a finished deal with all hands open, and the plays that cost most."""

from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.features.coach.advice import advice_line, counts_line, last_word, mistake_line
from bot.features.coach.again import play_again
from bot.features.coach.commands import PlayAgain, Review, ReviewMatch, table_for
from bot.features.coach.judge import Judge
from bot.features.coach.match_review import match_review
from bot.features.coach.storage import check_may_review_match
from bot.features.coach.views import find_better, whole_deal_again
from bot.features.parts import Parts
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Tap, Typed, on_link
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, one_a_row, start_link
from bot.ui.shared import Shared
from bot.ui.wording.texts import paragraphs
from kozel_core import Card
from kozel_core.computer.mistake import Mistake, mistakes_in, worth_telling
from kozel_core.model.pack import Refill

WHOLE_MATCH = 0  # in place of a deal's number


def install(parts: Parts, judge: Judge) -> None:
    parts.chat.routes.add(Reviews(parts.shared, parts.chat, judge))


@dataclass(frozen=True)
class Reviews:
    """Sends reviews to the private chat, so a tap in a group leads there by a link."""

    shared: Shared
    chat: ChatFrontEnd
    judge: Judge
    _reviewing: set[tuple[int, int, int]] = field(default_factory=set)  # user, match, deal

    @handles(Review, ReviewMatch)
    async def review(self, tap: Tap, command: Review | ReviewMatch) -> Toast:
        number = command.deal_number if isinstance(command, Review) else WHOLE_MATCH
        if not tap.in_private:
            return Toast(url=start_link(self.chat.username, f"r{tap.subject_id:x}_{number}"))
        if isinstance(command, Review):
            await self._send_deal(tap, tap.subject_id, number)
            return tap.say("reviewing")
        await self._send_match(tap, tap.subject_id)
        return tap.say("reviewing-match")

    @on_link("r([0-9a-f]{1,15})_([0-9]{1,6})")
    async def review_linked(self, typed: Typed, match: str, deal: str) -> Screen | None:
        if int(deal) == WHOLE_MATCH:
            is_ready = await self._send_match(typed, int(match, 16))
            return None if is_ready else Screen(typed.texts("toast-reviewing-match"))
        is_ready = await self._send_deal(typed, int(match, 16), int(deal))
        return None if is_ready else Screen(typed.texts("toast-reviewing"))

    @handles(PlayAgain)
    async def play_again(self, tap: Tap, command: PlayAgain) -> Toast:
        await play_again(tap, command, self.judge)
        return Toast()

    async def _send_deal(self, request: Request, match_id: int, number: int) -> bool:
        """Send a deal's review once it is judged. Return whether it has been already."""
        table, user_id = await table_for(request, match_id, number), request.sender.id
        is_ready = await self.judge.is_ready(table)
        self._send((user_id, match_id, number), self._deal_screen(user_id, table))
        return is_ready

    async def _send_match(self, request: Request, match_id: int) -> bool:
        async def screen() -> Screen:
            return match_review(texts, await self.judge.match(match_id), user_id)

        texts, user_id = request.texts, request.sender.id
        await check_may_review_match(self.shared.database, match_id, user_id)
        is_ready = await self.judge.has_judged(match_id)
        self._send((user_id, match_id, WHOLE_MATCH), screen())
        return is_ready

    def _send(self, key: tuple[int, int, int], screen: Coroutine[Any, Any, Screen]) -> None:
        """Send a screen when it is drawn, unless the same one is on its way."""

        async def send() -> None:
            try:
                self.chat.replies.reply(Place(key[0]), await screen)
            finally:
                self._reviewing.discard(key)

        if key in self._reviewing:
            screen.close()
        else:
            self._reviewing.add(key)
            self.shared.tasks.spawn(send(), f"table {key[1]}: a review")

    async def _deal_screen(self, user_id: int, table: Table) -> Screen:
        assert table.match
        assessments, seat = await self.judge.deal(table), table.seats.find(user_id)
        mistakes = None if assessments is None else mistakes_in(assessments)
        texts = self.shared.languages.of(user_id, table.place.chat_id)
        screen = review_screen(
            Narrator(texts, view_of(table, seat)), table.match.deal.hands, mistakes
        )
        own = (m for m in worth_telling(mistakes or (), seat) if m.played.seat == seat)
        ways = [
            *(find_better(texts, table, m) for m in own),
            whole_deal_again(texts, table, user_id),
        ]
        return replace(screen, keyboard=one_a_row(ways))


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
    worst = worth_telling(mistakes or (), view.seat)
    told = [word(narrator, mistake) for mistake in worst for word in (mistake_line, advice_line)]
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
