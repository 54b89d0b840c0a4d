"""Buttons in rows that fit a phone: a label that is too wide is cut off."""

from collections.abc import Iterable

from bot.telegram.messages import Button
from bot.ui.narration.fit import fits


def in_pairs(buttons: Iterable[Button]) -> list[list[Button]]:
    """Two to a row, in order. A label too wide for that gets a row of its own."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and len(rows[-1]) == 1 and all(fits(b.text, among=2) for b in (*rows[-1], button)):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def packed(buttons: Iterable[Button]) -> list[list[Button]]:
    """In as few rows as they go: the wide ones last."""
    return in_pairs(sorted(buttons, key=lambda button: not fits(button.text, among=2)))
