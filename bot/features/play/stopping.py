"""Asking to stop a table or to resign, and answering such a request."""

from dataclasses import replace

from bot.platform.ids import FORGOTTEN
from bot.tables import queueing, stakes
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.ending import close, consent_awaited
from bot.tables.presence import come_back
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Proposal, Table


def carried_if_unopposed(table: Table) -> Table:
    """Carry a request out once it needs nobody's consent: they have agreed, or have gone quiet."""
    if not table.proposal or consent_awaited(table):
        return table
    if not table.proposal.to_resign:
        return close(table, Closure.STOPPED if stakes.can_be_voided(table) else Closure.ABANDONED)
    side = table.side_of(table.proposal.agreed[0])
    return replace(table.with_stakes(resigned=side), proposal=None, paused=None, nudged=False)


def _proposed(table: Table, context: CommandContext, *, to_resign: bool) -> Table:
    proposal = Proposal((context.by.id,), context.now, to_resign)
    return carried_if_unopposed(replace(table, proposal=proposal))


def _agreed(table: Table, user_id: int) -> Table:
    assert table.proposal
    proposal = table.proposal._replace(agreed=(*table.proposal.agreed, user_id))
    agreed = replace(table, proposal=proposal)
    # The others may have gone quiet since, and then nobody's word is needed.
    if consent_awaited(agreed) and consent_awaited(agreed) == consent_awaited(table):
        raise Denied(Denial.NEEDS_CONSENT)
    return agreed


def _is_resigning(table: Table, user_id: int) -> bool:
    """Return whether this player's side has been asked to resign."""
    side, proposal = table.side_of(user_id), table.proposal
    return proposal is not None and proposal.to_resign and table.side_of(proposal.agreed[0]) == side


def carry_unopposed_requests(batch: Batch, _: CommandContext) -> Batch:
    """Carry out any request left with nobody to ask, as happens when a player goes quiet."""
    batch.tables = [Change(old, carried_if_unopposed(new)) for old, new in batch.tables]
    return batch


class EndingStep(Step):
    """A step that ends a match early, once all who must agree have."""

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        if after.stakes.resigned is not None and after.closed is not Closure.STOPPED:
            return "resigned"
        return "stopped" if after.closed else "stop-asked"


class AskToStop(EndingStep, code="stop"):
    roles = (Role.PLAYER,)
    denial = Denial.STOP_NOT_YOURS

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return self.roles if any(table.seats.players()) else (Role.MEMBER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Propose to stop, or agree to it. The table closes once all who must agree have."""
        if table.fixture and not table.match:
            raise Denied(Denial.SET_BY_TOURNAMENT)
        if queueing.is_changing_over(table):
            raise Denied(Denial.QUEUE_IS_UP)
        if table.is_finished or not table.seats.players():
            return close(table, Closure.STOPPED)
        if table.proposal and not table.proposal.to_resign:
            return carried_if_unopposed(_agreed(table, context.by.id))
        return _proposed(table, context, to_resign=False)


class StopAsAdmin(EndingStep, code="adminstop"):
    roles = (Role.ADMIN,)
    denial = Denial.NOT_YOUR_QUESTION

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Stop the table. In their own rated match, an admin must ask like any other player."""
        if not stakes.has_stake(table, context.by.id):
            # Nothing says who a forgotten starter was, so it may have been this admin.
            is_doubtful = table.is_rated and FORGOTTEN in table.stakes.began_with
            is_abandoned = is_doubtful and not table.is_finished
            return close(table, Closure.ABANDONED if is_abandoned else Closure.STOPPED)
        if table.seats.find(context.by.id) is None:
            raise Denied(Denial.OWN_MATCH)
        return AskToStop().apply(table, context)


class Resign(EndingStep, code="giveup"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table.match_in_play()
        if table.exercise:
            raise Denied(Denial.NOTHING_TO_RESIGN)
        if _is_resigning(table, context.by.id):
            return AgreeToResign().apply(table, context)
        if table.is_rated and context.by.id not in table.stakes.began_with:
            raise Denied(Denial.NOT_YOUR_RATING)
        return _proposed(table, context, to_resign=True)


class AgreeToResign(EndingStep, code="resign"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not _is_resigning(table, context.by.id):
            raise Denied(Denial.NOT_YOUR_QUESTION if table.proposal else Denial.NOTHING_PROPOSED)
        return carried_if_unopposed(_agreed(table, context.by.id))


class PlayOn(Step, code="on"):
    roles = (Role.PLAYER,)
    toast = "resumed"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = come_back(table, context.by.id)
        if not table.proposal:
            raise Denied(Denial.NOTHING_PROPOSED)
        if table.proposal.to_resign and not _is_resigning(table, context.by.id):
            raise Denied(Denial.NOT_YOUR_QUESTION)
        return replace(table, proposal=None)
