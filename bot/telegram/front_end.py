"""Builds the chat front end, which features then add their screens and handlers to."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.filters import Command
from aiogram.types import Message, TelegramObject, Update, User

from bot.platform.storage.memos import Memos
from bot.platform.throttle import Throttle
from bot.settings import Settings
from bot.tables.service.names import keep_name
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.ephemeral import EphemeralCost
from bot.telegram.delivery.gate import RateGate, Rates
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.replies import Replies
from bot.telegram.descriptions import set_descriptions
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.admission import Admission
from bot.telegram.handlers.chats import Chats
from bot.telegram.handlers.commands import Commands, OperatorsOnly
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.ephemeral import Ephemerals
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import ChatRoutes, person_of
from bot.telegram.handlers.strays import Strays
from bot.telegram.handlers.taps import Taps
from bot.telegram.intake.inbox import Inbox
from bot.telegram.menus import Menus
from bot.telegram.missed_upgrades import MissedUpgrades
from bot.telegram.page_links import PageLinks
from bot.telegram.panels import Panels
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatEvents, ChatRecovery
from bot.telegram.repeated_calls import RepeatedCalls
from bot.telegram.reposts import Reposts
from bot.ui.shared import Shared


def gate_for(bot: Bot, settings: Settings, memos: Memos) -> RateGate:
    rates = Rates(
        settings.group_messages_per_minute,
        settings.private_messages_per_minute,
        settings.total_messages_per_second,
    )
    return RateGate(bot, rates, EphemeralCost(settings.ephemeral_calls, memos), memos)


class ChatFrontEnd:
    def __init__(self, shared: Shared, gate: RateGate, me: User) -> None:
        self._shared = shared
        service, tasks = shared.service, shared.tasks
        self.gate, self.username = gate, me.username or ""
        url = shared.settings.page_for_buttons
        self.page_links = PageLinks(url, self.username, bool(me.has_main_web_app)) if url else None
        self.board = MessageBoard(gate, shared.database, shared.memos, tasks, self._people_at)
        self.replies, self.inquiries = Replies(gate, tasks), Inquiries(gate)
        self.places = Places(service.tables, self.inquiries)
        self.ephemerals = Ephemerals(self.replies, self.places)
        self.activity, self.double_taps, self.events = GroupActivity(), DoubleTaps(), ChatEvents()
        self.panels = Panels(service)  # It must hear of a change before the presenter does.
        self.presenter = Presenter(shared, self.board)
        self.reposts = Reposts(service.tables, shared.attention, self.board, self.presenter, tasks)
        self.panels.changed.subscribe(lambda table: self.presenter.present(table, [None]))
        RepeatedCalls(service, self.presenter, tasks)
        # Twice as many requests as a person's own chat can be shown the effect of.
        self.throttle = Throttle(2 * shared.settings.private_messages_per_minute)
        self.routes = ChatRoutes(shared.routes)
        self.routes.add(self.panels, self.ephemerals)

    def inbox(self, bot: Bot) -> Inbox:
        """Build the way in for updates, from the routes that features have added by now."""
        shared, routes, replies = self._shared, self.routes, self.replies
        recovery = ChatRecovery(shared, self.board, self.events)
        strays = Strays(self.board, self.gate.copies, replies)
        taps = Taps(
            shared, routes, replies, self.throttle, self.double_taps, strays, self.ephemerals
        )
        commands = Commands(shared, routes, self.ephemerals, self.throttle, self.activity)
        chats = Chats(shared, self.activity, recovery, self.presenter, self.events)
        upgrades = MissedUpgrades(shared, self.inquiries, recovery)
        admission = Admission(shared, replies, routes, bot.id, self.username)
        # Filters here must be coroutines: aiogram runs plain ones, `F` included, in threads, and
        # updates would then reach a table's lock out of order.
        root = Dispatcher(disable_fsm=True)
        root.update.outer_middleware(partial(self._before_handlers, upgrades, admission))
        root.callback_query.register(taps.receive)
        registrations = [*routes.before_commands]
        operators_only = OperatorsOnly(shared.settings.operator_ids).admits
        for is_theirs, filters in ((False, ()), (True, (operators_only,))):
            if names := [slash.name for slash in routes.slashes(for_operators=is_theirs)]:
                is_named = Command(*names, ignore_case=True)
                registrations.append((commands.receive, is_named, *filters))
        for registration in (*registrations, *routes.after_commands, (chats.on_other_message,)):
            root.message.register(*registration)
        root.my_chat_member.register(chats.on_own_status)
        root.chat_member.register(chats.on_member_status)
        return Inbox(bot, root, shared.database, taps.answer_again)

    def register_menus(self) -> None:
        """Tell Telegram the bot's commands and descriptions, in the background."""
        Menus(self._shared, self.routes, self.gate).register()
        self._shared.tasks.spawn(set_descriptions(self._shared, self.gate), "the descriptions")

    def _people_at(self, table_id: int) -> list[int]:
        """Return the people whose shares a table's messages in a group are charged to."""
        table = self._shared.service.tables.find(table_id)
        return ([s.person.id for _, s in table.seats.players()] or [table.host]) if table else []

    async def _before_handlers(
        self,
        upgrades: MissedUpgrades,
        admission: Admission,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        update: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        """Note what an update says of its chat and its sender, and pass it on if it is admitted."""
        assert isinstance(update, Update)
        user, chat = data.get("event_from_user"), data.get("event_chat")
        message = update.callback_query.message if update.callback_query else update.message
        if isinstance(message, Message) and message.chat.type == "private":
            topic_id = message.message_thread_id if message.is_topic_message else None
            self.gate.threads.seen_in(message.chat.id, topic_id)
        if chat and chat.type == "supergroup":
            await upgrades.check(chat, user)
        if not admission.admits(update, user, chat):
            return None
        if user:  # Telegram tells of a new name or language in no other way.
            self._shared.languages.note_app(user.id, user.language_code)
            await keep_name(self._shared.service, person_of(user))
        return await handler(update, data)
