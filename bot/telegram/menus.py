"""Tells Telegram which commands to list, and what the menu button opens."""

from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from aiogram.methods import DeleteMyCommands, SetChatMenuButton, SetMyCommands, TelegramMethod
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.platform.storage.memos import UNTIL_DROPPED
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.persist import persist
from bot.telegram.handlers.requests import ChatRoutes
from bot.ui.shared import Shared
from bot.ui.wording.texts import LANGUAGES, Texts

PATIENCE_SECONDS = 600
HAS_SET_THE_BUTTON = "has set the menu button"
HAS_OPERATORS_MENU = "has the operator's menu: "  # a memo, followed by a user's id


@dataclass(frozen=True)
class Menus:
    shared: Shared
    routes: ChatRoutes
    gate: RateGate

    def register(self) -> None:
        operators, catalogues = self.shared.settings.operator_ids, self.shared.languages.catalogues
        former = set(map(int, self.shared.memos.endings_of(HAS_OPERATORS_MENU))) - operators
        for_all = chain.from_iterable(map(self._for_all, catalogues.values()))
        for work in chain(
            (call_patiently(self.gate, menu) for menu in for_all),
            map(self._give_operators_menu, operators),
            map(self._take_operators_menu, former),
            [self._set_button()],
        ):
            self.shared.tasks.spawn(work, "the command menu")

    async def _set_button(self) -> None:
        """Have the menu button open the page. With no page, give it back if the bot had set it."""
        memos, url = self.shared.memos, self.shared.settings.page_for_buttons
        if url:
            label = self.shared.languages.catalogues[LANGUAGES[0]]("menu-button")
            button = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=url))
            memos.keep(HAS_SET_THE_BUTTON, UNTIL_DROPPED)
            await call_patiently(self.gate, SetChatMenuButton(menu_button=button))
        elif memos.holds(HAS_SET_THE_BUTTON) and await call_patiently(
            self.gate, SetChatMenuButton()
        ):
            memos.drop(HAS_SET_THE_BUTTON)

    def _for_all(self, texts: Texts) -> list[SetMyCommands]:
        """Return the menus in one language. Telegram picks by the app's language, not the bot's."""
        listed = [slash for slash in self.routes.slashes(for_operators=False) if slash.rank]
        in_groups = [_entry(texts, s.name, ephemeral=s.ephemeral) for s in listed if s.in_groups]
        elsewhere = [_entry(texts, s.name, s.private_label) for s in listed if s.in_private]
        code = None if texts.language == LANGUAGES[0] else texts.language
        groups = BotCommandScopeAllGroupChats()
        return [
            SetMyCommands(commands=elsewhere, language_code=code),
            SetMyCommands(commands=in_groups, scope=groups, language_code=code),
        ]

    async def _give_operators_menu(self, user_id: int) -> None:
        texts = self.shared.languages.of(user_id)
        own = [_entry(texts, slash.name) for slash in self.routes.slashes(for_operators=True)]
        commands = [*own, *self._for_all(texts)[0].commands]
        scope = BotCommandScopeChat(chat_id=user_id)
        if await call_patiently(self.gate, SetMyCommands(commands=commands, scope=scope)):
            self.shared.memos.keep(f"{HAS_OPERATORS_MENU}{user_id}", UNTIL_DROPPED)

    async def _take_operators_menu(self, user_id: int) -> None:
        """Take the menu from a former operator. If that fails, the next start tries again."""
        deleting = DeleteMyCommands(scope=BotCommandScopeChat(chat_id=user_id))
        if await call_patiently(self.gate, deleting):
            self.shared.memos.drop(f"{HAS_OPERATORS_MENU}{user_id}")


async def call_patiently(gate: RateGate, method: TelegramMethod[Any]) -> Any:
    """Make a call, retrying it for some minutes. Return None if it fails."""
    return await persist(partial(gate.call, method), PATIENCE_SECONDS)


def _entry(texts: Texts, name: str, label: str = "", *, ephemeral: bool = False) -> BotCommand:
    description = texts(f"menu-{label or name}")
    return BotCommand(command=name, description=description, is_ephemeral=ephemeral or None)
