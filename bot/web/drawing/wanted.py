"""What the table is waiting for from the viewer, which the page says over any panel."""

from bot.ui.narration.halts import concerns_viewer
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain
from bot.web.wire import Turn


def wanted(narrator: Narrator, turn: Turn, user_id: int) -> str:
    """Returns an empty string while nothing waits for them."""
    table, own_seat = narrator.table, narrator.own_seat
    if table.closed:
        return ""
    if turn["summons"] or own_seat in table.awaited_winners:
        return turn["prompt"]
    if any(own.is_awaited for own in table.queue if own.person.id == user_id):
        return plain(narrator.texts("page-called"))
    if own_seat is None or table.is_finished:
        return ""
    if narrator.seat(own_seat).awaited or table.paused:
        return turn["prompt"]
    if table.own_misses:
        return plain(narrator.texts("page-missed", misses=table.own_misses))
    proposal = table.proposal
    if proposal and user_id not in proposal.agreed and concerns_viewer(narrator):
        asker = narrator.name_of(proposal.agreed[0])
        return plain(narrator.texts("page-asked", name=asker, resign=int(proposal.to_resign)))
    return ""
