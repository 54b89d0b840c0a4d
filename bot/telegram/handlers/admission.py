"""Stops, before any handler, what comes from the banned or from a group that is not allowed."""

import logging
from contextlib import suppress

from aiogram.types import Chat, Message, Update, User

from bot.platform.throttle import Throttle
from bot.tables.denials import Denial, Denied
from bot.tables.venue import is_private
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.places import topic_of
from bot.telegram.handlers.requests import ChatRoutes
from bot.ui.narration.answers import denial_text
from bot.ui.screens import Screen, decode, toast
from bot.ui.shared import Shared

log = logging.getLogger(__name__)

REFUSALS_A_MINUTE = 1 / 60  # This limit on each chat keeps the refused from using up sends.


class Admission:
    def __init__(
        self, shared: Shared, replies: Replies, routes: ChatRoutes, bot_id: int, username: str
    ) -> None:
        self._service, self._languages = shared.service, shared.languages
        self._replies, self._bot_id = replies, bot_id
        names = [s.name for s in routes.slashes(for_operators=False) if s.for_the_banned]
        self._allowed = {f"/{name}{to}" for name in names for to in ("", f"@{username.lower()}")}
        self._refusals = Throttle(REFUSALS_A_MINUTE)

    def admits(self, update: Update, user: User | None, chat: Chat | None) -> bool:
        """Return whether the update may be handled. If it may not, tell its sender why."""
        if not (denial := self._denial(update, user, chat)):
            return True
        if query := update.callback_query:
            texts = self._languages.of(query.from_user.id, chat.id if chat else None)
            self._replies.answer(query.id, toast(denial_text(texts, denial)))
        elif update.message:
            self._refuse(update.message, denial)
        return False

    def _denial(self, update: Update, user: User | None, chat: Chat | None) -> Denial | None:
        access, message = self._service.access, update.message
        if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
            return None
        if chat and not is_private(chat.id):
            if chat.id in access.banned:
                return Denial.GROUP_BANNED
            if not access.allows_group(chat.id) and not self._service.has_play_in(chat.id):
                return Denial.PRIVATE_BOT
        sender = (message and message.sender_chat) or user
        is_banned = sender is not None and sender.id in access.banned
        return Denial.BANNED if is_banned and self._is_refused_to_the_banned(update) else None

    def _is_refused_to_the_banned(self, update: Update) -> bool:
        """Say whether a ban stops this. It does not stop /forget, or news about a group."""
        if query := update.callback_query:
            with suppress(Denied):
                return not decode(query.data or "")[1].is_open_to_the_banned
            return True
        if not (message := update.message):
            return False
        if is_private(message.chat.id):
            return (message.text or "").lower().strip() not in self._allowed
        return _is_command(message)

    def _refuse(self, message: Message, denial: Denial) -> None:
        chat_id, sender = message.chat.id, message.from_user
        is_invited = any(member.id == self._bot_id for member in message.new_chat_members or ())
        is_asked = denial is not Denial.BANNED and (is_invited or _is_command(message))
        if not is_private(chat_id) and not is_asked:
            return
        is_operator = sender is not None and sender.id in self._service.access.operators
        if not self._refusals.allows(chat_id) and not is_operator:
            return
        texts = self._languages.of(chat_id)
        said = denial_text(texts, denial)
        if denial is Denial.PRIVATE_BOT:
            log.info("chat %d is not in ALLOWED_CHATS", chat_id)
            said = texts("group-not-allowed", id=str(chat_id))
        self._replies.reply(topic_of(message), Screen(said))


def _is_command(message: Message) -> bool:
    return (message.text or message.caption or "").lstrip().startswith("/")
