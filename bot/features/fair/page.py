"""Gives the page what it needs to check each shuffle by itself."""

from bot.features.fair.commands import NameLuckyNumber
from bot.features.parts import Parts
from bot.ui.screens import encode
from bot.ui.sections import Viewer
from bot.web.drawing.differ import Awaited, Drawing
from bot.web.wire import Sealed, Shown
from kozel_core import View
from kozel_core.model.cards import write_cards
from kozel_core.rules.dealing import first_served

KEYS_SENT = 3  # A page may have missed the ends of a few deals.


def install(parts: Parts) -> None:
    parts.page.drawings.append(Drawing(_sealed, _state))


def _state(viewer: Viewer) -> object:
    table, view = viewer.table, viewer.table.view
    of_the_deal = view and (view.number, _holds_hand_as_dealt(view))
    numbering = table.own_lucky_number, _wants_a_number(viewer)
    return table.table_id, table.own_seat, table.shuffle, numbering, of_the_deal


def _sealed(viewer: Viewer, _: Awaited) -> Shown:
    table, view, seat = viewer.table, viewer.table.view, viewer.own_seat
    if not (shuffle := table.shuffle) or seat is None:
        return Shown(sealed=None)
    number = view.number if view else 0
    keys = {str(number - ago): key for ago in range(KEYS_SENT) if (key := shuffle.key_of(ago))}
    is_as_dealt = view and shuffle.deals and _holds_hand_as_dealt(view)
    sealed = Sealed(
        deal=number + (not shuffle.deals),
        seal=shuffle.seal,
        players_part=shuffle.players_part,
        cards=write_cards(viewer.rules.deck),
        first_served=first_served(viewer.rules, view.dealer) if view and is_as_dealt else None,
        has_number=bool(table.own_lucky_number),
        keys=keys,
        command=encode(table.table_id, NameLuckyNumber("")) if _wants_a_number(viewer) else "",
    )
    return Shown(sealed=sealed)


def _wants_a_number(viewer: Viewer) -> bool:
    table = viewer.table
    return not (table.own_lucky_number or table.is_finished or table.paused or table.closed)


def _holds_hand_as_dealt(view: View) -> bool:
    return len(view.hand) == view.rules.hand_size and not view.tricks and not view.swapping.own
