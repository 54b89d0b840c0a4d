"""Goes on with the choice of an evening's time, until the evening is set or moved."""

from typing import NamedTuple

from bot.features.evenings import planning
from bot.features.evenings.commands import NEW_COMPANY, Move, Next, Plan, evening_of
from bot.features.evenings.evening import Evening
from bot.features.evenings.views import menus
from bot.features.lobby import companies
from bot.tables.venue import FIRST_COMPANY_ID, Company, Place, Venue
from bot.ui.requests import Press, Request
from bot.ui.screens import Screen
from bot.ui.wording.texts import Texts


class Settled(NamedTuple):
    evening: Evening
    is_new: bool


async def go_on(request: Request, here: Venue, plan: Plan) -> Screen | Settled:
    """Ask what is still unknown, or else set the evening."""
    service, texts = request.service, in_its_zone(request, plan.company_id)
    if question := _question(texts, plan, 0, service.now()):
        return question
    venue = _venue(request, plan.company_id) if plan.company_id else here
    planned = planning.planned_in(service, venue.place.chat_id)
    same = next((own for own in planned if own.at == plan.at), None)
    is_all_said = same and (same.is_weekly or not plan.is_weekly)
    if planned and plan.next is Next.SET and not is_all_said:
        return menus.move_or_add(texts, plan, planned)
    terms = venue, request.sender, plan.at, plan.game or None
    evening = await planning.plan(
        service, *terms, is_weekly=bool(plan.is_weekly), receipt=request.receipt
    )
    return Settled(evening, is_new=not same)


async def move(press: Press, texts: Texts, plan: Plan) -> Screen | Settled:
    """Ask what is still unknown, or else move the evening that is the subject."""
    if question := _question(texts, plan, evening_of(press).id, press.service.now()):
        return question
    _, moved = await press.submit_to_tournament(Move(plan.at, bool(plan.is_weekly)))
    assert isinstance(moved, Evening)
    return Settled(moved, is_new=False)


def in_its_zone(request: Request, chat_id: int) -> Texts:
    """Return the sender's wording, in the zone of that chat or else of the one that they are in."""
    return request.texts.in_zone(request.service.clock.zones.of(chat_id or request.chat_id))


def _venue(request: Request, company_id: int) -> Company:
    if company_id != NEW_COMPANY:
        return companies.of_sender(request, company_id).venue
    return Company(Place(FIRST_COMPANY_ID + request.service.context(request.sender).new_id()))


def _question(texts: Texts, plan: Plan, evening_id: int, now: float) -> Screen | None:
    if plan.next is Next.DAY:
        return menus.which_day(texts, plan, evening_id, now)
    return menus.which_hour(texts, plan, evening_id, now) if plan.next is Next.HOUR else None
