"""What happens to a chat: the bot is added or muted, people leave, topics close, it migrates."""

from dataclasses import dataclass

from aiogram import Bot
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated, Message

from bot.services.live_cups import LiveCups
from bot.services.live_tables import LiveTables
from bot.storage import members
from bot.storage.database import Database
from bot.telegram.following import Following
from bot.telegram.greeter import Greeter
from bot.telegram.handlers.places import topic_of
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatRecovery


@dataclass(frozen=True)
class Chats:
    tables: LiveTables
    cups: LiveCups
    following: Following
    recovery: ChatRecovery
    presenter: Presenter
    greeter: Greeter
    database: Database

    async def on_own_status(self, change: ChatMemberUpdated) -> None:
        if change.chat.type not in ("group", "supergroup"):
            return
        old, new = change.old_chat_member, change.new_chat_member
        tables = self.tables.in_chat(change.chat.id)
        if _is_out(new):
            self.greeter.removed(change.chat.id)
            for cup in self.cups.in_chat(change.chat.id):
                await self.recovery.cup_lost_its_place(cup.id)
            for table in tables:
                await self.recovery.place_gone(table.id, change.from_user.id)
        elif isinstance(new, ChatMemberRestricted) and not new.can_send_messages:
            for table in tables:
                await self.recovery.muted(table.id)
        elif tables:
            for table in tables:
                self.presenter.present(table)
        elif _is_out(old) and change.chat.type == "group":
            self.greeter.greet(change.chat.id)
        elif _is_out(old):
            self.greeter.joined(change.chat.id)

    async def on_other_message(self, message: Message, bot: Bot) -> None:
        place, tables, sender = topic_of(message), self.tables, message.from_user
        if message.migrate_to_chat_id:
            await self.recovery.migrated(place.chat_id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            await self.recovery.migrated(message.migrate_from_chat_id, place.chat_id)
        elif any(member.id == bot.id for member in message.new_chat_members or ()):
            self.greeter.greet(place.chat_id)
        elif title := message.new_chat_title:
            self.database.note(("title", place.chat_id), members.rename_chat(place.chat_id, title))
        elif gone := message.left_chat_member:
            self.database.note(
                ("summons", place.chat_id, gone.id), members.drop_summons(place.chat_id, gone.id)
            )
            for cup in self.cups.in_chat(place.chat_id):
                await self.recovery.entrant_left(cup.id, gone.id)
            for table in tables.in_chat(place.chat_id):
                await self.recovery.member_left(table.id, gone.id, sender.id if sender else None)
        elif message.forum_topic_closed:
            for table in tables.all_at(place):
                await self.recovery.muted(table.id)
        elif message.forum_topic_reopened:
            for table in tables.all_at(place):
                self.presenter.present(table)
        elif message.message_id and tables.in_chat(place.chat_id):
            self.following.saw(place.chat_id, message.message_id, is_talk=bool(message.text))


def _is_out(member: ChatMemberUnion) -> bool:
    is_outsider = isinstance(member, ChatMemberRestricted) and not member.is_member
    return is_outsider or member.status in ("left", "kicked")
