"""The frames that a page is sent."""

from typing import Literal, NotRequired, TypedDict

from bot.web.wire.review import Judgement, Replay
from bot.web.wire.screens import Block, Control, Frame, OtherTable, Place
from bot.web.wire.table import (
    Clock,
    HandShown,
    Heading,
    Lobby,
    Menus,
    Outcome,
    PackShown,
    PlayShown,
    Score,
    Sealed,
    SeatShown,
    SheetRow,
    Speech,
    TrickShown,
    Turn,
    Vocabulary,
)


class Shown(TypedDict, total=False):
    """A frame has those parts of its place that its socket has not been sent as they now are."""

    # Every place has these.
    place: Place
    frame: Frame
    other_tables: list[OtherTable]
    expects_calls: bool  # The bot may have to write to the reader.
    blocks: list[Block] | None
    replay: Replay | None
    # A replay has these.
    judgement: Judgement
    vocabulary: Vocabulary
    # A table has the vocabulary and these.
    heading: Heading
    lobby: Lobby | None
    seats: list[SeatShown]
    on_page: list[int]  # The people in these seats have the table open on the page.
    deal: int
    held: list[int]  # It counts each seat's cards.
    open_hands: list[PlayShown]
    hand: HandShown | None
    trick: TrickShown | None
    last_trick: TrickShown | None
    pack: PackShown | None
    facts: list[str]
    score: Score | None
    turn: Turn
    wanted: str  # It says what the viewer must do, if anything.
    clock: Clock | None
    notes: list[str]
    lessons: list[str]
    speech: list[Speech]
    controls: list[Control]
    menus: Menus
    outcome: Outcome | None
    sheet: list[SheetRow]
    sealed: Sealed | None


class Update(TypedDict):
    type: Literal["update"]
    now: float  # It is on the same clock as `Clock.due_at`.
    changed: Shown
    leads_on: NotRequired[bool]  # The way back leads to the place that the page was at.
    notice: NotRequired[str]


class Answer(TypedDict):
    """Answers a command, once it has been committed or refused and its effect has been sent."""

    type: Literal["answer"]
    id: str
    done: bool
    text: str
    cards: list[str]  # A hint points to these.
    link: NotRequired[str]  # Telegram is to open it.
    prepared: NotRequired[str]  # If Telegram can share this message, it does that instead.


class Farewell(TypedDict):
    """Says why the page is shown nothing. The socket closes after it."""

    type: Literal["farewell"]
    lines: list[str]
    retry: bool


class WhichTable(TypedDict):
    """The reader has meant another table, but it may be any of several."""

    type: Literal["which"]


class Pong(TypedDict):
    type: Literal["pong"]


Sent = Update | Answer | Farewell | WhichTable | Pong
