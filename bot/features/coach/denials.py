"""Why the coach says no."""

from bot.tables.denials import AnyDenial


class CoachDenial(AnyDenial):
    NO_HINTS = "no-hints"
    NOT_YOUR_MATCH = "not-your-match"
    DEAL_IN_PLAY = "deal-in-play"
