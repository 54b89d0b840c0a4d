"""Builds the chat front end, giving each of its parts only what it uses."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import chain
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.filters import Command
from aiogram.methods import TelegramMethod
from aiogram.types import Message, TelegramObject, Update, User

from bot.computers.players import ComputerPlayers
from bot.league.evenings import Evenings
from bot.league.scorekeeper import Scorekeeper
from bot.operating.stats import Statistics
from bot.runtime.tasks import Tasks
from bot.runtime.throttle import Throttle
from bot.settings import TELEGRAM_HOST, Settings
from bot.storage.database import Database
from bot.storage.memos import UNTIL_DROPPED, Memos
from bot.storage.screens import ScreenKey
from bot.tables.service.names import NameKeeper
from bot.tables.service.service import TableService
from bot.telegram.alerting import Alerting
from bot.telegram.announcer import Announcer
from bot.telegram.cup_presenter import CupPresenter
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.ephemeral import EphemeralCost
from bot.telegram.delivery.gate import RateGate, Rates
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.persist import persist
from bot.telegram.delivery.replies import Replies
from bot.telegram.descriptions import Descriptions
from bot.telegram.evening_presenter import EveningPresenter
from bot.telegram.greeter import Greeter
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.admission import Admission
from bot.telegram.handlers.advice import Advice
from bot.telegram.handlers.chats import Chats
from bot.telegram.handlers.chatter import Chatter, is_in_private
from bot.telegram.handlers.commands import (
    FILTER,
    OPERATORS_FILTER,
    Commands,
    menus,
    no_operators_menu,
    operators_menu,
)
from bot.telegram.handlers.cups import Cups
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.endings import Endings
from bot.telegram.handlers.forgetting import Forgetting
from bot.telegram.handlers.guide import Guide
from bot.telegram.handlers.hands import Hands
from bot.telegram.handlers.invitations import Invitations
from bot.telegram.handlers.lobbies import Lobbies
from bot.telegram.handlers.moves import Moves
from bot.telegram.handlers.operators import Operators, OperatorsOnly
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.preferences import CallMe, LanguageChoice
from bot.telegram.handlers.remarks import Remarks
from bot.telegram.handlers.requests import person_of
from bot.telegram.handlers.routing import command_routes, tap_routes
from bot.telegram.handlers.seating import Seating
from bot.telegram.handlers.selftests import SelfTests
from bot.telegram.handlers.standings import Standings
from bot.telegram.handlers.start import Start
from bot.telegram.handlers.strays import Strays
from bot.telegram.handlers.taps import Taps
from bot.telegram.intake.inbox import Inbox
from bot.telegram.missed_upgrades import MissedUpgrades
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatRecovery
from bot.telegram.repeated_calls import RepeatedCalls
from bot.telegram.screens.page_links import PageLinks
from bot.telegram.summoner import Summoner
from bot.ui.languages import Languages

MENU_PATIENCE_SECONDS = 600
HAS_OPERATORS_MENU = "has the operator's menu: "  # a memo, followed by a user's id


class ChatFrontEnd:
    def __init__(
        self,
        bot: Bot,
        me: User,
        settings: Settings,
        *,
        service: TableService,
        database: Database,
        languages: Languages,
        roster: NameKeeper,
        scorekeeper: Scorekeeper,
        evenings: Evenings,
        computers: ComputerPlayers,
        memos: Memos,
        statistics: Statistics,
        tasks: Tasks,
    ) -> None:
        self._languages, self._names, self._tasks = languages, roster, tasks
        self._memos = memos
        username, url = me.username or "", settings.page_for_buttons
        page = PageLinks(url, username, bool(me.has_main_web_app)) if url else None
        self._gate = gate = RateGate(
            bot, _rates(settings), EphemeralCost(settings.ephemeral_calls, memos), memos
        )
        self.board = board = MessageBoard(gate, database, memos, tasks)
        activity = GroupActivity()
        self._presenter = presenter = Presenter(
            service, board, gate, languages, activity, tasks, username, page
        )
        RepeatedCalls(service, presenter, tasks)
        self._cup_presenter = cup_presenter = CupPresenter(service, board, languages)
        self._evening_presenter = EveningPresenter(evenings, board, languages)
        replies, inquiries, tables = Replies(gate, tasks), Inquiries(gate), service.tables
        self.is_member = service.access.is_member = inquiries.is_member
        self._operators = operators = settings.operator_ids
        self.announcer = Announcer(service, database, languages, replies, tasks)
        self.alerting = Alerting(operators, languages, replies)
        greeter = Greeter(replies, languages, memos, tasks)
        recovery = ChatRecovery(service, board, scorekeeper, languages, greeter, tasks)
        summoner = Summoner(database, board, replies, languages, tasks)
        service.listeners += [presenter.on_change, summoner.on_change]
        service.attention.on_turned_away = presenter.take_over
        service.cup_listeners.append(cup_presenter.on_change)
        evenings.listeners.append(self._evening_presenter.present)
        board.on_settled, board.on_fault = self._on_settled, recovery.on_fault
        board.on_posted, replies.on_replied = presenter.on_posted, presenter.on_replied
        board.people_at = presenter.people_at

        places, double_taps = Places(tables, inquiries), DoubleTaps()
        hands = Hands(service, presenter, replies, tasks, activity, username)
        advice = Advice(computers, database, languages, replies, tasks, username)
        guide = Guide(service, places, replies, username)
        invitations = Invitations(service, database, presenter, hands, username)
        is_own_server = settings.bot_api_url.host != TELEGRAM_HOST
        selftests = SelfTests(
            service, gate, replies, places, tasks, bot_id=me.id, is_own_server=is_own_server
        )
        handlers = (
            *(hands, advice, guide, invitations, selftests),
            Operators(service, database, languages, statistics, self.announcer, gate, replies),
            Cups(service, database, scorekeeper, cup_presenter, places, inquiries),
            Remarks(presenter),
            Lobbies(service, presenter, places),
            Seating(service, inquiries),
            Moves(presenter, hands, double_taps),
            Endings(service, inquiries, presenter, replies),
            Start(service, hands, advice, invitations, languages, greeter, page),
            Standings(database, scorekeeper, languages, replies, service.now),
            LanguageChoice(
                languages,
                tables,
                service.cups,
                presenter,
                cup_presenter,
                inquiries,
                replies,
                username,
            ),
            CallMe(database, username),
            Forgetting(service, scorekeeper, languages, replies),
        )
        # Twice as many requests as a person's own chat can be shown the effect of.
        throttle = Throttle(2 * settings.private_messages_per_minute)
        strays = Strays(board, gate.copies, replies)
        taps = Taps(
            tap_routes(handlers), service, languages, replies, throttle, double_taps, strays
        )
        commands = Commands(
            command_routes(handlers), places, languages, replies, throttle, activity
        )
        chatter = Chatter(tables, guide, languages, replies, throttle)
        chats = Chats(tables, service.cups, activity, recovery, presenter, greeter, database)

        # Filters here must be coroutines: aiogram runs plain ones, `F` included, in threads, and
        # updates would then reach a table's lock out of order.
        root = Dispatcher(disable_fsm=True)
        root.update.outer_middleware(self._note_private_topic)
        root.update.outer_middleware(
            MissedUpgrades(
                database, memos, service.access, settings.allowed_chats, inquiries, recovery, tasks
            )
        )
        root.update.outer_middleware(Admission(service, languages, replies, username))
        root.update.outer_middleware(self._meet_sender)
        root.callback_query.register(taps.receive)
        root.message.register(selftests.receive, selftests.awaits, Command("help"))
        root.message.register(commands.receive, FILTER)
        root.message.register(commands.receive, OPERATORS_FILTER, OperatorsOnly(operators).admits)
        root.message.register(chatter.receive, is_in_private)
        root.message.register(chats.on_other_message)
        root.my_chat_member.register(chats.on_own_status)
        root.chat_member.register(chats.on_member_status)
        self.inbox = Inbox(bot, root, database, taps.answer_again)

    async def redraw_all(self) -> None:
        self._cup_presenter.redraw_all()
        await self._presenter.redraw()

    def _on_settled(self, key: ScreenKey) -> None:
        for presenter in (self._presenter, self._cup_presenter, self._evening_presenter):
            presenter.on_settled(key)

    def register_menus(self) -> None:
        """Tell Telegram the bot's commands and descriptions, in the background."""
        for_all = chain.from_iterable(map(menus, self._languages.catalogues.values()))
        former = set(map(int, self._memos.endings_of(HAS_OPERATORS_MENU))) - self._operators
        for work in chain(
            map(self._change_menu, for_all),
            map(self._give_operators_menu, self._operators),
            map(self._take_operators_menu, former),
        ):
            self._tasks.spawn(work, "the command menu")
        descriptions = Descriptions(self._gate, self._memos, self._languages.catalogues)
        self._tasks.spawn(descriptions.set_all(), "the descriptions")

    async def _give_operators_menu(self, user_id: int) -> None:
        if await self._change_menu(operators_menu(self._languages.of(user_id), user_id)):
            self._memos.keep(f"{HAS_OPERATORS_MENU}{user_id}", UNTIL_DROPPED)

    async def _take_operators_menu(self, user_id: int) -> None:
        """If it fails, the next start tries again."""
        if await self._change_menu(no_operators_menu(user_id)):
            self._memos.drop(f"{HAS_OPERATORS_MENU}{user_id}")

    async def _change_menu(self, change: TelegramMethod[bool]) -> bool:
        return bool(await persist(partial(self._gate.call, change), MENU_PATIENCE_SECONDS))

    async def _note_private_topic(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        update: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        assert isinstance(update, Update)
        message = update.callback_query.message if update.callback_query else update.message
        if isinstance(message, Message) and message.chat.type == "private":
            topic_id = message.message_thread_id if message.is_topic_message else None
            self._gate.threads.seen_in(message.chat.id, topic_id)
        return await handler(update, data)

    async def _meet_sender(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        update: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        """Telegram tells of a new name or language in no other way."""
        if user := data.get("event_from_user"):
            self._languages.note_app(user.id, user.language_code)
            await self._names.meet(person_of(user))
        return await handler(update, data)


def _rates(settings: Settings) -> Rates:
    return Rates(
        settings.group_messages_per_minute,
        settings.private_messages_per_minute,
        settings.total_messages_per_second,
    )
