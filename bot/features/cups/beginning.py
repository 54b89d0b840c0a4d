"""Begins a cup, with its sides seeded by the ratings of its group."""

from dataclasses import dataclass

from bot.features.cups import entry
from bot.features.cups.commands import Begin, BeginCup
from bot.features.cups.cup import Cup
from bot.features.league import records
from bot.features.league.rating import FIRST_RATING
from bot.features.league.scorekeeper import Scorekeeper
from bot.tables.denials import Denial, Denied
from bot.tables.house_rules import check_unlocked
from bot.tables.storage.usual import house_rules
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast


@dataclass(frozen=True)
class Beginning:
    scorekeeper: Scorekeeper

    @handles(BeginCup)
    async def begin(self, press: Press, _: BeginCup) -> Toast:
        cup = entry_list_of(press)
        await self.scorekeeper.catch_up_briefly()
        house = house_rules(press.service.database, cup.venue.league_id)
        if house and not house.are_followed_at(cup):  # It was opened before they were locked.
            check_unlocked(house)
        ratings = records.ratings(press.service.database, cup.venue.league_id, cup.game)
        return await press.give(Begin(ratings, FIRST_RATING))


def entry_list_of(press: Press) -> Cup:
    """Return the cup that a choice is about, if it was made in its group and it has not begun."""
    cup = press.service.tournaments.get_live(press.subject_id)
    if not isinstance(cup, Cup) or press.chat_id != cup.place.chat_id:
        raise Denied(Denial.STALE_BUTTON)
    entry.check_open(cup)
    return cup
