"""Why a table says no. What the game's rules refuse is a `Refusal` from the core."""

from enum import StrEnum

TABLES_PER_USER = 20
TABLES_PER_PLACE = 12  # A tournament's tables do not count.
LONGEST_QUEUE = 20


class AnyDenial(StrEnum):
    """Each value is worded by the message `denied-VALUE`. A feature may add a list of its own."""


class Denial(AnyDenial):
    NO_TABLE = "no-table"
    EARLIER_TABLE = "earlier-table"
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
    RULES_LOCKED = "rules-locked"
    STARTED = "started"
    NOT_STARTED = "not-started"
    FINISHED = "finished"
    SEAT_IN_USE = "seat-in-use"
    SAW_ANOTHER_HAND = "saw-another-hand"
    NOT_PAUSED = "not-paused"
    NEEDS_CONSENT = "needs-consent"
    NOTHING_PROPOSED = "nothing-proposed"
    OWN_MATCH = "own-match"
    NOTHING_TO_RESIGN = "nothing-to-resign"
    NOT_YOUR_RATING = "not-your-rating"
    OTHER_SIDE = "other-side"
    JUST_PAUSED = "just-paused"
    DOUBLE_TAP = "double-tap"
    STOP_NOT_YOURS = "stop-not-yours"
    REMATCH_WAITING = "rematch-waiting"
    NO_TABLE_HERE = "no-table-here"
    NO_TABLE_YOURS = "no-table-yours"
    MUTED_IN_GROUP = "muted-in-group"
    NOT_IN_GROUP = "not-in-group"
    MEMBER_UNKNOWN = "member-unknown"
    ADMIN_UNKNOWN = "admin-unknown"
    ADMINS_ONLY = "admins-only"
    ANONYMOUS = "anonymous"
    GROUPS_ONLY = "groups-only"
    NOT_YOUR_QUESTION = "not-your-question"
    ANOTHER_GAME = "another-game"
    TOO_MANY_TABLES = "too-many-tables"
    PLACE_FULL = "place-full"
    NO_SUCH_NUMBER = "no-such-number"
    QUEUE_FULL = "queue-full"
    ALREADY_QUEUING = "already-queuing"
    NOT_QUEUING = "not-queuing"
    QUEUING_ELSEWHERE = "queuing-elsewhere"
    PLAYING_ELSEWHERE = "playing-elsewhere"
    WINNERS_STAY = "winners-stay"
    QUEUE_IS_UP = "queue-is-up"
    NOT_ALL_HERE = "not-all-here"
    HOST_ONLY = "host-only"
    DEAD_LINK = "dead-link"
    LATECOMER = "latecomer"
    SEAT_AFTER_REMATCH = "seat-after-rematch"
    NOT_YOUR_COMPANY = "not-your-company"
    COMPANY_AT_TABLE = "company-at-table"
    NOT_YOUR_SEAT = "not-your-seat"
    REMARK_TOO_SOON = "remark-too-soon"
    REMARKS_USED_UP = "remarks-used-up"
    ON_A_BREAK = "on-a-break"
    BREAKS_USED_UP = "breaks-used-up"
    NO_TOURNAMENT = "no-tournament"
    CANCEL_ADMINS_ONLY = "cancel-admins-only"
    SET_BY_TOURNAMENT = "set-by-tournament"
    NOT_YOUR_FIXTURE = "not-your-fixture"
    CALL_PASSED = "call-passed"
    RETURN_IN_GROUP = "return-in-group"
    NOT_ENTERED = "not-entered"
    BANNED = "banned"
    GROUP_BANNED = "group-banned"
    PRIVATE_BOT = "private-bot"
    TOO_FAST = "too-fast"
    NOT_SAVED = "not-saved"
    BROKEN = "broken"


class Denied(Exception):
    """Refuses a command. `limit` is the number that its wording names, if it names one."""

    def __init__(self, denial: AnyDenial, limit: int = 0) -> None:
        super().__init__(denial)
        self.denial, self.limit = denial, limit

    @property
    def passes_with_time(self) -> bool:
        return self.denial in (Denial.JUST_PAUSED, Denial.REMARK_TOO_SOON, Denial.ON_A_BREAK)
