"""Finds a group's limits by running into them, with one message edited over and over."""

from collections.abc import Callable
from typing import Any

from aiogram.methods import TelegramMethod

from bot.features.admin.chat.selftest.findings import Finding, Findings, Question
from bot.features.admin.chat.selftest.prober import SPACING_SECONDS, Prober
from bot.platform.tasks import now

BURST, MOST_CALLS = 8, 30
ENOUGH_CALLS = 25  # in a minute, to show that they are not held to 20
CLEAR_WAIT_SECONDS = 10  # a wait this long is for the minute's allowance, not a burst's

Edit = Callable[[int], TelegramMethod[Any]]  # each number gives another text


async def ephemeral_calls_count(prober: Prober, edit: Edit) -> Finding:
    began = now()
    for made in range(MOST_CALLS):
        outcome = await prober.call(edit(made))
        if outcome.is_flood:
            return Finding(True, outcome.finding.detail)
        if outcome.fault:
            return Finding(None, outcome.finding.detail)
        if now() - began > 60 and made < ENOUGH_CALLS:  # the link is too slow to tell
            return Finding(None, f"{made} / 60 s")
    return Finding(False, f"{MOST_CALLS} / {now() - began:.0f} s")


async def public_limits(prober: Prober, edit: Edit, deletion: TelegramMethod[Any]) -> Findings:
    """Find the limits on public calls, and if deletions count. It needs a quiet minute first."""
    found: Findings = {}
    began, made, has_stalled = now(), 0, False
    for number in range(MOST_CALLS):
        is_burst = number < BURST and Question.BURST_LIMITED not in found
        outcome = await prober.call(edit(number), 0 if is_burst else SPACING_SECONDS)
        figure = f"{made} / {now() - began:.0f} s"
        has_stalled |= outcome.was_stalled
        if is_burst and (outcome.is_flood or outcome.was_stalled):
            found[Question.BURST_LIMITED] = Finding(True, figure)
        elif is_burst and number == BURST - 1 and now() - began < 5:
            found[Question.BURST_LIMITED] = Finding(False, f"{BURST} / {now() - began:.0f} s")
        if not outcome.fault:
            made += 1
        elif not outcome.is_flood:
            return found | {Question.MINUTE_LIMITED: Finding(None, outcome.finding.detail)}
        elif outcome.fault.retry_after < CLEAR_WAIT_SECONDS:
            await prober.wait_as_told()
        else:
            deleted = await prober.call(deletion)
            counts = deleted.is_flood if deleted.is_flood or not deleted.fault else None
            return found | {
                Question.MINUTE_LIMITED: Finding(True, f"{figure}; {outcome.finding.detail}"),
                Question.STALLS: Finding(has_stalled),
                Question.DELETIONS_COUNT: Finding(counts, deleted.finding.detail),
            }
    is_clear = made >= ENOUGH_CALLS and now() - began <= 60
    figure = f"{made} / {now() - began:.0f} s"
    return found | {Question.MINUTE_LIMITED: Finding(False if is_clear else None, figure)}
