"""/language and /forget."""

from dataclasses import dataclass

from bot.features.welcome.commands import SetLanguage, Whose
from bot.features.welcome.views import forget_question, greeting, language_question, welcome
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.languages import Languages
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast, toast
from bot.ui.sections import Views


@dataclass(frozen=True)
class Preferences:
    languages: Languages
    username: str
    views: Views

    @on_command(Slash("language", 160, ephemeral=True))
    async def ask_language(self, typed: Typed) -> Screen:
        return language_question(typed.texts, in_group=not typed.in_private)

    def offer_languages(self, typed: Typed, reply: list[Screen]) -> list[Screen]:
        """Offer a choice of language, once, to someone whose language was taken from their app."""
        if not typed.in_private or not self.languages.is_owed_a_choice(typed.sender.id):
            return []
        offered = (choice.command for screen in reply for row in screen.keyboard for choice in row)
        if any(isinstance(command, SetLanguage) for command in offered):
            return []
        return [language_question(typed.texts, in_group=False)]

    @handles(SetLanguage)
    async def choose(self, tap: Tap, command: SetLanguage) -> Toast:
        chat_id = tap.message.chat.id
        await self.languages.choose(command.owner_id(tap), command.language)
        if tap.in_private and command.whose is Whose.WELCOMED:
            tap.revise(welcome(self.languages.of(chat_id), self.username, self.views.ways_to_begin))
        elif tap.in_private:
            tap.revise(language_question(self.languages.of(chat_id), in_group=False))
        elif command.whose is Whose.GREETED_CHAT:
            tap.revise(greeting(self.languages.of(chat_id)))
        return toast(self.languages.of(tap.sender.id, chat_id)("toast-saved"))

    @on_command(Slash("forget", 170, ephemeral=True, for_the_banned=True))
    async def ask_to_forget(self, typed: Typed) -> Screen:
        return forget_question(typed.texts, typed.sender.known.id, typed.service.now())
