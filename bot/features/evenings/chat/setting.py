"""/evening, the buttons that choose an evening's time, and a company's link to one."""

import re
from dataclasses import dataclass, replace

from bot.features.evenings import choosing
from bot.features.evenings.chat.presenter import EveningPresenter
from bot.features.evenings.choosing import in_its_zone
from bot.features.evenings.commands import (
    EVENING_PAYLOAD,
    NEW_COMPANY,
    AcceptInvitation,
    Next,
    Plan,
    Show,
    evening_of,
    invited_to,
)
from bot.features.evenings.evening import Evening
from bot.features.evenings.times import Understood, understand
from bot.features.evenings.views import menus
from bot.features.lobby import companies
from bot.features.lobby.commands import OpenLobby
from bot.tables.venue import Venue
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.ui.game_names import game_named
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast
from bot.ui.shared import Shared

_CHANGING = re.compile("отмен|перен|измен|cancel|move|change", re.IGNORECASE)
LONGEST_WORDS = 200  # No more of a command's text is read.


@dataclass(frozen=True)
class Setting:
    shared: Shared
    chat: ChatFrontEnd
    presenter: EveningPresenter

    @on_command(Slash("evening", 25))
    async def evening(self, typed: Typed) -> Screen | None:
        is_about_one = not typed.argument or _CHANGING.search(typed.argument)
        if (
            is_about_one
            and not any(map(str.isdigit, typed.argument))
            and await self._show_those_planned(typed)
        ):
            return None
        if question := self._which_company(typed):
            return question
        company_id = self._only_company(typed)
        understood, plans = self._read(typed, company_id)
        texts = in_its_zone(typed, company_id)
        unread = self._unread(understood.rest)
        if len(plans) > 1 or (unread and understood.moments):
            return menus.which_time(texts, plans, unread)
        if plans[0].next is not Next.DAY:
            return await self._go_on(typed, typed.venue, plans[0])
        is_unread = unread or any(map(str.isdigit, typed.argument))
        problem = (
            "denied-time-passed"
            if understood.has_passed
            else "evening-not-understood" * bool(is_unread)
        )
        return menus.which_day(texts, plans[0], 0, typed.service.now(), problem and texts(problem))

    async def offer_instead_of_a_table(self, typed: Typed) -> Screen | None:
        """Answer a /kozel that names a time or a later day."""
        slash, _ = self.chat.routes.commands[typed.name]
        if not typed.argument or not (slash.is_a_game or slash.game_choice is OpenLobby):
            return None
        company_id, now = self._only_company(typed), typed.service.now()
        understood, plans = self._read(typed, company_id, bare_hour=False)
        texts = in_its_zone(typed, company_id)
        is_later_day = understood.day and texts.date(understood.day) != texts.date(now)
        if not understood.moments and not is_later_day:
            return None
        screen = self._which_company(typed, bare_hour=False)
        screen = screen or (
            menus.offer(texts, plans)
            if understood.moments
            else menus.which_hour(texts, plans[0], 0, now)
        )
        return menus.instead_of_a_table(texts, screen, plans[0].game)

    @handles(Plan)
    async def go_on(self, tap: Tap, plan: Plan) -> Toast:
        if not tap.subject_id:
            screen = await self._go_on(tap, await tap.venue(), plan)
            tap.revise(screen or Screen(tap.texts("evening-is-set")))
            return Toast()
        evening = evening_of(tap)
        texts = self.shared.languages.of(tap.sender.id, evening.place.chat_id)
        outcome = await choosing.move(tap, texts, plan)
        tap.revise(
            outcome if isinstance(outcome, Screen) else menus.settled(texts, outcome.evening)
        )
        return Toast()

    @on_link(EVENING_PAYLOAD)
    async def follow(self, typed: Typed, key: str) -> None:
        evening = invited_to(typed.service, key)
        sender, submit = replace(typed.sender, key=key), typed.service.submit_to_tournament
        before, joined = await submit(evening.id, AcceptInvitation(), sender, typed.receipt)
        if before == joined:
            self.presenter.bring_down(evening, sender.id)

    async def _go_on(self, request: Request, here: Venue, plan: Plan) -> Screen | None:
        """Return the next question, if there is one. A set evening has its own message."""
        if isinstance(outcome := await choosing.go_on(request, here, plan), Screen):
            return outcome
        if not outcome.is_new:
            await self._show(request, outcome.evening)
        return None

    async def _show_those_planned(self, typed: Typed) -> bool:
        live = typed.service.tournaments
        chats = (
            [typed.chat_id]
            if typed.group_id
            else [c.id for c in companies.of_person(typed.service, typed.sender.id)]
        )
        near = [own for chat_id in chats for own in live.in_chat(chat_id)]
        near += (
            own
            for own in live.knowing(typed.sender.id)
            if typed.in_private and own.venue.is_company
        )
        found = {own.id: own for own in near if isinstance(own, Evening)}.values()
        for evening in sorted(found, key=lambda own: -own.at):
            await self._show(typed, evening)
        return bool(found)

    async def _show(self, request: Request, evening: Evening) -> None:
        """Bring its message down. Whoever asks for a company's evening has it from then on."""
        step = Show() if evening.venue.group_id else AcceptInvitation()
        sender = replace(request.sender, key=evening.venue.key)
        _, shown = await request.service.submit_to_tournament(evening.id, step, sender)
        assert isinstance(shown, Evening)
        self.presenter.bring_down(shown, sender.id)

    def _read(
        self, typed: Typed, company_id: int, *, bare_hour: bool = True
    ) -> tuple[Understood, list[Plan]]:
        """Return what the words say, and a plan for each time they may mean or one with none."""
        zone, words = in_its_zone(typed, company_id).zone, typed.argument[:LONGEST_WORDS]
        said = understand(words, typed.service.now(), zone, bare_hour=bare_hour)
        game = typed.game or game_named(said.rest, self.shared.languages.catalogues.values())
        step, asker = (
            Next.HOUR if said.day else Next.DAY,
            typed.sender.id if typed.sender.person else 0,
        )
        plan = Plan(
            int(said.day or 0),
            step,
            int(said.is_weekly),
            company_id,
            game or "",
            asker * (not company_id),
        )
        return said, [replace(plan, at=int(at), next=Next.SET) for at in said.moments] or [plan]

    def _unread(self, rest: str) -> str:
        """Return the words that name neither a time nor a game. They may be a misspelt day."""
        catalogues = self.shared.languages.catalogues.values()
        words = (
            word for word in re.findall(r"[\w+]+", rest) if len(word) > 2 or not word.isalpha()
        )
        return " ".join(word for word in words if not game_named(word, catalogues))

    def _only_company(self, typed: Typed) -> int:
        own = companies.of_person(typed.service, typed.sender.id) if typed.in_private else []
        return own[0].id if own else NEW_COMPANY * typed.in_private

    def _which_company(self, typed: Typed, *, bare_hour: bool = True) -> Screen | None:
        own = companies.of_person(typed.service, typed.sender.id) if typed.in_private else []
        if len(own) < 2:
            return None
        labels = {c.id: c.label(typed.texts, "👥", typed.sender.id) for c in own} | {
            NEW_COMPANY: ""
        }
        answers = []
        for company_id, label in labels.items():
            _, (plan, *others) = self._read(typed, company_id, bare_hour=bare_hour)
            answers.append((label, replace(plan, next=Next.HOUR) if others else plan))
        return menus.which_company(typed.texts, answers)
