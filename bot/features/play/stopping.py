"""Asking to stop a table or to resign, and answering such a request."""

from dataclasses import replace

from bot.platform.ids import FORGOTTEN
from bot.tables import queueing, stakes
from bot.tables.command import CommandContext
from bot.tables.denials import Denial, Denied
from bot.tables.ending import close, consent_awaited
from bot.tables.presence import come_back
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Proposal, Table


def ask_to_stop(table: Table, user_id: int, now: float) -> Table:
    """Propose it, or agree to it. The table closes with the last word that it needs."""
    if table.fixture and not table.match:
        raise Denied(Denial.SET_BY_TOURNAMENT)
    if queueing.is_changing_over(table):
        raise Denied(Denial.QUEUE_IS_UP)
    if table.is_finished or not any(table.seats.players()):
        return close(table, Closure.STOPPED)
    pending = table.proposal is not None and not table.proposal.to_resign
    table = _agreed(table, user_id) if pending else _proposed(table, user_id, now, to_resign=False)
    return carried_if_unopposed(table)


def carried_if_unopposed(table: Table) -> Table:
    """Carry a request out once it needs nobody's consent: they have agreed, or have gone quiet."""
    if not table.proposal or consent_awaited(table):
        return table
    if not table.proposal.to_resign:
        return close(table, Closure.STOPPED if stakes.can_be_voided(table) else Closure.ABANDONED)
    side = table.side_of(table.proposal.agreed[0])
    return replace(table.with_stakes(resigned=side), proposal=None, paused=None, nudged=False)


def stop_as_admin(table: Table, user_id: int, now: float) -> Table:
    """In their own rated match an admin is a player like any other."""
    if not stakes.has_stake(table, user_id):
        # Nothing says who a forgotten starter was, so it may have been this admin.
        is_doubtful = (
            table.is_rated and FORGOTTEN in table.stakes.began_with and not table.is_finished
        )
        return close(table, Closure.ABANDONED if is_doubtful else Closure.STOPPED)
    if table.seats.find(user_id) is None:
        raise Denied(Denial.OWN_MATCH)
    return ask_to_stop(table, user_id, now)


def resign(table: Table, user_id: int, now: float) -> Table:
    table.match_in_play()
    if _is_resigning(table, user_id):
        return agree_to_resign(table, user_id)
    if table.is_rated and user_id not in table.stakes.began_with:
        raise Denied(Denial.NOT_YOUR_RATING)
    return carried_if_unopposed(_proposed(table, user_id, now, to_resign=True))


def agree_to_resign(table: Table, user_id: int) -> Table:
    if not _is_resigning(table, user_id):
        raise Denied(Denial.NOT_YOUR_QUESTION if table.proposal else Denial.NOTHING_PROPOSED)
    return carried_if_unopposed(_agreed(table, user_id))


def play_on(table: Table, user_id: int) -> Table:
    table = come_back(table, user_id)
    if not table.proposal:
        raise Denied(Denial.NOTHING_PROPOSED)
    if table.proposal.to_resign and not _is_resigning(table, user_id):
        raise Denied(Denial.NOT_YOUR_QUESTION)
    return replace(table, proposal=None)


def _proposed(table: Table, user_id: int, now: float, *, to_resign: bool) -> Table:
    return replace(table, proposal=Proposal((user_id,), now, to_resign))


def _agreed(table: Table, user_id: int) -> Table:
    assert table.proposal
    proposal = table.proposal._replace(agreed=(*table.proposal.agreed, user_id))
    agreed = replace(table, proposal=proposal)
    # The others may have gone quiet since, and then nobody's word is needed.
    if consent_awaited(agreed) and consent_awaited(agreed) == consent_awaited(table):
        raise Denied(Denial.NEEDS_CONSENT)
    return agreed


def _is_resigning(table: Table, user_id: int) -> bool:
    """Whether this player's team has been asked to."""
    side, proposal = table.side_of(user_id), table.proposal
    return proposal is not None and proposal.to_resign and table.side_of(proposal.agreed[0]) == side


def carry_unopposed_requests(batch: Batch, _: CommandContext) -> Batch:
    """Any change may leave a request with nobody to ask, for example when a player goes quiet."""
    batch.tables = [Change(old, carried_if_unopposed(new)) for old, new in batch.tables]
    return batch
