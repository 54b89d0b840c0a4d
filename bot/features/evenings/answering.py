"""The buttons of an evening's message and of its organiser's menu."""

from bot.features.evenings import planning, seating
from bot.features.evenings.commands import (
    Arrive,
    CallOff,
    ChoosePlay,
    Come,
    Decline,
    Menu,
    SetPlay,
    SetWeekly,
    ShowMenu,
    StopAsking,
    evening_of,
)
from bot.features.evenings.views import menus
from bot.tables.denials import Denial, Denied
from bot.tables.storage.usual import house_rules
from bot.ui.requests import Press, handles
from bot.ui.screens import Screen, Toast
from kozel_core.games import GAMES


class Answering:
    @handles(Come, Decline, StopAsking)
    async def answer(self, press: Press, command: Come | Decline | StopAsking) -> Toast:
        evening_of(press)
        return await press.give(command)

    @handles(Arrive)
    async def arrive(self, press: Press, _: Arrive) -> Toast:
        return press.say(
            await seating.arrive(press.service, evening_of(press).id, press.sender, press.receipt)
        )

    @handles(ShowMenu)
    async def show_menu(self, press: Press, command: ShowMenu) -> Toast | None:
        screen = _menu(press, command.menu)
        if command.menu is Menu.NEW:
            return await press.reply_privately(screen, answer=press.say("menu-sent"))
        press.revise(screen)
        return Toast()

    @handles(ChoosePlay)
    async def choose_play(self, press: Press, command: ChoosePlay) -> Toast:
        async with press.service.openings.of(evening_of(press).place.chat_id):  # as house rules do
            return await self._choose_play(press, command)

    async def _choose_play(self, press: Press, command: ChoosePlay) -> Toast:
        evening, service = evening_of(press), press.service
        game, options, wanted = evening.game, evening.options, command.choice
        if command.choice in GAMES:
            game, options = await planning.what_to_play(service, evening.venue, command.choice)
            wanted = evening.format
        formats = planning.formats_for(service, evening.venue, game, options)
        if command.choice not in (*GAMES, *formats):
            raise Denied(Denial.STALE_BUTTON)
        return await self.change(
            press, SetPlay(game, options, wanted if wanted in formats else formats[0])
        )

    @handles(SetWeekly)
    async def change(self, press: Press, command: SetWeekly | SetPlay) -> Toast:
        evening_of(press)
        answer = await press.give(command)
        press.revise(_menu(press, Menu.MAIN))
        return answer

    @handles(CallOff)
    async def call_off(self, press: Press, command: CallOff) -> Toast:
        evening_of(press)
        answer = await press.give(command)
        press.revise(Screen(press.texts("toast-evening-cancelled")))
        return answer


def _menu(press: Press, which: Menu) -> Screen:
    evening = evening_of(press)
    texts = press.texts.in_zone(press.service.clock.zones.of(evening.place.chat_id))
    formats = planning.formats_for(press.service, evening.venue, evening.game, evening.options)
    house = house_rules(press.service.database, evening.venue.league_id)
    return menus.menu(texts, evening, which, formats, is_locked=bool(house and house.is_locked))
