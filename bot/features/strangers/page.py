"""The public tables on the page."""

from dataclasses import dataclass

from bot.features.parts import Parts
from bot.features.strangers import conduct, storage, views
from bot.features.strangers.commands import (
    AvoidNobody,
    PlayWithPeople,
    ShowPublicTables,
    WantCalls,
)
from bot.features.strangers.matchmaker import Matchmaker
from bot.features.strangers.preferences import Preferences
from bot.tables.options import DEFAULT_GAME
from bot.ui.requests import handles
from bot.ui.screens import Choice, Toast, toast
from bot.web.press import PagePress


def install(parts: Parts, matchmaker: Matchmaker) -> None:
    parts.page.routes.add(PublicTables(matchmaker, Preferences(parts.shared)))
    parts.page.directory.beside_chats.append(
        lambda texts: Choice(texts("button-public-tables"), ShowPublicTables(DEFAULT_GAME))
    )


@dataclass(frozen=True)
class PublicTables:
    matchmaker: Matchmaker
    preferences: Preferences

    @handles(PlayWithPeople)
    async def play(self, press: PagePress, command: PlayWithPeople) -> Toast:
        table, is_new = await self.matchmaker.seat(
            press.sender, command.game or None, press.receipt
        )
        press.lead_to_table(table)
        if not is_new:
            is_other = command.game not in ("", table.game)
            return toast(press.texts("public-other-game") * is_other, is_news=True)
        game, others = press.texts(f"game-{table.game}"), len(conduct.attentive(table)) - 1
        return toast(press.texts("public-seated", game=game, others=others), is_news=True)

    @handles(ShowPublicTables)
    async def show(self, press: PagePress, command: ShowPublicTables) -> Toast:
        game, chosen = (
            command.game or DEFAULT_GAME,
            storage.choices_of(press.service.database, press.sender.id),
        )
        people = self.matchmaker.people_playing(game)
        await press.reply(views.public_tables(press.texts, game, people, chosen))
        return Toast()

    @handles(WantCalls)
    async def want_calls(self, press: PagePress, command: WantCalls) -> Toast:
        said = await self.preferences.want_calls(press, command)
        press.lead_to_screen(ShowPublicTables(command.game))
        will_call = views.will_call(press.texts, command.game or DEFAULT_GAME)
        return toast(will_call.html if command.on else said.text, is_news=True)

    @handles(AvoidNobody)
    async def avoid_nobody(self, press: PagePress, command: AvoidNobody) -> Toast:
        press.lead_to_screen(ShowPublicTables(command.game))
        return (await self.preferences.avoid_nobody(press, command))._replace(is_news=True)
