"""Taps that make a move or a signal, or lead up to one."""

from collections.abc import Sequence

from bot.tables import play, presence
from bot.tables.denials import Denial, Denied
from bot.telegram.handlers.tap import Tap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.hand_keys import Fingers
from kozel_core import Action, Card, Illegal, Malformed, Move, Reason, Refusal, Verb, parse_action
from kozel_core.model.questions import OfferKind

MOVE_OPS = (Op.ACT, Op.PALETTE, Op.SELECT, Op.UNSELECT, Op.CONFIRM, Op.ASK)


class MoveTap(Tap):
    async def move(self) -> Toast:
        tried: Sequence[Card] = ()
        try:
            if self.press.op is Op.ACT:
                written, _, offer = self.press.text.partition("/")
                action = parse_action(written)
                tried = action.cards if isinstance(action, Move) else ()
                return await self._act(action, offer)
            seat, _, rest = self.press.text.partition(" ")
            if not seat.isdigit():
                raise Denied(Denial.STALE_BUTTON)
            play.check_own_hand(self.table, self.user_id, self.press.number, int(seat))
            if self.press.op is Op.CONFIRM:
                return await self._confirm(int(seat))
            await self.change(lambda t: presence.come_back(t, self.user_id))
            match self.press.op:
                case Op.PALETTE:
                    return self._palette(int(seat), rest)
                case Op.ASK:
                    return await self._ask(parse_action(self.press.text) if rest else None)
                case _:
                    return self._select(Card.parse(rest))
        except Malformed:
            raise Denied(Denial.STALE_BUTTON) from None
        except Illegal as illegal:
            return toasts.refused(self.scene(), illegal.refusal, tried)

    @property
    def _fingers(self) -> Fingers:
        return self.desk.presenter.fingers(self.table, self.user_id)

    def _show(self, fingers: Fingers) -> None:
        self.desk.presenter.set_fingers(self.table, self.user_id, fingers)

    async def _act(self, action: Action, offer: str = "") -> Toast:
        before, table = await self.change(
            lambda t: play.act(t, self.user_id, self.press.number, action, offer)
        )
        if before and before.match is table.match:
            self.desk.double_taps.mark_unspent(self.query)
            return toasts.toast(self.texts("toast-came-back"), toasts.situation(self.scene()))
        if not isinstance(action, Move):
            self._show(self._fingers._replace(palette_open=False))
            return self.say("winked")
        # A hand in the group may be redrawn late or never, so there the toast shows the move.
        return Toast() if self.in_private else toasts.toast(toasts.situation(self.scene()))

    async def _confirm(self, seat: int) -> Toast:
        view = self.scene().view
        verb = Verb.LAY if view.questions.own is OfferKind.COMBINATION else Verb.PLAY
        return await self._act(Move(seat, verb, view.ranking.sort(self._fingers.selected)))

    def _select(self, card: Card) -> Toast:
        scene, selected = self.scene(), self._fingers.selected - {card}
        if not scene.rules.several_cards:
            raise Denied(Denial.STALE_BUTTON)
        if card not in scene.view.hand:
            raise Illegal(Refusal(Reason.NOT_IN_HAND, card=card))
        if self.press.op is Op.SELECT:
            trick = scene.view.trick
            one_is_wanted = scene.view.moves and trick and len(trick.plays[0].cards) == 1
            selected = frozenset({card}) if one_is_wanted else selected | {card}
        self._show(self._fingers._replace(selected=selected))
        cards = scene.cards(scene.view.ranking.sort(selected))
        return toasts.toast(self.texts("toast-selected", count=len(selected), cards=cards))

    async def _ask(self, call: Action | None) -> Toast:
        """The first tap of a call or a claim, or «Отмена»."""
        match = self.table.match_in_play()
        if call is None:
            self._show(self._fingers._replace(confirming=None))
            return Toast()
        if not isinstance(call, Move) or not call.optional:
            raise Denied(Denial.STALE_BUTTON)
        if refusal := match.refusal(call):
            raise Illegal(refusal)
        if match.deal.street.waiting:  # five seconds leave no time for a second tap
            return await self._act(call)
        self._show(self._fingers._replace(confirming=call.verb))
        self.desk.double_taps.mark_unspent(self.query)
        return self.say("confirm")

    def _palette(self, seat: int, state: str) -> Toast:
        if state not in ("open", "close"):
            raise Denied(Denial.STALE_BUTTON)
        if state == "open" and (refusal := self.table.match_in_play().wink_refusal(seat)):
            raise Illegal(refusal)
        self._show(self._fingers._replace(palette_open=state == "open"))
        return Toast()
