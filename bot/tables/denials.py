"""Why a table says no. What the game's rules refuse is a `Refusal` from the core."""

from enum import StrEnum

TABLES_PER_USER = 20


class Denial(StrEnum):
    NO_TABLE = "no-table"
    STALE_BUTTON = "stale-button"
    OLD_DEAL = "old-deal"
    NOT_SEATED = "not-seated"
    NOT_YOUR_HAND = "not-your-hand"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    SEATS_EMPTY = "seats-empty"
    TOO_MANY_PLAYERS = "too-many-players"
    # These two are named as the core names its obstacles.
    TEAMS_NEED_FOUR_OR_SIX = "teams-need-four-or-six"
    HALVES_NEED_FOUR = "halves-need-four"
    SAME_TEAM = "same-team"
    ALREADY_SO = "already-so"
    STARTED = "started"
    NOT_STARTED = "not-started"
    FINISHED = "finished"
    SEAT_IN_USE = "seat-in-use"
    SAW_ANOTHER_HAND = "saw-another-hand"
    NOT_PAUSED = "not-paused"
    NEEDS_CONSENT = "needs-consent"
    NOTHING_PROPOSED = "nothing-proposed"
    OWN_MATCH = "own-match"
    NOT_YOUR_RATING = "not-your-rating"
    OTHER_SIDE = "other-side"
    JUST_PAUSED = "just-paused"
    REMATCH_GATHERING = "rematch-gathering"
    DOUBLE_TAP = "double-tap"
    STOP_NOT_YOURS = "stop-not-yours"
    REMATCH_WAITING = "rematch-waiting"
    NO_TABLE_HERE = "no-table-here"
    NO_TABLE_YOURS = "no-table-yours"
    SEVERAL_TABLES = "several-tables"
    ADMIN_UNKNOWN = "admin-unknown"
    ADMINS_ONLY = "admins-only"
    ANONYMOUS = "anonymous"
    GROUPS_ONLY = "groups-only"
    NOT_YOUR_QUESTION = "not-your-question"
    ANOTHER_GAME = "another-game"
    NO_HINTS = "no-hints"
    NOT_YOUR_MATCH = "not-your-match"
    DEAL_IN_PLAY = "deal-in-play"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_FAST = "too-fast"
    NOT_SAVED = "not-saved"
    BROKEN = "broken"


class Denied(Exception):
    def __init__(self, denial: Denial) -> None:
        super().__init__(denial)
        self.denial = denial
