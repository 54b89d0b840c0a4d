"""A deal as text: its number, its dealer, the deck as dealt, then one action a line.

deal 2
dealer 0
deck Kh Qh Td …
1 pass
1 play Ah
3 wink more
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from kozel_core.match import Match, dealt
from kozel_core.model.actions import parse_action
from kozel_core.model.cards import Cards, parse_cards, write_cards
from kozel_core.model.errors import Malformed
from kozel_core.model.results import DealResult
from kozel_core.rules.base import Rules

_RECORD = re.compile(r"deal (\d{1,6})\ndealer (\d)\ndeck ([^\n]*)\n?(.*)", re.DOTALL)


def write_record(match: Match) -> str:
    """Write the match's present deal as text. The text reveals every hand."""
    deal = match.deal
    head = (f"deal {deal.number}", f"dealer {deal.dealer}", f"deck {write_cards(deal.deck)}")
    return "\n".join((*head, *map(str, deal.actions)))


def replay(rules: Rules, record: str, results: Sequence[DealResult] = ()) -> Match:
    """Rebuild the match as it stood at the end of a record.

    `results` must cover the earlier deals. If it covers this one too, that result stands as it was
    scored, whatever the rules would say today.
    """
    parts = _parts_of(record)
    number = int(parts[1])
    if number < 1 or len(results) < number - 1:
        raise Malformed(f"deal {number} cannot follow {len(results)} results")
    match = dealt(rules, tuple(results[: number - 1]), int(parts[2]), parse_cards(parts[3]))
    for line in parts[4].splitlines():
        match, _ = match.apply(parse_action(line))
    return replace(match, results=tuple(results[:number])) if len(results) >= number else match


def deck_in(record: str) -> tuple[int, Cards]:
    """Return a record's dealer and its deck, without replaying it."""
    parts = _parts_of(record)
    return int(parts[2]), parse_cards(parts[3])


def _parts_of(record: str) -> re.Match[str]:
    if parts := _RECORD.fullmatch(record):
        return parts
    raise Malformed("not the record of a deal")
