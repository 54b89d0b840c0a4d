"""Lists how urgent a call can be, and what each urgency may take from a chat's allowance."""

from enum import IntEnum, auto
from typing import NamedTuple


class Priority(IntEnum):
    """The most urgent is first. TURN, TRICK and IDLE apply where ephemeral calls count."""

    BLOCKING = auto()  # a player's turn, for which their whole table is waiting
    NOW = auto()  # what its reader has just asked for, or must answer
    NEWS = auto()  # a deal begins or ends, or someone is looking at the table for a change
    TURN = auto()  # the hand of the player on turn
    MARK = auto()  # a card has been marked, and a toast has already said so
    SOON = auto()  # a lobby, a nudge, a deletion
    REPLY = auto()  # an answer to a command in a group
    DEAL = auto()  # a player's own message when a deal begins or ends
    MOVED = auto()  # a hand that still asks for the move which its player has made
    ROUTINE = auto()  # a card has been played
    TRICK = auto()  # the table, once a trick
    SPARE = auto()  # summaries, and the redraw after a restart
    IDLE = auto()  # the hands of those who are not on turn


class Pacing(NamedTuple):
    """Says when a call may go. Times are multiples of the even spacing, which is 3 s in a group."""

    reserve: int  # calls to leave over, besides one for every later beat
    quiet: float = 0  # how long after the last call for the game it may go
    deadline: float = float("inf")  # how long it waits at most for the reserve and the quiet


BEAT = 1.33  # 15 calls a minute in a group, which leaves 5 in reserve
LONGEST_LAG = 1.55  # keeps the table message within 5 s of the game

# A priority that is missing here is held back only by the limit itself.
PACING = {
    Priority.NEWS: Pacing(reserve=0, deadline=LONGEST_LAG),
    Priority.TURN: Pacing(reserve=0),
    Priority.SOON: Pacing(reserve=1),
    Priority.REPLY: Pacing(reserve=2),
    Priority.MARK: Pacing(reserve=2, quiet=BEAT, deadline=LONGEST_LAG),
    Priority.MOVED: Pacing(reserve=1, quiet=BEAT, deadline=LONGEST_LAG),
    Priority.ROUTINE: Pacing(reserve=1, quiet=BEAT, deadline=LONGEST_LAG),
    Priority.TRICK: Pacing(reserve=2, quiet=1, deadline=15),
    Priority.SPARE: Pacing(reserve=2),
    Priority.IDLE: Pacing(reserve=2, quiet=2),
}
AWAITED = {priority for priority in Priority if priority <= Priority.REPLY}
AFTER_A_CARD = (Priority.MOVED, Priority.ROUTINE)
FOR_THE_GAME = {
    Priority.BLOCKING,
    Priority.NOW,
    Priority.NEWS,
    Priority.TURN,
    Priority.DEAL,
    *AFTER_A_CARD,
}
# A chat's tables take turns at these. Their deadline runs from the last turn of any of them, or
# several tables would all be overdue, spend the whole allowance, and then all stand still.
IN_ROTATION = (*AFTER_A_CARD, Priority.TRICK)
