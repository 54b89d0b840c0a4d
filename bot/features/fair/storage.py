"""Reads back what finished deals were shuffled by."""

from typing import NamedTuple

from bot.platform.storage.database import Database
from bot.tables.storage import archive, matches
from kozel_core.model.cards import Cards
from kozel_core.record import deck_in
from kozel_core.rules.dealing import places_of


class Proof(NamedTuple):
    match_id: int
    deal_number: int
    shown: list[int]  # The keys of these deals of the match may be shown.
    key: str
    players_part: str
    is_late: bool
    deck: Cards
    players: int
    own_places: range | None  # The reader's first hand lay at these places, counted from 0.


async def proof_of(database: Database, match_id: int, number: int, reader_id: int) -> Proof | None:
    """Return the proof of that deal if it is over, or with 0, of the last deal that is."""
    rows = await database.read(
        """SELECT deal, key, players_part, is_late FROM shuffles
           JOIN deals ON deals.match_id = ?1 AND number = deal JOIN matches ON id = ?1
           WHERE shuffles.match_id = ?1 AND (result NOT NULL OR ended_at NOT NULL) ORDER BY deal""",
        (match_id,),
    )
    wanted = [row for row in rows if number in (0, row["deal"])]
    if not wanted or not (match := await matches.find(database, match_id)):
        return None
    number, key, players_part, is_late = wanted[-1]
    sql = "SELECT record FROM deals WHERE match_id = ? AND number = ?"
    dealer, deck = deck_in((await database.read(sql, (match_id, number)))[0]["record"])
    seated = await matches.seated_in_deal(database, match_id, number)
    rules = archive.rules_of_match(match, len(seated))
    own = (places_of(rules, dealer, seat) for seat, held in seated.items() if held == reader_id)
    figures = key, players_part, bool(is_late), deck, len(seated), next(own, None)
    return Proof(match_id, number, [row["deal"] for row in rows], *figures)
