"""Answers the request for a past match's score sheet."""

from dataclasses import dataclass

from bot.features.league import past
from bot.features.league.commands import ShowMatch
from bot.features.league.views.history import past_match
from bot.tables.denials import Denial, Denied
from bot.tables.storage import matches
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast
from bot.ui.shared import Shared
from bot.ui.viewers import Viewers


@dataclass(frozen=True)
class Sheets:
    shared: Shared

    @handles(ShowMatch)
    async def show_match(self, press: Press, _: ShowMatch) -> Toast | None:
        shared, database = self.shared, self.shared.database
        row = await matches.find(database, press.subject_id)
        found = await past.past_matches(database, [row] if row else [])
        if not found or not found[0].results:
            raise Denied(Denial.STALE_BUTTON)
        table = await past.with_its_deals(database, found[0])
        texts = shared.languages.of(press.sender.id, table.place.chat_id)
        # Whoever taps a review is checked then, since one who took a seat later may have it too.
        viewer = Viewers(table, shared.views, shared.service.trial).of(texts, None)
        return await press.reply_privately(past_match(viewer, found[0]))
