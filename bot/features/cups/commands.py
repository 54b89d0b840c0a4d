"""What may be asked of a cup, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.features.cups import entry
from bot.features.cups.cup import LENGTHS, Cup, CupClosure, CupDenial
from bot.platform.storage.receipts import Receipt
from bot.tables.command import Actor, CommandContext, Role, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.options import DEFAULT_GAME, TEMPO, completed
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage.usual import allowed_choice, house_rules
from bot.tables.tournament import TournamentChange
from bot.tables.venue import Venue
from bot.ui.requests import AboutAGame, LiveScreen, Operation, Showing
from kozel_core.games import GAMES


class HostsStep(StepOf[Cup]):
    roles = (Role.HOST, Role.ADMIN)
    denial = CupDenial.CUP_NOT_YOURS

    def roles_at(self, cup: Cup, context: CommandContext) -> tuple[Role, ...]:
        return (*self.roles, Role.MEMBER) if cup.has_no_host else self.roles


class Enter(StepOf[Cup], code="enter"):
    roles = (Role.MEMBER,)
    toast = "entered"
    is_on_live_screens = True

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.enter(cup, context.by.known)


class ChoosePartner(StepOf[Cup], code="partner"):
    partner_id: int  # or 0 to be left to the draw
    roles = (Role.MEMBER,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.choose_partner(cup, context.by.known, self.partner_id or None)

    def toast_for(self, before: Cup | None, after: Cup, user_id: int) -> str:
        if not self.partner_id:
            return "left-to-the-draw"
        return "paired" if after.partner_of(user_id) else "partner-asked"


class TakeNameOff(StepOf[Cup], code="withdraw"):
    """Unlike /leave, a button of the entry list does nothing once the cup has begun."""

    roles = (Role.PLAYER,)
    denial = Denial.NOT_ENTERED
    toast = "withdrawn"
    is_on_live_screens = True

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        return cup.withdraw(context.by.id)


class SetLength(HostsStep, code="length"):
    deals: int
    toast = "saved"

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        if self.deals not in LENGTHS:
            raise Denied(Denial.STALE_BUTTON)
        return replace(cup, deals=self.deals)


class SetTempo(HostsStep, code="tempo"):
    tempo: str
    toast = "saved"

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        if self.tempo not in TEMPO.values:
            raise Denied(Denial.STALE_BUTTON)
        return replace(cup, options={**cup.options, TEMPO.name: self.tempo})


class Begin(HostsStep):
    ratings: Mapping[int, int]
    unrated: int  # the rating of anyone else
    toast = "cup-begun"

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.drawn(cup, self.ratings, self.unrated, context.random)


class ExpireCup(StepOf[Cup]):
    roles = (Role.CLOCK,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        return replace(cup, closed=CupClosure.EXPIRED)


class OpenCup(AboutAGame, code="cup"):
    game: str = ""
    games_offered = tuple(game for game in GAMES if entry.options_for(game, completed(game, {})))

    async def carry_out(
        self, service: TableService, venue: Venue, by: Actor, receipt: Receipt | None = None
    ) -> TournamentChange:
        """Open an entry list, or return the tournament that is already there, unchanged."""
        await service.access.check_opening(venue, by.id)
        choice_of = partial(allowed_choice, service.database, venue.league_id)
        async with service.openings.of(venue.place.chat_id):
            context = service.context(by)
            if standing := service.tournaments.at(venue.place, Cup):
                by.must_have([Role.MEMBER], standing)
                return TournamentChange(standing, standing)
            choice = await choice_of(self.game)
            house = house_rules(service.database, venue.league_id)
            if house and house.is_locked and not entry.side_size(*choice):
                raise Denied(CupDenial.NO_CUP_BY_THESE)
            if not self.game and not entry.options_for(*choice):
                choice = await choice_of(DEFAULT_GAME)
            cup = entry.new(venue, *choice, context)
            by.must_have([Role.MEMBER], cup)
            service.access.check_banned(by.id, cup.place.chat_id)
            batch = Batch(tournaments=[TournamentChange(None, cup)])
            return (await service.commit(batch, context, receipt)).tournaments[0]


class BeginCup(Operation, code="begin"):
    """Fetches the ratings and submits `Begin`, which decides who may start the cup."""

    roles = (Role.ANYONE,)


class ShowPartners(LiveScreen, code="partners"):
    unfolded: bool


class ShowCupGames(Showing, code="cupgames"):
    roles = (Role.ANYONE,)
