"""What the table is waiting for from the viewer, which the page says over any panel."""

from bot.narration.halts import concerns_viewer
from bot.narration.narrator import Narrator
from bot.web.wire import Turn
from bot.wording.markup import plain


def wanted(narrator: Narrator, turn: Turn, user_id: int) -> str:
    """Returns an empty string while nothing waits for them."""
    outlook, viewer = narrator.outlook, narrator.viewer
    if outlook.closed:
        return ""
    if turn["summons"] or viewer in outlook.awaited_winners:
        return turn["prompt"]
    if any(own.is_awaited for own in outlook.queue if own.person.id == user_id):
        return plain(narrator.texts("page-called"))
    if viewer is None or outlook.is_finished:
        return ""
    if narrator.seat(viewer).awaited or outlook.paused:
        return turn["prompt"]
    if outlook.own_misses:
        return plain(narrator.texts("page-missed", misses=outlook.own_misses))
    proposal = outlook.proposal
    if proposal and user_id not in proposal.agreed and concerns_viewer(narrator):
        asker = narrator.name_of(proposal.agreed[0])
        return plain(narrator.texts("page-asked", name=asker, resign=int(proposal.to_resign)))
    return ""
