"""What each player has begun on their hand. Nobody else sees it, and it is not stored."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from bot.tables.table import Table
from kozel_core import Card, Verb


class Draft(NamedTuple):
    palette_open: bool = False
    selected: frozenset[Card] = frozenset()
    confirming: Verb | None = None  # a call or a claim
    remarks_open: bool = False
    warned_about: Hashable = None  # the decision or the lead that their hand did not show yet


_BLANK = Draft()


class Drafts:
    def __init__(self) -> None:
        self._by_table: dict[int, dict[int, Draft]] = {}  # then by user

    def of(self, table: Table, user_id: int) -> Draft:
        return self._by_table.get(table.id, {}).get(user_id, _BLANK)

    def change(self, table: Table, user_id: int, **fields: Any) -> None:
        draft = self.of(table, user_id)._replace(**fields)
        self._by_table.setdefault(table.id, {})[user_id] = draft

    def follow(self, before: Table, table: Table) -> None:
        """Clear what a player has begun once they move or leave, and all drafts at a new deal."""
        if table.closed or before.decision[0] != table.decision[0]:
            self._by_table.pop(table.id, None)
            return
        if before.seats != table.seats:  # Someone else may play the cards that a leaver has marked.
            drafts = self._by_table.get(table.id, {})
            for user_id in [own for own in drafts if not table.has_player(own)]:
                del drafts[user_id]
        if table.proposal and not before.proposal:  # The request needs the room of the signals.
            for user_id in list(self._by_table.get(table.id, ())):
                self.change(table, user_id, palette_open=False)
        if before.match and before.decision != table.decision:
            user_id = table.seats.at(before.match.deal.turn).person.id
            if user_id in self._by_table.get(table.id, ()):
                self.change(
                    table, user_id, selected=frozenset(), confirming=None, palette_open=False
                )
