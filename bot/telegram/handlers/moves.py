"""Taps that make a move or a signal, or lead up to one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.tables import commands, moves
from bot.tables.denials import Denial, Denied
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.hands import Hands
from bot.telegram.handlers.requests import Tap
from bot.telegram.handlers.routing import on_tap
from bot.telegram.messages import Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, unstamped
from bot.telegram.screens.hand_keys import Draft
from kozel_core import Action, Card, Illegal, Malformed, Move, Reason, Refusal, Verb, parse_action
from kozel_core.model.questions import OfferKind

_WITH_CARDS = (Op.SELECT, Op.UNSELECT, Op.CONFIRM)


@dataclass(frozen=True)
class Moves:
    presenter: Presenter
    hands: Hands
    double_taps: DoubleTaps

    @on_tap(Op.ACT, Op.PALETTE, Op.SELECT, Op.UNSELECT, Op.CONFIRM, Op.ASK)
    async def move(self, tap: Tap) -> Toast | None:
        tried: Sequence[Card] = ()
        press, moves_missed = unstamped(tap.press)
        tap = tap if press == tap.press else replace(tap, press=press)
        try:
            written, _, offer = press.text.partition("/")
            action = parse_action(written) if press.op is Op.ACT else None
            decides = press.op in _WITH_CARDS or (isinstance(action, Move) and not action.optional)
            if decides and moves.is_overtaken(tap.table, tap.sender.id, press.number, moves_missed):
                return await self._only_come_back(tap)
            tried = action.cards if isinstance(action, Move) else ()
            toast = await (self._act(tap, action, offer) if action else self._lead_up(tap))
        except Malformed:
            raise Denied(Denial.STALE_BUTTON) from None
        except Illegal as illegal:
            toast = toasts.refused(tap.scene(), illegal.refusal, tried)
        return self.hands.answer_from_hand(tap, toast)

    async def _only_come_back(self, tap: Tap) -> Toast | None:
        tap.table.match_in_play()
        before, table = await tap.submit(commands.ComeBack())
        self._show(tap, self._draft(tap)._replace(selected=frozenset()))
        if before and before.seats.at(tap.seat).misses:
            return self.hands.answer_from_hand(tap, self._came_back(tap))
        # They are back already and still see the old hand, so its edit may have been lost.
        return self.hands.answer_with_a_fresh_hand(tap, table, self._came_back(tap))

    def _came_back(self, tap: Tap) -> Toast:
        self.double_taps.mark_unspent(tap.query)
        return toasts.toast(tap.texts("toast-came-back"), toasts.situation(tap.scene()))

    async def _lead_up(self, tap: Tap) -> Toast:
        seat, _, rest = tap.press.text.partition(" ")
        if not seat.isdigit():
            raise Denied(Denial.STALE_BUTTON)
        moves.check_own_hand(tap.table, tap.sender.id, tap.press.number, int(seat))
        if tap.press.op is Op.CONFIRM:
            return await self._confirm(tap)
        await tap.submit(commands.ComeBack())
        match tap.press.op:
            case Op.PALETTE:
                return self._palette(tap, rest)
            case Op.ASK:
                return await self._ask(tap, parse_action(tap.press.text) if rest else None)
            case _:
                return self._select(tap, Card.parse(rest))

    def _draft(self, tap: Tap) -> Draft:
        return self.presenter.draft(tap.table, tap.sender.id)

    def _show(self, tap: Tap, draft: Draft) -> None:
        self.presenter.set_draft(tap.table, tap.sender.id, draft)

    async def _act(self, tap: Tap, action: Action, offer: str = "") -> Toast:
        before, table = await tap.submit(commands.Act(tap.press.number, action, offer))
        if before and before.match is table.match:
            return self._came_back(tap)
        if not isinstance(action, Move):
            self._show(tap, self._draft(tap)._replace(palette_open=False))
            return tap.say("winked")
        # A hand in the group may be redrawn late or never, so there the toast shows the move.
        return (
            Toast()
            if tap.in_private or table.closed
            else toasts.toast(toasts.situation(tap.scene()))
        )

    async def _confirm(self, tap: Tap) -> Toast:
        view = tap.scene().view
        verb = Verb.LAY if view.questions.own is OfferKind.COMBINATION else Verb.PLAY
        cards = view.ranking.sort(self._draft(tap).selected)
        return await self._act(tap, Move(tap.seat, verb, cards))

    def _select(self, tap: Tap, card: Card) -> Toast:
        scene, selected = tap.scene(), self._draft(tap).selected - {card}
        if not scene.rules.several_cards:
            raise Denied(Denial.STALE_BUTTON)
        if card not in scene.view.hand:
            raise Illegal(Refusal(Reason.NOT_IN_HAND, card=card))
        if tap.press.op is Op.SELECT:
            trick = scene.view.trick
            one_is_wanted = scene.view.moves and trick and len(trick.plays[0].cards) == 1
            selected = frozenset({card}) if one_is_wanted else selected | {card}
        self._show(tap, self._draft(tap)._replace(selected=selected))
        cards = scene.cards(scene.view.ranking.sort(selected))
        return toasts.toast(tap.texts("toast-selected", count=len(selected), cards=cards))

    async def _ask(self, tap: Tap, call: Action | None) -> Toast:
        """The first tap of a call or a claim, or «Отмена»."""
        match = tap.table.match_in_play()
        if call is None:
            self._show(tap, self._draft(tap)._replace(confirming=None))
            return Toast()
        if not isinstance(call, Move) or not call.optional:
            raise Denied(Denial.STALE_BUTTON)
        if refusal := match.refusal(call):
            raise Illegal(refusal)
        if match.deal.street.waiting:  # five seconds leave no time for a second tap
            return await self._act(tap, call)
        self._show(tap, self._draft(tap)._replace(confirming=call.verb))
        self.double_taps.mark_unspent(tap.query)
        return tap.say("confirm")

    def _palette(self, tap: Tap, state: str) -> Toast:
        if state not in ("open", "close"):
            raise Denied(Denial.STALE_BUTTON)
        if state == "open" and (refusal := tap.table.match_in_play().wink_refusal(tap.seat)):
            raise Illegal(refusal)
        self._show(tap, self._draft(tap)._replace(palette_open=state == "open", remarks_open=False))
        return Toast()
