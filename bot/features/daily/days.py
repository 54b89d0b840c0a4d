"""Numbers the days. They change at midnight in the bot's own zone, for everyone at once."""

from datetime import date, datetime, time, tzinfo

from bot.tables.venue import PUBLIC_ID
from bot.ui.shared import Shared


def today(shared: Shared) -> int:
    return datetime.fromtimestamp(shared.service.now(), zone_of(shared)).toordinal()


def noon_of(shared: Shared, day: int) -> float:
    return datetime.combine(date.fromordinal(day), time(12), zone_of(shared)).timestamp()


def zone_of(shared: Shared) -> tzinfo:
    return shared.zones.of(PUBLIC_ID)
