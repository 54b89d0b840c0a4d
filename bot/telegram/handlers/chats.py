"""What happens to a chat: the bot is added or muted, people leave, topics close, it migrates."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from aiogram import Bot
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated, Message

from bot.platform.storage.database import Statement
from bot.tables.reports import MemberGone, PlaceGone
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.places import topic_of
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatEvents, ChatRecovery
from bot.ui.shared import Shared

ONE_DEPARTURE = timedelta(seconds=10)  # the most by which the dates of its two updates differ
DEPARTURES_REMEMBERED = 1000


class _Departure(NamedTuple):
    chat_id: int
    user_id: int
    removed_by: int | None
    date: datetime
    is_from_message: bool  # rather than from a `chat_member` update


@dataclass(frozen=True)
class Chats:
    shared: Shared
    activity: GroupActivity
    recovery: ChatRecovery
    presenter: Presenter
    events: ChatEvents
    # Only one of the two updates has told of these so far. They are kept by chat and user.
    _departures: dict[tuple[int, int], _Departure] = field(default_factory=dict)

    async def on_own_status(self, change: ChatMemberUpdated) -> None:
        if change.chat.type not in ("group", "supergroup"):
            return
        old, new = change.old_chat_member, change.new_chat_member
        tables = self.shared.service.tables.in_chat(change.chat.id)
        if _is_out(new):
            self.events.bot_removed.emit(change.chat.id)
            await self.recovery.report_to_chat(change.chat.id, PlaceGone(change.from_user.id))
        elif isinstance(new, ChatMemberRestricted) and not new.can_send_messages:
            for table in tables:
                await self.recovery.muted(table.id)
        elif tables:
            for table in tables:
                self.presenter.present(table)
        elif _is_out(old) and change.chat.type == "group":
            self.events.bot_added.emit(change.chat.id)
        elif _is_out(old):
            self.events.bot_added_or_upgraded.emit(change.chat.id)

    async def on_member_status(self, change: ChatMemberUpdated) -> None:
        """Report a departure. Only an admin is told this way, but the message may never come."""
        old, new = change.old_chat_member, change.new_chat_member
        if _is_out(new) and not _is_out(old):
            who = change.chat.id, new.user.id, change.from_user.id
            await self._report(_Departure(*who, change.date, is_from_message=False))

    async def on_other_message(self, message: Message, bot: Bot) -> None:
        place, tables, sender = topic_of(message), self.shared.service.tables, message.from_user
        if message.migrate_to_chat_id:
            await self.recovery.migrated(place.chat_id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            await self.recovery.migrated(message.migrate_from_chat_id, place.chat_id)
        elif any(member.id == bot.id for member in message.new_chat_members or ()):
            self.events.bot_added.emit(place.chat_id)
        elif title := message.new_chat_title:
            renaming = Statement("UPDATE chats SET title = ? WHERE id = ?", (title, place.chat_id))
            self.shared.database.note(("title", place.chat_id), renaming)
        elif gone := message.left_chat_member:
            who = place.chat_id, gone.id, sender.id if sender else None
            await self._report(_Departure(*who, message.date, is_from_message=True))
        elif message.forum_topic_closed:
            for table in tables.all_at(place):
                await self.recovery.muted(table.id)
        elif message.forum_topic_reopened:
            for table in tables.all_at(place):
                self.presenter.present(table)
        elif message.message_id and tables.in_chat(place.chat_id):
            self.activity.saw(place.chat_id, message.message_id, is_talk=bool(message.text))

    async def _report(self, departure: _Departure) -> None:
        if self._is_repeat(departure):
            return
        chat_id, user_id = departure.chat_id, departure.user_id
        self.events.member_left.emit(chat_id, user_id)
        await self.recovery.report_to_chat(chat_id, MemberGone(user_id, departure.removed_by))

    def _is_repeat(self, departure: _Departure) -> bool:
        """Say whether the other kind of update has told of it. The person may be back by now."""
        subject = departure.chat_id, departure.user_id
        told = self._departures.pop(subject, None)
        is_other_kind = told and told.is_from_message != departure.is_from_message
        if told and is_other_kind and abs(told.date - departure.date) <= ONE_DEPARTURE:
            return True
        self._departures[subject] = departure
        if len(self._departures) > DEPARTURES_REMEMBERED:
            del self._departures[next(iter(self._departures))]
        return False


def _is_out(member: ChatMemberUnion) -> bool:
    is_outsider = isinstance(member, ChatMemberRestricted) and not member.is_member
    return is_outsider or member.status in ("left", "kicked")
