"""What happens to a chat: the bot is added or muted, people leave, topics close, it migrates."""

from aiogram.types import ChatMemberRestricted, ChatMemberUpdated, Message

from bot.handlers.desk import Desk
from bot.screens import info
from bot.storage import members
from bot.storage.receipts import Receipt
from bot.values import Place, Screen

_OUT = ("left", "kicked")


def place_of(message: Message) -> Place:
    # A reply in an ordinary supergroup has a thread id too, but no table of its own.
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


async def on_own_status(change: ChatMemberUpdated, desk: Desk) -> None:
    if change.chat.type not in ("group", "supergroup"):
        return
    old, new = change.old_chat_member, change.new_chat_member
    tables = desk.tables.in_chat(change.chat.id)
    if new.status in _OUT or (isinstance(new, ChatMemberRestricted) and not new.is_member):
        for table in tables:
            await desk.mishaps.place_gone(table.id)
    elif isinstance(new, ChatMemberRestricted) and not new.can_send_messages:
        for table in tables:
            await desk.mishaps.muted(table.id)
    elif tables:
        for table in tables:
            desk.presenter.present(table)
    elif old.status in _OUT:
        texts = desk.languages.of(change.chat.id)
        desk.replies.reply(Place(change.chat.id), Screen(texts("greeting")))


async def on_other_message(message: Message, desk: Desk, receipt: Receipt) -> None:
    place, tables = place_of(message), desk.tables
    if message.migrate_to_chat_id:
        await desk.mishaps.migrated(place.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await desk.mishaps.migrated(message.migrate_from_chat_id, place.chat_id)
    elif gone := message.left_chat_member:
        desk.database.note(
            ("summons", place.chat_id, gone.id), members.drop_summons(place.chat_id, gone.id)
        )
        for table in tables.in_chat(place.chat_id):
            await desk.mishaps.member_left(table.id, gone.id, receipt)
    elif message.forum_topic_closed and (here := tables.at(place)):
        await desk.mishaps.muted(here.id)
    elif message.forum_topic_reopened and (here := tables.at(place)):
        desk.presenter.present(here)
    elif place.is_private and desk.throttle.allows(place.chat_id):
        playing, texts = tables.of_player(place.chat_id), desk.languages.of(place.chat_id)
        reply = Screen(texts("help")) if playing else info.invitation(texts, desk.username)
        desk.replies.reply(place, reply)
