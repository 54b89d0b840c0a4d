"""Keeps a row's buttons where they are when one of them is not offered.

Several people use a group's message at once. If a row closed up, a finger that was on its way to
one button would land on another.
"""

from collections.abc import Sequence

from bot.tables.command import Role
from bot.ui.requests import Operation
from bot.ui.screens import Choice
from bot.ui.wording.texts import Texts


class Gap(Operation, code="gap"):
    roles = (Role.ANYONE,)


def with_gaps(texts: Texts, row: Sequence[Choice | None]) -> list[Choice]:
    """Put a gap in the place of each absent choice. A row with no choice left goes altogether."""
    if not (offered := next(filter(None, row), None)):
        return []
    gap = Choice(texts("card-gap"), Gap(), subject_id=offered.subject_id)
    return [choice or gap for choice in row]
