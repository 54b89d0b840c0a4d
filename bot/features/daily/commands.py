"""What may be asked about the deal of the day."""

from bot.tables.command import Role
from bot.tables.denials import AnyDenial
from bot.ui.requests import Operation, Showing


class DailyDenial(AnyDenial):
    NO_MASTER = "daily-has-no-master"
    NOT_CHOSEN = "daily-not-chosen"
    ALREADY_SEEN = "daily-already-seen"
    NOT_PLAYED = "daily-not-played"


class PlayDaily(Operation, code="daily"):
    """Begins today's deal, goes on with it, or shows how it has gone."""

    roles = (Role.ANYONE,)


class ShowDaily(Showing, code="day"):
    day: int
    roles = (Role.ANYONE,)


class ShareDaily(Operation, code="boast"):
    day: int
    roles = (Role.ANYONE,)


class WantReminders(Operation, code="remind"):
    day: int  # The button is on this day's results, or with 0, on a reminder.
    state: str  # It is "on" or "off".
    roles = (Role.ANYONE,)
