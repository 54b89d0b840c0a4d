"""Ending a match before its time. Only `Closure.STOPPED` spares a rated one its result."""

from dataclasses import replace

from bot.tables import queueing, waits
from bot.tables.denials import Denial, Denied
from bot.tables.people import FORGOTTEN
from bot.tables.presence import come_back
from bot.tables.rights import Occasion
from bot.tables.table import Closure, Pause, Proposal, Table


def close(table: Table, reason: Closure) -> Table:
    return replace(table, closed=reason, proposal=None)


def ask_to_stop(table: Table, user_id: int, now: float) -> Table:
    """Propose it, or agree to it. The table closes with the last word that it needs."""
    if table.tie and not table.match:
        raise Denied(Denial.SET_BY_CUP)
    if queueing.is_changing_over(table):
        raise Denied(Denial.QUEUE_IS_UP)
    if table.is_finished or not any(table.players()):
        return close(table, Closure.STOPPED)
    pending = table.proposal is not None and not table.proposal.to_resign
    table = _agreed(table, user_id) if pending else _proposed(table, user_id, now, to_resign=False)
    return carried_if_unopposed(table)


def carried_if_unopposed(table: Table) -> Table:
    """Carry a request out once it needs nobody's consent: they have agreed, or have gone quiet."""
    if not table.proposal or table.consent_awaited:
        return table
    if not table.proposal.to_resign:
        return close(table, Closure.STOPPED if table.can_be_voided else Closure.ABANDONED)
    side = table.side_of(table.proposal.agreed[0])
    return replace(table, resigned=side, proposal=None, paused=None, nudged=False)


def stop_as_admin(table: Table, user_id: int, now: float) -> Table:
    """In their own rated match an admin is a player like any other."""
    if not table.has_stake(user_id):
        # Nothing says who a forgotten starter was, so it may have been this admin.
        is_doubtful = table.is_rated and FORGOTTEN in table.began_with and not table.is_finished
        return close(table, Closure.ABANDONED if is_doubtful else Closure.STOPPED)
    if table.seat_of(user_id) is None:
        raise Denied(Denial.OWN_MATCH)
    return ask_to_stop(table, user_id, now)


def resign(table: Table, user_id: int, now: float) -> Table:
    table.match_in_play()
    if _is_resigning(table, user_id):
        return agree_to_resign(table, user_id)
    if table.is_rated and user_id not in table.began_with:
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


def drop_proposal(table: Table) -> Table:
    return replace(table, proposal=None)


def check_may_replace(table: Table, at: Occasion) -> None:
    """The score would decide, so whoever leads must not end it the moment that it pauses.

    Others need not wait for players who have all let their clocks run out.
    """
    if table.tie:
        raise Denied(Denial.SET_BY_CUP)
    must_wait = table.has_stake(at.by.id) or (table.is_rated and table.paused is not Pause.QUIET)
    if must_wait and not at.has_passed(waits.until_given_up(table)):
        raise Denied(Denial.JUST_PAUSED)


def lose_chat(table: Table, removed_by: int | None = None) -> Table:
    """A player who throws the bot out has given up."""
    if (side := table.side_begun_on(removed_by)) is not None and not table.is_finished:
        table = replace(table, fouled=(*table.fouled, side))
    return close(table, Closure.CHAT_GONE)


def _proposed(table: Table, user_id: int, now: float, *, to_resign: bool) -> Table:
    return replace(table, proposal=Proposal((user_id,), now, to_resign))


def _agreed(table: Table, user_id: int) -> Table:
    assert table.proposal
    proposal = table.proposal._replace(agreed=(*table.proposal.agreed, user_id))
    agreed = replace(table, proposal=proposal)
    # The others may have gone quiet since, and then nobody's word is needed.
    if agreed.consent_awaited and agreed.consent_awaited == table.consent_awaited:
        raise Denied(Denial.NEEDS_CONSENT)
    return agreed


def _is_resigning(table: Table, user_id: int) -> bool:
    """Whether this player's team has been asked to."""
    side, proposal = table.side_of(user_id), table.proposal
    return proposal is not None and proposal.to_resign and table.side_of(proposal.agreed[0]) == side
