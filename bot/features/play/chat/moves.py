"""Taps on a hand: those that make a move, a signal or a remark, and those that lead up to one."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import Any

from bot.features.play.chat.commands import (
    BeginCall,
    OnHand,
    PlaySelected,
    SelectCard,
    ShowRemarks,
    ShowSignals,
    UnselectCard,
)
from bot.features.play.chat.drafts import Drafts
from bot.features.play.chat.hands import Hands
from bot.features.play.chat.screens.parts import refused, situation
from bot.features.play.commands import Act, ComeBack, check_own_hand
from bot.features.play.handlers import Playing
from bot.features.play.talking import MuteRemarks, SayRemark
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.telegram.delivery.priority import Priority
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.requests import Tap
from bot.telegram.presenter import Presenter
from bot.ui.narration.narrator import cards_text
from bot.ui.requests import handles
from bot.ui.screens import Toast, toast
from kozel_core import (
    Card,
    Illegal,
    Malformed,
    Move,
    Reason,
    Refusal,
    Signal,
    Verb,
    Wink,
    parse_action,
)
from kozel_core.model.questions import OfferKind
from kozel_core.rules.signals import ABOUT_LED_SUIT


@dataclass(frozen=True)
class Moves:
    presenter: Presenter
    drafts: Drafts
    hands: Hands
    double_taps: DoubleTaps

    @handles(Act, SelectCard, UnselectCard, PlaySelected, BeginCall, ShowSignals)
    async def move(self, tap: Tap, command: Act | OnHand) -> Toast | None:
        action = command.action if isinstance(command, Act) else None
        move = action if isinstance(action, Move) else None
        decides = isinstance(command, SelectCard | PlaySelected) or (move and not move.optional)
        is_overtaken = decides and _is_overtaken(tap.table, tap.sender.id, command)
        if is_overtaken or _is_away_with_an_old_deals_hand(tap, command):
            return await self._only_come_back(tap)
        try:
            if isinstance(command, Act):
                answer = await self._act(tap, command)
            else:
                answer = await self._lead_up(tap, command)
        except Malformed:
            raise Denied(Denial.STALE_BUTTON) from None
        except Illegal as illegal:
            answer = refused(tap.own_narrator(), illegal.refusal, move.cards if move else ())
            is_gone = illegal.refusal.reason is Reason.NOT_IN_HAND
            if is_gone and self.hands.placing.is_behind(tap.table, tap.seat):
                answer = self._hurry_the_hand(tap)
        return self.hands.answer_from_hand(tap, answer)

    @handles(ShowRemarks)
    async def unfold_remarks(self, tap: Tap, command: ShowRemarks) -> Toast:
        await tap.submit(ComeBack())
        self._show(tap, remarks_open=command.state == "open", palette_open=False)
        return Toast()

    @handles(SayRemark, MuteRemarks)
    async def talk(self, tap: Tap, command: SayRemark | MuteRemarks) -> Toast:
        answer = await (
            Playing().remark(tap, command) if isinstance(command, SayRemark) else tap.give(command)
        )
        self._show(tap, remarks_open=False, palette_open=False)
        return answer

    def _hurry_the_hand(self, tap: Tap) -> Toast:
        """Answer a tap on a card that only a lagging hand still shows."""
        self.presenter.present(tap.table, [tap.seat], alone=True)
        return toast(tap.texts("toast-hand-is-coming"), situation(tap.own_narrator()))

    def _warning_of_an_old_hand(self, tap: Tap, command: Act | OnHand) -> Toast | None:
        """Hold back a tap on a hand that may still show an earlier trick or deal.

        A mark can be taken off again, so it is the move that «Ходить» makes which is held back.
        """
        table, placing = tap.table, self.hands.placing
        # Someone who has missed a move must be brought back by this tap, so it is not held back.
        if not placing.is_behind(table, tap.seat) or table.seats.at(tap.seat).misses:
            return None
        if command.deal_number != table.decision[0]:
            return self._hurry_the_hand(tap)
        narrator, action = tap.own_narrator(), command.action if isinstance(command, Act) else None
        signal = action.signal if isinstance(action, Wink) else None
        tricks = narrator.view.all_tricks
        if signal in ABOUT_LED_SUIT and tricks:
            is_taken = not narrator.view.trick
            taken = is_taken and tap.texts("toast-last-trick", plays=narrator.plays(tricks[-1]))
            return self._warn_once(tap, ("lead", len(tricks)), taken or situation(narrator))
        is_unseen = _may_be_made(action, narrator.view.hand) and placing.is_untold(table, tap.seat)
        if signal is Signal.MY_TRICK or is_unseen:
            has_marks = is_unseen and self.drafts.of(table, tap.sender.id).selected
            marks = self._marks(tap) if has_marks else ""
            return self._warn_once(tap, table.decision, situation(narrator), marks)
        return None

    def _warn_once(self, tap: Tap, about: Hashable, *unseen: str) -> Toast | None:
        """Tell what the hand does not show yet. A second tap is then taken as meant."""
        if self.drafts.of(tap.table, tap.sender.id).warned_about == about:
            return None
        self.drafts.change(tap.table, tap.sender.id, warned_about=about)
        self.double_taps.mark_unspent(tap.query)
        return toast(tap.texts("toast-hand-is-old"), *unseen)

    async def _only_come_back(self, tap: Tap) -> Toast | None:
        tap.table.match_in_play()
        before, table = await tap.submit(ComeBack())
        self._show(tap, selected=frozenset())
        if before and before.seats.at(tap.seat).misses:
            return self.hands.answer_from_hand(tap, self._came_back(tap))
        # They are back already and still see the old hand, so its edit may have been lost.
        return self.hands.answer_with_a_fresh_hand(tap, table, self._came_back(tap))

    def _came_back(self, tap: Tap) -> Toast:
        self.double_taps.mark_unspent(tap.query)
        return toast(tap.texts("toast-came-back"), situation(tap.own_narrator()))

    async def _lead_up(self, tap: Tap, command: OnHand) -> Toast:
        if warning := self._warning_of_an_old_hand(tap, command):
            return warning
        check_own_hand(tap.table, tap.sender.id, command.deal_number, command.seat)
        if isinstance(command, PlaySelected):
            view = tap.table.match_in_play().view(tap.seat)
            verb = Verb.LAY if view.questions.own is OfferKind.COMBINATION else Verb.PLAY
            cards = view.ranking.sort(self.drafts.of(tap.table, tap.sender.id).selected)
            return await self._act(tap, Act(command.deal_number, Move(tap.seat, verb, cards)))
        await tap.submit(ComeBack())
        if isinstance(command, SelectCard):
            return self._select(tap, command)
        if isinstance(command, BeginCall):
            return await self._begin_call(tap, command)
        return self._unfold_signals(tap, command.detail)

    async def _act(self, tap: Tap, command: Act) -> Toast:
        warning = None

        def needs_no_warning() -> bool:
            """Ask under the table's lock, since a move that is being stored may pass the turn."""
            nonlocal warning
            warning = self._warning_of_an_old_hand(tap, command)
            return not warning

        before, table = await tap.service.submit(
            tap.subject_id, command, tap.sender, tap.receipt, if_still=needs_no_warning
        )
        if warning:
            return warning
        if before and before.match is table.match:
            return self._came_back(tap)
        if not isinstance(command.action, Move):
            self._show(tap, palette_open=False)
            return tap.say("winked")
        placing = self.hands.placing
        is_short = placing.gate.is_short
        if table.closed or (tap.in_private and not is_short):
            return Toast()
        # The hand may be redrawn late, or in a group never, so the toast shows the move.
        said = situation(tap.own_narrator())
        if not said and placing.lags(table, tap.seat):
            said = tap.texts("toast-move-made")
        if is_short and table.is_running and table.match_in_play().turn not in (None, tap.seat):
            return toast(said, tap.texts("toast-hand-lags"))
        return toast(said)

    def _select(self, tap: Tap, command: SelectCard) -> Toast:
        view, card = tap.table.match_in_play().view(tap.seat), Card.parse(command.detail)
        selected = self.drafts.of(tap.table, tap.sender.id).selected - {card}
        if not view.rules.several_cards:
            raise Denied(Denial.STALE_BUTTON)
        if card not in view.hand:
            raise Illegal(Refusal(Reason.NOT_IN_HAND, card=card))
        is_taken_off = isinstance(command, UnselectCard)
        if self.hands.placing.is_behind(tap.table, tap.seat):  # Its marks are not drawn yet.
            is_taken_off = card in self.drafts.of(tap.table, tap.sender.id).selected
        if not is_taken_off:
            one_is_wanted = view.moves and view.trick and len(view.trick.plays[0].cards) == 1
            selected = frozenset({card}) if one_is_wanted else selected | {card}
        if lags := self.hands.placing.lags(tap.table, tap.seat):
            self.double_taps.mark_unspent(tap.query)  # A second tap would undo this one.
        self._show(tap, Priority.MARK if lags else Priority.BLOCKING, selected=selected)
        return toast(self._marks(tap))

    def _marks(self, tap: Tap) -> str:
        selected = self.drafts.of(tap.table, tap.sender.id).selected
        cards = cards_text(tap.texts, tap.table.match_in_play().deal.ranking.sort(selected))
        return tap.texts("toast-selected", count=len(selected), cards=cards)

    async def _begin_call(self, tap: Tap, command: BeginCall) -> Toast:
        if not command.detail:
            self._show(tap, confirming=None)
            return Toast()
        match, call = tap.table.match_in_play(), parse_action(f"{command.seat} {command.detail}")
        if not isinstance(call, Move) or not call.optional:
            raise Denied(Denial.STALE_BUTTON)
        if refusal := match.refusal(call):
            raise Illegal(refusal)
        if match.deal.street.waiting:  # five seconds leave no time for a second tap
            return await self._act(tap, Act(command.deal_number, call))
        self._show(tap, confirming=call.verb)
        self.double_taps.mark_unspent(tap.query)
        return tap.say("confirm")

    def _unfold_signals(self, tap: Tap, state: str) -> Toast:
        if state not in ("open", "close"):
            raise Denied(Denial.STALE_BUTTON)
        if state == "open" and (refusal := tap.table.match_in_play().wink_refusal(tap.seat)):
            raise Illegal(refusal)
        self._show(tap, palette_open=state == "open", remarks_open=False)
        return Toast()

    def _show(self, tap: Tap, at_most: Priority = Priority.BLOCKING, **fields: Any) -> None:
        self.drafts.change(tap.table, tap.sender.id, **fields)
        self.presenter.present(tap.table, [tap.seat], at_most, alone=True)


def _may_be_made(action: Move | Wink | None, hand: Collection[Card]) -> bool:
    """Leave out calls, and moves that will be refused at once, which must not use up a warning."""
    if not isinstance(action, Move) or action.optional:
        return False
    lacks_cards = action.verb in (Verb.PLAY, Verb.LAY) and not action.cards
    return not lacks_cards and all(card in hand for card in action.cards)


def _is_away_with_an_old_deals_hand(tap: Tap, command: Act | OnHand) -> bool:
    """An `Act` is left out, since the table itself brings its sender back."""
    if isinstance(command, Act) or command.deal_number == tap.table.decision[0]:
        return False
    return bool(tap.table.seats.at(tap.seat).misses)


def _is_overtaken(table: Table, user_id: int, command: Act | OnHand) -> bool:
    """Return whether a move has been made for this player since the tapped hand was drawn.

    A tap on such a hand was meant for a decision that has gone, and must not answer the next.
    """
    seat = table.seats.at(table.seats.number_of(user_id))
    return table.decision[0] == command.deal_number and command.moves_missed < seat.moves_missed
