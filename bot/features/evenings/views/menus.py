"""The questions by which an evening is set, and its organiser's menu."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.evenings.commands import (
    NEW_COMPANY,
    CallOff,
    ChoosePlay,
    Menu,
    Next,
    Plan,
    SetWeekly,
    ShowMenu,
)
from bot.features.evenings.evening import Evening
from bot.features.evenings.times import on_day_of
from bot.features.evenings.views.message import weekly
from bot.features.lobby.commands import OpenLobby
from bot.tables.command import Command
from bot.ui.game_picker import FindGame
from bot.ui.narration import names
from bot.ui.screens import Choice, Screen, Style, in_pairs, keyboard, one_a_row
from bot.ui.wording import dates
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import Texts, paragraphs

DAYS_OFFERED = 8
MINUTES_OFFERED = (*range(10 * 60, 18 * 60, 120), *range(18 * 60, 24 * 60, 30))
HOURS_IN_A_ROW = 4


def which_day(texts: Texts, plan: Plan, evening_id: int, now: float, problem: str = "") -> Screen:
    days = []
    for later in range(DAYS_OFFERED):
        if (
            last := on_day_of(now, texts.zone, days_later=later, minutes=MINUTES_OFFERED[-1])
        ) > now:
            label = texts("button-day", later=later, day=dates.day(texts, last, "short"))
            days.append(
                Choice(label, replace(plan, at=int(last), next=Next.HOUR), subject_id=evening_id)
            )
    key = "evening-new-company" if plan.company_id == NEW_COMPANY else "evening-zone"
    zone = texts(key, zone=dates.zone_name(texts, texts.zone, now))
    text = paragraphs([problem], [texts("evening-which-day"), texts("evening-or-type")], [zone])
    return Screen(text, keyboard(*in_pairs(days)))


def which_hour(texts: Texts, plan: Plan, evening_id: int, now: float) -> Screen:
    moments = (on_day_of(plan.at, texts.zone, minutes=own) for own in MINUTES_OFFERED)
    hours = [
        Choice(
            dates.hour(texts, at), replace(plan, at=int(at), next=Next.SET), subject_id=evening_id
        )
        for at in moments
        if at > now
    ]
    rows = (hours[n : n + HOURS_IN_A_ROW] for n in range(0, len(hours), HOURS_IN_A_ROW))
    back = Choice(texts("button-other-day"), replace(plan, next=Next.DAY), subject_id=evening_id)
    question = texts(
        "evening-which-hour",
        day=capitalised(dates.day(texts, plan.at)),
        zone=dates.zone_name(texts, texts.zone, now),
    )
    return Screen(paragraphs([question, texts("evening-or-type")]), keyboard(*rows, [back]))


def which_time(texts: Texts, plans: Sequence[Plan], unread: str) -> Screen:
    problem = texts("evening-unread", words=names.as_html(names.clean(unread, names.TITLE_WIDTH)))
    other = Choice(texts("button-other-day"), replace(plans[0], next=Next.DAY)) if unread else None
    text = paragraphs([problem if unread else "", texts("evening-which-time")])
    return Screen(text, one_a_row([*_times(texts, plans), other]))


def instead_of_a_table(texts: Texts, offers: Screen, game: str) -> Screen:
    """Add, to the answer to a time after /kozel, the table that the command would have opened."""
    now = Choice(texts("button-table-now"), OpenLobby(game))
    return replace(offers, keyboard=(*offers.keyboard, (now,)))


def offer(texts: Texts, plans: Sequence[Plan]) -> Screen:
    return Screen(texts("evening-offer"), one_a_row(_times(texts, plans)))


def which_company(texts: Texts, companies: Sequence[tuple[str, Plan]]) -> Screen:
    choices = (Choice(label or texts("button-new-company"), plan) for label, plan in companies)
    return Screen(texts("evening-which-company"), one_a_row(choices))


def move_or_add(texts: Texts, plan: Plan, planned: Sequence[Evening]) -> Screen:
    moving = Plan(plan.at, Next.SET, plan.is_weekly)
    moves = [
        Choice(
            texts("button-move-that", when=dates.when(texts, own.at, "short")),
            moving,
            subject_id=own.id,
        )
        for own in planned
    ]
    adding = Choice(texts("button-another-evening"), replace(plan, next=Next.ADD))
    question = texts(
        "evening-move-or-add", when=capitalised(_time(texts, plan, "long")), count=len(planned)
    )
    return Screen(question, one_a_row([*moves, adding]))


def settled(texts: Texts, evening: Evening) -> Screen:
    return Screen(texts("evening-settled", when=dates.when(texts, evening.at)))


def menu(
    texts: Texts, evening: Evening, which: Menu, formats: Sequence[str], *, is_locked: bool = False
) -> Screen:
    def choice(label: str, command: Command, style: Style = None) -> Choice:
        return Choice(label, command, style, subject_id=evening.id)

    title = texts("evening-menu", when=dates.when(texts, evening.at))
    back = choice(texts("button-back-to-menu"), ShowMenu(Menu.MAIN))
    if which is Menu.GAMES:
        finding = FindGame.for_command(ChoosePlay(""), evening.game)
        return finding.screen(texts, evening.id, title)
    if which is Menu.FORMATS:
        choices = [
            choice(texts(f"format-{own}"), ChoosePlay(own), _marked(own, evening.format))
            for own in formats
        ]
        lines = ([texts(f"format-{own}-line")] for own in formats)
        return Screen(paragraphs([title], *lines), one_a_row([*choices, back]))
    if which is Menu.CANCEL:
        once = (
            choice(texts("button-skip-week"), CallOff(False), "danger")
            if evening.is_weekly
            else None
        )
        for_good = choice(
            texts("button-call-off", weekly=int(evening.is_weekly)), CallOff(True), "danger"
        )
        return Screen(
            paragraphs([title], [texts("evening-cancel-question")]),
            one_a_row([once, for_good, back]),
        )
    rows = [
        choice(texts("button-move"), Plan(0, Next.DAY)),
        choice(texts("button-weekly", on=int(evening.is_weekly)), SetWeekly(not evening.is_weekly)),
        None if is_locked else choice(f"🎲 {texts(f'game-{evening.game}')}", ShowMenu(Menu.GAMES)),
        choice(
            texts("button-format", format=texts(f"format-{evening.format}")), ShowMenu(Menu.FORMATS)
        )
        if formats[1:]
        else None,
        choice(texts("button-cancel-evening"), ShowMenu(Menu.CANCEL)),
    ]
    return Screen(title, one_a_row(rows))


def _marked(offered: str, chosen: str) -> Style:
    return "primary" if offered == chosen else None


def _times(texts: Texts, plans: Sequence[Plan]) -> list[Choice]:
    return [Choice(f"🗓 {_time(texts, plan, 'short')}", plan) for plan in plans]


def _time(texts: Texts, plan: Plan, form: str) -> str:
    return weekly(texts, plan.at) if plan.is_weekly else dates.when(texts, plan.at, form)
