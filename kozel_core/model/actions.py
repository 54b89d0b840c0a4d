"""Everything a player can do, and its text form."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from kozel_core.model.cards import Cards, parse_cards, write_cards
from kozel_core.model.errors import Malformed


class Verb(StrEnum):
    PLAY = "play"
    PASS = "pass"  # decline an offer
    REDEAL = "redeal"  # throw a queenless deal in
    GIVE = "give"  # hand the single trump to the partner
    RETURN = "return"  # give a card back for it
    LAY = "lay"  # take the lead with a combination
    OFFER_CUT = "offer-cut"
    SKIP_CUT = "skip-cut"
    CALL_CUT = "call-cut"  # say that the cut was skipped
    CALL_REVOKE = "call-revoke"  # say that an opponent did not follow suit
    CLAIM = "claim"  # say that the game is won
    SCORE = "score"  # end the wait for calls; the table does this in the dealer's name


_OPTIONAL = frozenset({Verb.CALL_CUT, Verb.CALL_REVOKE, Verb.CLAIM})


class Signal(StrEnum):
    MORE = "more"  # "I have more of the led suit" (прицеп)
    NO_MORE = "no-more"
    TOP_TRUMP = "top-trump"
    QUEEN = "queen"
    STRONG = "strong"
    WEAK = "weak"
    MY_TRICK = "my-trick"
    LEAD_SPADES = "lead-spades"
    LEAD_HEARTS = "lead-hearts"
    LEAD_DIAMONDS = "lead-diamonds"
    LEAD_TRUMPS = "lead-trumps"
    LEAD_CLUBS = "lead-clubs"


@dataclass(frozen=True, slots=True)
class Move:
    """A player's decision. Its cards may come in any order."""

    seat: int
    verb: Verb
    cards: Cards = ()

    @property
    def optional(self) -> bool:
        """Return whether this is a call or a claim, which the table never waits for."""
        return self.verb in _OPTIONAL

    def __str__(self) -> str:
        return f"{self.seat} {self.verb} {write_cards(self.cards)}".rstrip()


@dataclass(frozen=True, slots=True)
class Wink:
    """A signal to the partner. It takes no turn."""

    seat: int
    signal: Signal

    def __str__(self) -> str:
        return f"{self.seat} wink {self.signal}"


Action = Move | Wink


def parse_action(text: str) -> Action:
    """Read an action from the text that `str(action)` writes, or raise `Malformed`.

    >>> parse_action("2 play Ad") == Move(2, Verb.PLAY, parse_cards("Ad"))
    True
    >>> parse_action("0 wink more") == Wink(0, Signal.MORE)
    True
    """
    return _parsed(text)


@lru_cache(maxsize=4096)  # so that thousands of replayed deals share their move objects
def _parsed(text: str) -> Action:
    try:
        seat, verb, *rest = text.split()
        if verb == "wink":
            return Wink(int(seat), Signal(" ".join(rest)))
        return Move(int(seat), Verb(verb), parse_cards(" ".join(rest)))
    except ValueError:
        raise Malformed(f"not an action: {text!r}") from None
