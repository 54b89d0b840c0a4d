"""The secret keys that a table shuffles by, and the arithmetic that anyone can repeat.

The keys form a chain, in which each is the digest of the next. So the seal that is shown before the
first deal fixes all of them, and a key that is shown tells nothing of the later ones.
`docs/fair-deals.md` gives this arithmetic to players, so it must never change.
"""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from kozel_core.model.cards import Cards

KEY_BYTES = 16
KEYS_IN_A_CHAIN = 500  # A deal takes up to this many digests to find its key.


class KeyChain(NamedTuple):
    """Its fields are stored: add, never rename."""

    root: str  # All the keys are made from this secret.
    left: int  # So many keys have not been used yet.
    key: str  # It is the last one used, or the seal. While its deal goes on, it is a secret.
    players_part: str = ""  # The players have added this to the last shuffle, or to the coming one.
    deals: int = 0  # So many of the match's latest deals have come from this chain.
    is_late: bool = False  # It was made for the last deal, so its seal could not be shown before.

    def __repr__(self) -> str:
        return f"KeyChain({self.left} left)"

    @staticmethod
    def new(random: Random) -> "KeyChain":
        root = random.randbytes(KEY_BYTES).hex()
        return KeyChain(root, KEYS_IN_A_CHAIN, seal_of(root, KEYS_IN_A_CHAIN))

    def advanced(self, players_part: str) -> "KeyChain":
        key = seal_of(self.root, self.left - 1)
        return KeyChain(self.root, self.left - 1, key, players_part, self.deals + 1)


def seal_of(key: str, times: int = 1) -> str:
    """Return the first half of a key's SHA-256, or repeat that to go further back in its chain."""
    for _ in range(times):
        key = sha256(key.encode()).hexdigest()[: 2 * KEY_BYTES]
    return key


def shuffled(cards: Cards, key: str, players_part: str) -> Cards:
    """Put the cards in the order of their digests."""
    return tuple(sorted(cards, key=lambda c: sha256(f"{key} {players_part} {c}".encode()).digest()))


def lot(key: str, seats: int) -> int:
    """Return the seat that deals first, in a game where that is drawn by lot."""
    return int(key, 16) % seats
