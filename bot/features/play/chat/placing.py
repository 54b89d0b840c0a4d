"""Keeps each hand within reach: at the end of a private chat, or posted again in a group."""

import asyncio

from bot.tables.table import Table
from bot.tables.venue import Place, is_private
from bot.telegram import keys
from bot.telegram.delivery.slot import Invitation
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.keys import Kind
from bot.telegram.reports import turn_key
from bot.ui.screens import Screen
from bot.ui.shared import Shared


class HandPlacing:
    def __init__(self, shared: Shared, chat: ChatFrontEnd) -> None:
        self.tables, self.attention = shared.service.tables, shared.attention
        self.board, self.gate, self.presenter = chat.board, chat.gate, chat.presenter
        self.activity, self.languages = chat.activity, shared.languages
        self._timers = shared.timers

    def on_posted(self, key: ScreenKey, place: Place) -> None:
        if not is_private(place.chat_id):
            if key.kind == Kind.GROUP_HAND:
                self.activity.posted(place.chat_id, key.user_id)
            elif message_id := self.board.message_id(key):
                self.activity.saw(place.chat_id, message_id)
        elif key.kind not in keys.PASSING:
            self._mark_hands_pushed_up(place.chat_id, except_id=key.table_id)

    def on_replied(self, place: Place) -> None:
        """Post a hand that is on turn again, below a reply that has pushed it up the chat."""
        for table in self._mark_hands_pushed_up(place.chat_id) if is_private(place.chat_id) else ():
            self.presenter.present(table)

    def redraw(self, table: Table, seat: int) -> None:
        self.board.doubt(keys.hand_key(table, seat))
        self.presenter.present(table)

    def is_slow(self, chat_id: int) -> bool:
        """Return whether hands shown in this group have to share its allowance."""
        return self.gate.ephemeral.counts_in(chat_id)

    def lags(self, table: Table, seat: int) -> bool:
        """Return whether this hand is redrawn promptly only when its turn comes."""
        is_in_group = not table.seats.at(seat).hand_in_private
        return self.gate.is_short or (is_in_group and self.is_slow(table.place.chat_id))

    def is_behind(self, table: Table, seat: int) -> bool:
        """Return whether this hand lags, and has a change that is yet to be sent."""
        return self.lags(table, seat) and not self.board.is_current(keys.hand_key(table, seat))

    def is_untold(self, table: Table, seat: int) -> bool:
        """Return whether this seat is waited for, and its hand has had no call to say so yet."""
        if table.moves_by_itself:
            return False
        is_on_turn = turn_key(table, self.board) == keys.hand_key(table, seat)
        return is_on_turn and self.is_behind(table, seat) and not self._timers.has_begun(table)

    def has_hand(self, table: Table, seat: int) -> bool:
        return keys.hand_key(table, seat) in self.board

    def post_in_group(self, table: Table, user_id: int, query_id: str) -> asyncio.Future[bool]:
        """Post the hand in the group, for the one who tapped. Resolves to whether it was sent."""
        texts = self.languages.of(user_id, table.place.chat_id)
        invitation = Invitation(query_id, Screen(texts("hand-opening")))
        self.board.invite(keys.group_hand_key(table, user_id), table.place, invitation)
        self.presenter.present(table)
        return invitation.sent

    def follow_in_group(self, table: Table) -> None:
        """Post the hand of the player on turn again, if it has scrolled out of the group's view."""
        turn = table.match_in_play().turn if table.is_running else None
        chat_id = table.place.chat_id
        if turn is None or table.moves_by_itself or self.is_slow(chat_id):
            return
        key = keys.hand_key(table, turn)
        if key.user_id in self.attention.at(table):
            return
        if (
            key.kind == Kind.GROUP_HAND
            and self.board.is_posted(key)
            and self.gate.server_has_ephemeral
        ):
            placeholder = Screen(self.languages.of(key.user_id, chat_id)("hand-opening"))
            if invitation := self.activity.invitation(chat_id, key.user_id, placeholder):
                self.board.invite(key, table.place, invitation)

    def _mark_hands_pushed_up(self, user_id: int, except_id: int = 0) -> list[Table]:
        tables = [t for t in self.tables.of_player(user_id) if t.is_in_play and t.id != except_id]
        for table in tables:
            if table.seats.at(seat := table.seats.number_of(user_id)).hand_in_private:
                self.board.bury(keys.hand_key(table, seat))
        return tables
