"""What happens to a chat: the bot is added or muted, people leave, topics close, it migrates."""

from aiogram import Bot
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated, Message

from bot.storage import members
from bot.telegram.handlers.club import Club
from bot.telegram.handlers.desk import Desk, person_of
from bot.telegram.handlers.places import topic_of
from bot.telegram.screens import info


async def on_own_status(change: ChatMemberUpdated, desk: Desk) -> None:
    if change.chat.type not in ("group", "supergroup"):
        return
    old, new = change.old_chat_member, change.new_chat_member
    tables = desk.tables.in_chat(change.chat.id)
    if _is_out(new):
        desk.greeter.removed(change.chat.id)
        for table in tables:
            await desk.recovery.place_gone(table.id, change.from_user.id)
    elif isinstance(new, ChatMemberRestricted) and not new.can_send_messages:
        for table in tables:
            await desk.recovery.muted(table.id)
    elif tables:
        for table in tables:
            desk.presenter.present(table)
    elif _is_out(old) and change.chat.type == "group":
        desk.greeter.greet(change.chat.id)
    elif _is_out(old):
        desk.greeter.joined(change.chat.id)


async def on_other_message(message: Message, desk: Desk, bot: Bot) -> None:
    place, tables, sender = topic_of(message), desk.tables, message.from_user
    if message.migrate_to_chat_id:
        await desk.recovery.migrated(place.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await desk.recovery.migrated(message.migrate_from_chat_id, place.chat_id)
    elif any(member.id == bot.id for member in message.new_chat_members or ()):
        desk.greeter.greet(place.chat_id)
    elif title := message.new_chat_title:
        desk.database.note(("title", place.chat_id), members.rename_chat(place.chat_id, title))
    elif gone := message.left_chat_member:
        desk.database.note(
            ("summons", place.chat_id, gone.id), members.drop_summons(place.chat_id, gone.id)
        )
        for table in tables.in_chat(place.chat_id):
            await desk.recovery.member_left(table.id, gone.id, sender.id if sender else None)
    elif message.forum_topic_closed and (here := tables.at(place)):
        await desk.recovery.muted(here.id)
    elif message.forum_topic_reopened and (here := tables.at(place)):
        desk.presenter.present(here)
    elif place.is_private and sender and desk.throttle.allows(sender.id):
        club = Club(desk, desk.languages.of(sender.id), place, person_of(sender))
        playing = tables.of_player(sender.id)
        reply = await club.help() if playing else info.invitation(club.texts, desk.username)
        desk.replies.reply(place, reply)


def _is_out(member: ChatMemberUnion) -> bool:
    is_outsider = isinstance(member, ChatMemberRestricted) and not member.is_member
    return is_outsider or member.status in ("left", "kicked")
