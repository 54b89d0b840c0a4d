"""The language, and being forgotten, on the page."""

from dataclasses import dataclass

from bot.features.parts import Parts
from bot.features.welcome.commands import AskToForget, SetLanguage, ShowSettings
from bot.features.welcome.views import forget_question, language_question
from bot.ui.languages import Languages
from bot.ui.requests import handles
from bot.ui.screens import Choice, Screen, Toast, keyboard
from bot.web.press import PagePress


def install(parts: Parts) -> None:
    parts.page.routes.add(Settings(parts.shared.languages))


@dataclass(frozen=True)
class Settings:
    languages: Languages

    @handles(ShowSettings)
    async def show(self, press: PagePress, _: ShowSettings) -> Toast:
        forgetting = Screen("", keyboard([Choice(press.texts("menu-forget"), AskToForget())]))
        await press.reply(language_question(press.texts, in_group=False), forgetting)
        return Toast()

    @handles(SetLanguage)
    async def choose(self, press: PagePress, command: SetLanguage) -> Toast:
        await self.languages.choose(command.owner_id(press), command.language)
        return press.lead_to_screen(ShowSettings())

    @handles(AskToForget)
    async def ask_to_forget(self, press: PagePress, _: AskToForget) -> Toast:
        await press.reply(forget_question(press.texts, press.sender.id, press.service.now()))
        return Toast()
