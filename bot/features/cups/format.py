"""A cup as a format for people who have gathered: it needs no entry list."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.features.cups import entry
from bot.features.cups.cup import FEWEST_SIDES, MOST_SIDES, Cup, Entrant
from bot.features.league import records
from bot.features.league.rating import FIRST_RATING
from bot.tables.command import CommandContext, StepOf
from bot.tables.formats import Gathering
from bot.tables.service.service import TableService
from bot.tables.venue import Venue


@dataclass
class CupFormat:
    service: TableService
    joining: StepOf[Any] | None = None

    def suits(self, venue: Venue, game: str, options: Mapping[str, str]) -> bool:
        return bool(venue.group_id and entry.options_for(game, options))

    def begin(self, gathering: Gathering, context: CommandContext) -> Cup | None:
        cup = entry.new(gathering.venue, gathering.game, gathering.options, context)
        cup = replace(cup, host=gathering.host, entrants=tuple(map(Entrant, gathering.people)))
        is_too_large = len(cup.entrants) > MOST_SIDES * cup.side_size
        if (
            cup.sides_entered < FEWEST_SIDES
            or is_too_large
            or self.service.tournaments.at(cup.place, Cup)
        ):
            return None
        ratings = records.ratings(self.service.database, cup.venue.league_id, cup.game)
        return entry.drawn(cup, ratings, FIRST_RATING, context.random)
