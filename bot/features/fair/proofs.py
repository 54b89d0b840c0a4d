"""Answers the request to see how cards are shuffled, in either front end."""

from bot.features.fair import views
from bot.features.fair.commands import ShowShuffle
from bot.features.fair.spare_keys import spare_keys_of
from bot.features.fair.storage import proof_of
from bot.features.play.exercises import exercise_of
from bot.tables import shuffling
from bot.tables.storage import matches
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Screen, Toast

MATCHES_LOOKED_AT = 5  # The very latest may have no deal that was shuffled by a key.


class Proofs:
    @handles(ShowShuffle)
    async def show(self, press: Press, command: ShowShuffle) -> Toast | None:
        screen = await explained(press, press.subject_id, command.deal_number)
        if not command.deal_number or not press.in_private:
            return await press.reply_privately(screen)
        press.revise(screen)
        return Toast()


async def explained(request: Request, table_id: int = 0, deal_number: int = 0) -> Screen:
    """Explain the shuffle by a deal at that table, or else by the latest that the sender knows."""
    database, user_id = request.service.database, request.sender.id
    if not table_id and request.in_private:
        own = request.service.tables.of_player(user_id)
        table_id = max((table.id for table in own if not table.exercise), default=0)
    proof = await proof_of(database, table_id, deal_number, user_id)
    for match_id in () if proof else await _latest_matches(request):
        if proof := await proof_of(database, match_id, 0, user_id):
            break
    seal, daily = await coming_seal(request, table_id), exercise_of(request)
    has_daily = bool(daily and daily.exercise and daily.exercise.is_daily)
    return views.explanation(request.texts, seal, proof, has_daily=has_daily)


async def _latest_matches(request: Request) -> list[int]:
    database, most = request.service.database, MATCHES_LOOKED_AT
    if request.group_id:
        rows = await matches.latest_in_chat(database, request.group_id, most)
    else:
        rows = await matches.latest_of_player(database, request.sender.id, most)
    return [row["id"] for row in rows]


async def coming_seal(request: Request, table_id: int) -> str:
    """Return the seal that the next key to be shown must fit."""
    table = request.service.tables.find(table_id)
    if table and not table.closed and (seen := shuffling.seen(table)):
        return seen.key or seen.seal
    spare = request.in_private and await spare_keys_of(request.service.database, request.sender.id)
    return spare.key if spare else ""
