"""What becomes of a message that is no longer one of its table's screens."""

from bot.features.play.chat.screens import ending, hand, summary
from bot.features.play.chat.screens.sheet import score_sheet
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience
from bot.ui.screens import Screen
from bot.ui.sections import Viewer


def last_screen(audience: Audience, key: ScreenKey) -> Screen | None:
    """What it is left showing; None to delete it."""
    table, seat = audience.table, audience.table.seats.find(key.user_id)
    if key.kind == Kind.LOBBY and not table.match:
        if key.user_id and seat is None:
            return Screen(audience.onlooker(key.user_id).texts("seat-gone"))
        return ending.closed(audience.at(seat)) if table.closed else None
    if key.kind == Kind.TABLE:
        return _farewell(audience, audience.public, key.number)
    if key.kind == Kind.SHEET:
        return sheet_for(audience, key.user_id)
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or seat is None:
        return None
    present_deal = table.decision[0]
    number = key.number or present_deal
    if table.closed or number < present_deal:
        return _farewell(audience, audience.at(seat), number)
    return None


def stub(audience: Audience, key: ScreenKey) -> Screen | None:
    """What a copy of a hand says while it is not the one kept up. It goes with the match."""
    table = audience.table
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or table.is_over:
        return None
    seat = table.seats.find(key.user_id)
    if seat is None and table.keeps_its_seats and key.user_id in table.stakes.began_with:
        return hand.left(audience.onlooker(key.user_id), table.stakes.began_with.index(key.user_id))
    if key.number not in (0, table.decision[0]):
        return None
    if seat is None:
        return hand.left(audience.onlooker(key.user_id), None)
    return hand.moved(audience.at(seat), to_private=key.kind == Kind.GROUP_HAND)


def _farewell(audience: Audience, viewer: Viewer, deal_number: int) -> Screen:
    if deal_number < viewer.view.number or viewer.view.verdict or audience.table.stakes.cut_short:
        return summary.summary(viewer, deal_number)
    return (
        ending.closed(viewer) if audience.table.stakes.resigned is None else ending.resigned(viewer)
    )


def sheet_for(audience: Audience, user_id: int) -> Screen:
    """A score sheet is there to be forwarded, so it names even its reader."""
    viewer = audience.onlooker(user_id) if user_id else audience.public
    return score_sheet(viewer, audience.table.timing.idle_since)
