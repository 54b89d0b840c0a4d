"""A table's narrator, with the buttons that the chat adds."""

from collections.abc import Iterable
from functools import lru_cache

from bot.telegram.messages import Button, Keyboard, Style
from bot.telegram.screens.buttons import Op, Press
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """Rows without their absent buttons, and without the rows that leaves empty."""
    return tuple(kept for row in rows if (kept := tuple(filter(None, row))))


@lru_cache(maxsize=4096)  # a hand has nearly the same buttons after every card
def _button(label: str, style: Style, table_id: int, op: Op, number: int, text: str) -> Button:
    return Button(plain(label), Press(table_id, op, number, text).pack(), style=style)


class Scene(Narrator):
    def button(
        self, label: str, op: Op, number: int = 0, text: str = "", style: Style = None
    ) -> Button:
        return _button(label, style, self.table.table_id, op, number, text)

    def key(
        self, name: str, op: Op, number: int = 0, text: str = "", style: Style = None
    ) -> Button:
        """A button whose label is `button-NAME` in the catalogue."""
        return self.button(self.texts(f"button-{name}"), op, number, text, style)
