"""Serves the methods about the bot itself: its updates, its menus and its descriptions."""

import re
from functools import partialmethod

from bot.sandbox.content import (
    Content,
    Json,
    check_app_buttons,
    length,
)
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.telegram import Call, Telegram
from bot.sandbox.world import now

# Libraries for Bot API 10.5 refuse a `getMe` that lacks any of its flags.
_UNSET_FLAGS = """can_read_all_group_messages supports_guest_queries supports_inline_queries
    needs_inline_query_location can_connect_to_business has_main_web_app has_topics_enabled
    allows_users_to_create_topics has_topic_sidebar can_manage_bots supports_join_request_queries
    can_communicate_with_bots"""


class AccountMethods:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._switches = telegram.switches

    async def on_get_me(self, call: Call) -> Json:
        bot, unset = self._telegram.bot, dict.fromkeys(_UNSET_FLAGS.split(), False)
        own = {
            "can_join_groups": self._switches.groups_allowed,
            "can_read_all_group_messages": not self._switches.privacy_mode,
            "has_topics_enabled": self._switches.private_topics,
            "has_main_web_app": bool(self._switches.main_mini_app),
        }
        return bot.json() | unset | own | {"active_usernames": [bot.username]}

    async def on_get_updates(self, call: Call) -> list[Json]:
        if self._telegram.webhook.url:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        updates = self._telegram.updates
        if "allowed_updates" in call.params:
            updates.allowed = call.structure("allowed_updates")
        limit = min(call.number("limit") or 100, 100)
        return await updates.fetch(call.number("offset"), limit, call.number("timeout"))

    async def on_set_webhook(self, call: Call) -> bool:
        if "allowed_updates" in call.params:
            self._telegram.updates.allowed = call.structure("allowed_updates")
        await self._telegram.webhook.set(
            call.params.get("url", ""), call.params.get("secret_token")
        )
        return True

    async def on_get_webhook_info(self, call: Call) -> Json:
        return self._telegram.webhook.json()

    async def on_delete_webhook(self, call: Call) -> bool:
        await self._telegram.webhook.delete()
        if call.flag("drop_pending_updates"):
            self._telegram.updates.unconfirmed.clear()
        return True

    async def on_set_my_commands(self, call: Call) -> bool:
        commands = call.structure("commands") or []
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= length(command.get("description", "")) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        menu = self._menu(call)
        if self._telegram.commands.get(menu) != commands:
            self._telegram.commands[menu] = commands
            self._telegram.commands_set_at = now()
        return True

    async def on_delete_my_commands(self, call: Call) -> bool:
        self._telegram.commands.pop(self._menu(call), None)
        return True

    def _menu(self, call: Call) -> tuple[str, str]:
        """Return the scope and the language of the menu that a call names."""
        scope = call.structure("scope") or {}
        name = scope.get("type", "default")
        if name == "chat":
            chat = self._telegram.chats.get(scope.get("chat_id", 0))
            if not chat or chat.bot_status == "left":
                raise bad_request("chat not found")
            name = f"chat {chat.id}"
        return name, call.params.get("language_code", "")

    async def on_set_chat_menu_button(self, call: Call) -> bool:
        """Set the default button. A button for one chat is not known here."""
        button = call.structure("menu_button") or {"type": "commands"}
        if "chat_id" in call.params or button.get("type") not in ("commands", "default", "web_app"):
            raise bad_request("can't parse menu button")
        if button["type"] == "web_app":
            if not button.get("text"):
                raise bad_request("menu button text must be non-empty")
            as_a_message = Content((), (({"web_app": button.get("web_app", {})},),))
            check_app_buttons(
                as_a_message, "private", test_environment=self._switches.test_environment
            )
        self._telegram.menu_button = button
        return True

    async def _get_description(self, name: str, call: Call) -> Json:
        language = call.params.get("language_code", "")
        return {name: self._telegram.descriptions.get((name, language), "")}

    async def _set_description(self, name: str, longest: int, call: Call) -> bool:
        text, language = call.params.get(name, ""), call.params.get("language_code", "")
        if length(text) > longest:
            raise bad_request("BOT_INFO_INVALID")
        self._telegram.descriptions[name, language] = text
        return True

    on_get_my_description = partialmethod(_get_description, "description")
    on_set_my_description = partialmethod(_set_description, "description", 512)
    on_get_my_short_description = partialmethod(_get_description, "short_description")
    on_set_my_short_description = partialmethod(_set_description, "short_description", 120)
