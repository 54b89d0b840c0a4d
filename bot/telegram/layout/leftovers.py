"""What becomes of a message that is no longer one of its table's screens."""

from bot.storage.screens import ScreenKey
from bot.telegram.keys import Kind
from bot.telegram.layout.viewers import Viewers
from bot.telegram.messages import Screen
from bot.telegram.screens import calls, ending, hand, summary
from bot.telegram.screens.scene import Scene


def last_screen(viewers: Viewers, key: ScreenKey) -> Screen | None:
    """What it is left showing; None to delete it."""
    table, seat = viewers.table, viewers.table.seats.find(key.user_id)
    if key.kind == Kind.LOBBY and not table.match:
        if key.user_id and seat is None:
            return Screen(viewers.onlooker(key.user_id).texts("seat-gone"))
        return ending.closed(viewers.at(seat)) if table.closed else None
    if key.kind == Kind.CALL and key.user_id:
        return calls.after_the_call(viewers.onlooker(key.user_id), key.user_id)
    if key.kind == Kind.TABLE:
        return _farewell(viewers, viewers.public, key.number)
    if key.kind == Kind.SHEET:
        return viewers.score_sheet(key.user_id)
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or seat is None:
        return None
    present_deal = table.decision[0]
    number = key.number or present_deal
    if table.closed or number < present_deal:
        return _farewell(viewers, viewers.at(seat), number)
    return None


def stub(viewers: Viewers, key: ScreenKey) -> Screen | None:
    """What a copy of a hand says while it is not the one kept up. It goes with the match."""
    table = viewers.table
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or table.is_over:
        return None
    seat = table.seats.find(key.user_id)
    if seat is None and table.keeps_its_seats and key.user_id in table.stakes.began_with:
        return hand.left(viewers.onlooker(key.user_id), table.stakes.began_with.index(key.user_id))
    if key.number not in (0, table.decision[0]):
        return None
    if seat is None:
        return hand.left(viewers.onlooker(key.user_id), None)
    return hand.moved(viewers.at(seat), to_private=key.kind == Kind.GROUP_HAND)


def _farewell(viewers: Viewers, scene: Scene, deal_number: int) -> Screen:
    if deal_number < scene.view.number or scene.view.verdict or viewers.table.stakes.cut_short:
        return summary.summary(scene, deal_number)
    return ending.closed(scene) if viewers.table.stakes.resigned is None else ending.resigned(scene)
