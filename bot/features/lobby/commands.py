"""What may be asked before the deal, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace

from bot.features.lobby import companies
from bot.tables import presence, roll_call, seating
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.house_rules import check_unlocked, usual_rules
from bot.tables.keys import KEYS_IN_A_CHAIN
from bot.tables.options import is_offered, what_forbids, with_table_options
from bot.tables.people import Seat
from bot.tables.table import Table
from bot.tables.tournament import StepForAll, Tournament
from bot.tables.venue import is_company, new_key
from bot.ui.requests import AboutAGame, Operation, Press

SECONDS_BETWEEN_CALLS = 24 * 3600  # A standing wish to be called is granted no more often.


class Sit(Step, code="sit"):
    roles = (Role.MEMBER,)
    toast = "seated"
    is_on_live_screens = True

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        returning = Role.NAMED if table.venue.is_company else Role.RETURNING
        return (*self.roles, returning) if table.fixture else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.fixture:
            return presence.sit_in_fixture(table, context.by.known, context.random, context.now)
        if roll_call.is_awaited(table, context.by.known.id):
            return roll_call.answer(table, context.by.id, context.random, context.now)
        return seating.sit(table, context.by.known)


class JoinSide(Step, code="side"):
    side: int
    roles = (Role.MEMBER,)
    toast = "side"

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Take a free seat on that side, or trade places with a computer or the left neighbour."""
        person, rules = context.by.known, table.rules
        seating.check_open(table)
        if self.side not in rules.sides or rules.player_counts != (len(table.seats),):
            raise Denied(Denial.STALE_BUTTON)
        if (own := table.seats.find(person.id)) is None:
            number = seating.seat_for_a_person(table, rules.seats_of(self.side))
            return table.with_seat(number, Seat(person, table.seats.next_to_join()))
        if rules.sides[own] == self.side:
            raise Denied(Denial.SAME_TEAM)
        free = [number for number in rules.seats_of(self.side) if table.seats[number] is None]
        theirs = [n for n in rules.clockwise_from(own) if rules.sides[n] == self.side]
        computers = [number for number, _ in table.seats.computers() if number in theirs]
        other = (free or computers or theirs)[0]
        return table.with_seat(own, table.seats[other]).with_seat(other, table.seats[own])


class Stand(Step, code="stand"):
    roles = (Role.PLAYER,)
    toast = "stood"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        return presence.unseat(table, context.by.id)


class Shift(Step, code="shift"):
    roles = (Role.PLAYER,)
    toast = "shifted"

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Trade places with the left neighbour, which changes the teams."""
        seating.check_open(table)
        own, seated = table.seats.number_of(context.by.id), [n for n, _ in table.seats.occupied()]
        other = seated[(seated.index(own) + 1) % len(seated)]
        return table.with_seat(own, table.seats[other]).with_seat(other, table.seats[own])


class SeatComputer(Step, code="computer"):
    roles = (Role.PLAYER,)
    toast = "computer-seated"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.seat_computer(table)


class SetOption(Step, code="option"):
    name: str
    value: str
    roles = (Role.PLAYER,)
    toast = "saved"
    separator = "="

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        if not is_offered(table.game, self.name, self.value):
            raise Denied(Denial.STALE_BUTTON)
        if self.name in table.rules.options:
            check_unlocked(table.house_rules)
        if table.options[self.name] == self.value:
            raise Denied(Denial.ALREADY_SO)
        return seating.switched_to(table, table.game, {**table.options, self.name: self.value})


class SetGame(Step):
    game: str
    options: Mapping[str, str]
    is_exact: bool = False  # Otherwise the options that this lobby had for the game come first.
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        check_unlocked(table.house_rules)
        set_aside = {**table.set_aside, table.game: table.options}
        earlier = set_aside.pop(self.game, self.options)
        chosen = with_table_options(self.options if self.is_exact else earlier, table.options)
        return seating.switched_to(replace(table, set_aside=set_aside), self.game, chosen)


class ResetRules(Step, code="reset"):
    """Returns a lobby to its chat's house rules or, if there are none, to the usual ones."""

    roles = (Role.PLAYER,)
    toast = "saved"

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        usual = table.house_rules or usual_rules(table.game)
        if usual.are_followed_at(table):
            raise Denied(Denial.ALREADY_SO)
        return seating.switched_to(table, usual.game, usual.put_on(table.options))


