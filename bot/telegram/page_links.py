"""«Открыть стол»: the ways from a chat to the drawn table."""

from dataclasses import replace
from typing import NamedTuple

from bot.ui.screens import Choice, Screen, start_link
from bot.ui.wording.texts import Texts

PAGE_PAYLOAD = "o([0-9a-f]{1,15})"  # of the link from a group to the private chat


class PageLinks(NamedTuple):
    """Makes links to the page. A link names only the table, and the page asks who opened it."""

    url: str
    bot_username: str
    has_main_app: bool

    def button(self, texts: Texts, table_id: int, *, in_private: bool) -> Choice:
        """Return the button that opens the page. Only a private chat takes a `web_app` button."""
        label, table = texts("button-open-table"), f"{table_id:x}"
        if in_private:
            return Choice(label, opens=f"{self.url}?table={table}")
        if self.has_main_app:
            return Choice(label, url=f"https://t.me/{self.bot_username}?startapp=t{table}")
        return Choice(label, url=start_link(self.bot_username, f"o{table}"))

    def under(self, hand: Screen, texts: Texts, table_id: int, *, in_private: bool) -> Screen:
        row = (self.button(texts, table_id, in_private=in_private),)
        return replace(hand, keyboard=(*hand.keyboard, row))

    def way_in(self, texts: Texts, table_id: int) -> Screen:
        """Return the private message for someone who has come from a group's button."""
        return Screen(texts("page-way-in"), ((self.button(texts, table_id, in_private=True),),))
