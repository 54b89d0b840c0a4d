"""«Разбор». It is sent to the private chat, and works for as long as the match is on record."""

from bot.league import archive
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.handlers.desk import Desk
from bot.telegram.screens.buttons import review_link
from bot.telegram.screens.review import review
from bot.telegram.screens.scene import Scene
from kozel_core.computer.levels import has_master


async def link(desk: Desk, user_id: int, match_id: int, number: int) -> str:
    """To the private chat, where it starts `send`."""
    await _reviewable(desk, user_id, match_id, number)
    return review_link(desk.username, match_id, number)


async def send(desk: Desk, user_id: int, match_id: int, number: int) -> None:
    table = await _reviewable(desk, user_id, match_id, number)
    if (user_id, match_id, number) not in desk.reviewing:
        desk.reviewing.add((user_id, match_id, number))
        desk.tasks.spawn(_judge_and_send(desk, user_id, table), f"table {match_id}: a review")


async def _reviewable(desk: Desk, user_id: int, match_id: int, number: int) -> Table:
    table = await archive.table_after_deal(desk.database, match_id, number, user_id)
    if not has_master(table.rules):
        raise Denied(Denial.STALE_BUTTON)
    return table


async def _judge_and_send(desk: Desk, user_id: int, table: Table) -> None:
    assert table.match
    try:
        mistakes = await desk.computers.review(table.id, table.match)
    finally:
        desk.reviewing.discard((user_id, table.id, table.match.deal.number))
    scene = Scene(
        desk.languages.of(user_id, table.place.chat_id), table.outlook(table.seat_of(user_id))
    )
    desk.replies.reply(Place(user_id), review(scene, table.match.deal.hands, mistakes))