class Start(Step, code="start"):
    roles = (Role.PLAYER,)
    toast = "started"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.start(table, context.random, context.now)

    def try_out(self, table: Table, context: CommandContext) -> None:
        seating.check_can_start(table)


class StartUnseen(Start):
    """Deals at a lobby that was opened by the same tap, so nobody has seen a new seal on it."""

    def apply(self, table: Table, context: CommandContext) -> Table:
        is_new = table.keys and table.keys.left == KEYS_IN_A_CHAIN
        return super().apply(replace(table, keys=None) if is_new else table, context)


class StartWithComputers(Start, code="fill"):
    """Seats computers, if the table cannot start without them, and deals."""

    def apply(self, table: Table, context: CommandContext) -> Table:
        return super().apply(self._filled(table), context)

    def try_out(self, table: Table, context: CommandContext) -> None:
        super().try_out(self._filled(table), context)

    def _filled(self, table: Table) -> Table:
        seating.check_open(table)
        while what_forbids(table.game, table.options, table.seats.taken) and None in table.seats:
            table = seating.fill_with_computers(seating.seat_computer(table))
        return table


class ReplaceLink(Step, code="newlink"):
    roles = (Role.HOST,)
    toast = "new-link"
    denial = Denial.HOST_ONLY

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not table.venue.is_company:
            raise Denied(Denial.STALE_BUTTON)
        return replace(table, venue=replace(table.venue, key=new_key(context.random)))


class ChooseGame(AboutAGame, code="game"):
    game: str


class OpenLobby(AboutAGame, code="open"):
    game: str = ""


class Invite(AboutAGame, code="invite"):
    game: str = ""


class ShareInvitation(Operation, code="share"):
    roles = (Role.PLAYER,)


class Practise(Operation, code="practice"):
    roles = (Role.ANYONE,)


class ReplacePaused(Operation, code="replace"):
    roles = (Role.MEMBER,)


class CallMe(Operation, code="callme"):
    roles = (Role.ANYONE,)


class KeepCalling(Operation, code="calls"):
    """Makes the sender's wish to be called to a group's tables a standing one, or ends it."""

    group_id: int
    answer: str  # "always" or "never"
    roles = (Role.MEMBER,)

    async def authorize(self, press: Press) -> None:
        """Allow a wish only to someone who is in that group, since a call tells of it."""
        if self.group_id >= 0 or self.answer not in ("always", "never"):
            raise Denied(Denial.STALE_BUTTON)
        if self.answer == "never" or press.chat_id == self.group_id:
            return
        if not await press.service.access.membership.is_member(self.group_id, press.sender.id):
            raise Denied(Denial.RETURN_IN_GROUP)


class MeetAgain(Operation, code="again"):
    company_id: int
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        """Allow it only to those who have played in the company."""
        if not press.in_private or not is_company(self.company_id):
            raise Denied(Denial.STALE_BUTTON)
        people = companies.stored(press.service.database, self.company_id).people
        if all(person.id != press.sender.id for person in people):
            raise Denied(Denial.NOT_YOUR_COMPANY)


class CloseRollCall(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return roll_call.close(table, context.random, context.now)


class NameCompany(Operation, code="name"):
    """Gives a company the name that its member has just typed."""

    company_id: int
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        companies.of_sender(press, self.company_id)


class Retitle(StepForAll):
    title: str
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return replace(table, venue=replace(table.venue, title=self.title))

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return replace(tournament, venue=replace(tournament.venue, title=self.title))
