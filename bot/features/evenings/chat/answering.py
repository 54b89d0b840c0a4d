"""The buttons of an evening's message and of its organiser's menu, and a company's link."""

from dataclasses import dataclass, replace

from bot.features.evenings import planning, seating
from bot.features.evenings.chat.presenter import EveningPresenter
from bot.features.evenings.commands import (
    AcceptInvitation,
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
from bot.features.evenings.evening import Evening, EveningDenial
from bot.features.evenings.views import menus
from bot.tables.denials import Denial, Denied
from bot.telegram.delivery.methods import Window
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Tap, Typed, on_link
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from kozel_core.games import GAMES


@dataclass(frozen=True)
class Answering:
    chat: ChatFrontEnd
    presenter: EveningPresenter

    @on_link("e([A-Za-z0-9_-]{24})")
    async def follow(self, typed: Typed, key: str) -> None:
        live = (own for own in typed.service.tournaments.live() if isinstance(own, Evening))
        if not (evening := next((own for own in live if own.venue.key == key), None)):
            raise Denied(EveningDenial.EVENING_GONE)
        sender, submit = replace(typed.sender, key=key), typed.service.submit_to_tournament
        before, joined = await submit(evening.id, AcceptInvitation(), sender, typed.receipt)
        if before == joined:
            self.presenter.bring_down(evening, sender.id)

    @handles(Come, Decline, StopAsking)
    async def answer(self, tap: Tap, command: Come | Decline | StopAsking) -> Toast:
        evening_of(tap)
        return await tap.give(command)

    @handles(Arrive)
    async def arrive(self, tap: Tap, _: Arrive) -> Toast:
        return tap.say(
            await seating.arrive(tap.service, evening_of(tap).id, tap.sender, tap.receipt)
        )

    @handles(ShowMenu)
    async def show_menu(self, tap: Tap, command: ShowMenu) -> Toast | None:
        screen = _menu(tap, command.menu)
        if command.menu is not Menu.NEW:
            tap.revise(screen)
        elif tap.in_private:
            tap.replies.reply(await self.chat.places.of_tap(tap), screen)
        else:  # The group need not watch.
            window = Window(tap.sender.id, tap.query.id)
            self.chat.ephemerals.send(
                tap.texts, evening_of(tap).place, [screen], window, tap.say("menu-sent")
            )
            return None
        return Toast()

    @handles(ChoosePlay)
    async def choose_play(self, tap: Tap, command: ChoosePlay) -> Toast:
        evening, service = evening_of(tap), tap.service
        game, options, wanted = evening.game, evening.options, command.choice
        if command.choice in GAMES:
            game, options = await planning.what_to_play(service, evening.venue, command.choice)
            wanted = evening.format
        formats = planning.formats_for(service, evening.venue, game, options)
        if command.choice not in (*GAMES, *formats):
            raise Denied(Denial.STALE_BUTTON)
        return await self.change(
            tap, SetPlay(game, options, wanted if wanted in formats else formats[0])
        )

    @handles(SetWeekly)
    async def change(self, tap: Tap, command: SetWeekly | SetPlay) -> Toast:
        evening_of(tap)
        answer = await tap.give(command)
        tap.revise(_menu(tap, Menu.MAIN))
        return answer

    @handles(CallOff)
    async def call_off(self, tap: Tap, command: CallOff) -> Toast:
        evening_of(tap)
        answer = await tap.give(command)
        tap.revise(Screen(tap.texts("toast-evening-cancelled")))
        return answer


def _menu(tap: Tap, which: Menu) -> Screen:
    evening = evening_of(tap)
    texts = tap.texts.in_zone(tap.service.clock.zones.of(evening.place.chat_id))
    formats = planning.formats_for(tap.service, evening.venue, evening.game, evening.options)
    return menus.menu(texts, evening, which, formats)
