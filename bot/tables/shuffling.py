"""Makes a table's next deck from its next key, and from what the players have added since."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.tables import keys
from bot.tables.keys import KeyChain
from bot.tables.seats import Seats
from bot.tables.table import Table
from kozel_core.model.cards import Cards, write_cards


class Shuffle(NamedTuple):
    table: Table  # Its chain has moved on by one key.
    deck: Cards
    dealer_by_lot: int


class SeenShuffle(NamedTuple):
    """What anyone may know of a table's shuffles."""

    seal: str  # It is that of the present deal, or else of the coming one.
    players_part: str  # It is empty unless the present deal has come from this seal.
    key: str  # It is the present deal's, once that is over.
    deals: int  # So many of the match's latest deals have come from this chain.

    def key_of(self, deals_ago: int) -> str:
        if not 0 <= deals_ago < self.deals:
            return ""
        return keys.seal_of(self.seal, deals_ago - 1) if deals_ago else self.key


def shuffle(table: Table, random: Random, now: float) -> Shuffle:
    """Shuffle for the next deal. `now` is the players' part if there has been no other."""
    if is_late := not (table.keys and table.keys.left):
        table = with_new_keys(table, random)
    assert table.keys
    part = _lucky_numbers(table) or _cards_played(table) or table.keys.players_part
    chain = table.keys.advanced(part or f"{now:.0f}")._replace(is_late=is_late)
    deck = keys.shuffled(table.rules.deck, chain.key, chain.players_part)
    return Shuffle(replace(table, keys=chain), deck, keys.lot(chain.key, table.rules.players))


def with_new_keys(table: Table, random: Random) -> Table:
    """Give a table a new chain. A number that was named before its seal would prove nothing."""
    seats = Seats(seat and replace(seat, lucky_number="") for seat in table.seats)
    return replace(table, keys=KeyChain.new(random), seats=seats)


def handed_on(table: Table) -> KeyChain | None:
    """Return the chain for the table that follows this one, whose seal is the last key shown."""
    if not table.keys:
        return None
    return table.keys._replace(players_part=_cards_played(table), deals=0)


def seen(table: Table) -> SeenShuffle | None:
    if not (chain := table.keys):
        return None
    if not chain.deals or not table.match:
        return SeenShuffle(chain.key, "", "", 0)
    key = chain.key if table.match.result or table.is_over else ""
    return SeenShuffle(keys.seal_of(chain.key), chain.players_part, key, chain.deals)


def _lucky_numbers(table: Table) -> str:
    """Write each number after its seat. They leave no room for cards, which computers can steer."""
    named = ((n, seat.lucky_number) for n, seat in table.seats.players() if seat.lucky_number)
    return " ".join(f"{n + 1}:{digits}" for n, digits in named)


def _cards_played(table: Table) -> str:
    """Write the cards that people have played in the last deal, in the order of play."""
    tricks = table.match.deal.all_tricks if table.match else ()
    plays = (play for trick in tricks for play in trick.plays)
    by_people = (play for play in plays if not table.seats.at(play.seat).person.is_computer)
    return write_cards(card for play in by_people for card in play.cards)
