"""Ending a match before its time. Only `Closure.STOPPED` spares a rated one its result."""

from dataclasses import replace

from bot.tables import queueing, stakes, waits
from bot.tables.denials import Denial, Denied
from bot.tables.people import FORGOTTEN
from bot.tables.presence import come_back
from bot.tables.rights import CommandContext
from bot.tables.table import Table
from bot.tables.values import Closure, Pause, Proposal


def close(table: Table, reason: Closure) -> Table:
    return replace(table, closed=reason, proposal=None)


def ask_to_stop(table: Table, user_id: int, now: float) -> Table:
    """Propose it, or agree to it. The table closes with the last word that it needs."""
    if table.fixture and not table.match:
        raise Denied(Denial.SET_BY_CUP)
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


def drop_proposal(table: Table) -> Table:
    return replace(table, proposal=None)


def check_may_replace(table: Table, context: CommandContext) -> None:
    """The score would decide, so whoever leads must not end it the moment that it pauses.

    Others need not wait for players who have all let their clocks run out.
    """
    if table.fixture:
        raise Denied(Denial.SET_BY_CUP)
    must_wait = stakes.has_stake(table, context.by.id) or (
        table.is_rated and table.paused is not Pause.QUIET
    )
    if must_wait and not context.has_passed(waits.until_given_up(table)):
        raise Denied(Denial.JUST_PAUSED)


def lose_chat(table: Table, removed_by: int | None = None) -> Table:
    """A player who throws the bot out has given up."""
    if (side := stakes.side_begun_on(table, removed_by)) is not None and not table.is_finished:
        table = table.with_stakes(fouled=(*table.stakes.fouled, side))
    return close(table, Closure.CHAT_GONE)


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


def consent_awaited(table: Table) -> tuple[tuple[int, ...], ...]:
    """Groups of seats. The proposal needs the word of one from each."""
    if not table.proposal:
        return ()
    agreed = {table.seats.number_of(user_id) for user_id in table.proposal.agreed}
    if table.proposal.to_resign:
        team = table.team(table.side_of(table.proposal.agreed[0]))
        return tuple((n,) for n in team if n not in agreed and not table.seats.at(n).looks_absent)
    if table.is_contested:
        sides = (
            stakes.starters_in(table, s) or table.team(s) for s in range(table.rules.side_count)
        )
        return tuple(seats for seats in sides if seats and agreed.isdisjoint(seats))
    others = tuple(
        n for n, seat in table.seats.players() if n not in agreed and not seat.looks_absent
    )
    return (others,) if others and len(agreed) == 1 else ()
