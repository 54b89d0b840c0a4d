"""What goes over the page's socket, as JSON. `page/wire.d.ts` is made from this file.

All text is plain, and ready to show. A card is in the core's text form, such as `Qc`.
"""

from typing import Annotated, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

# The page sends these.

Short = Annotated[str, Field(max_length=64, pattern=r"^[ -~]*$")]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(_Strict):
    """The first frame, and only the first."""

    type: Literal["hello"]
    launch: str  # as Telegram has signed it
    table: Short  # from the address; empty for the one in the launch data, or the reader's own
    looking: bool


class Given(_Strict):
    type: Literal["command"]
    id: Annotated[str, Field(pattern=r"^[0-9A-Za-z-]{8,40}$")]  # the same if it is sent again
    position: Short  # the hand's, when it was given
    command: Short  # a choice's, as a button in the chat would send it


class Seen(_Strict):
    type: Literal["seen"]
    summons: int


class Looking(_Strict):
    type: Literal["looking"]
    looking: bool


class Read(_Strict):
    """Comes before a move: how many of the lessons for that position have been in sight."""

    type: Literal["read"]
    position: Short
    lessons: Annotated[int, Field(ge=0, le=100)]


class Raised(_Strict):
    """The window has come to the front, perhaps by «Открыть стол» for another table."""

    type: Literal["raised"]
    unused_ms: Annotated[int, Field(ge=0, le=2**53)]  # since the page was opened or last touched


class Ping(_Strict):
    type: Literal["ping"]


Said = Hello | Given | Seen | Looking | Read | Raised | Ping
SAID: TypeAdapter[Said] = TypeAdapter(Annotated[Said, Field(discriminator="type")])

# The page is sent these.


class Words(TypedDict):
    """The labels of the page's own buttons and panels."""

    play: str
    queued: str
    cancel: str
    close: str
    next_lesson: str
    understood: str
    menu: str
    signals: str
    remarks: str
    last_trick: str
    sheet: str
    facts: str
    hand: str
    trick: str
    trump: str
    playable: str
    face_down: str
    away: str
    four_colours: str
    sound: str
    vibration: str
    earlier: str
    later: str
    to_mistake: str
    offline: str
    to_table: str
    which_table: str


class Vocabulary(TypedDict):
    language: str
    words: Words
    ranks: dict[str, str]  # the index on a card
    cards: dict[str, str]  # each as a screen reader should say it


class Control(TypedDict):
    label: str
    command: str
    style: Literal["plain", "main", "danger"]
    warning: str  # If there is one, it must be confirmed first.
    sure: str  # This label confirms the warning.


class Heading(TypedDict):
    table: str
    viewer: int | None  # It is the viewer's seat, or None for an onlooker.
    title: str
    where: str
    name: str  # It tells this table from the viewer's others.
    solo: bool  # The viewer plays with computers alone.


class OtherTable(TypedDict):
    table: str
    name: str


class SeatShown(TypedDict):
    name: str
    side: int
    kind: Literal["person", "computer", "empty"]
    away: bool


class PlayShown(TypedDict):
    seat: int
    cards: list[str]  # Only those that the viewer may know are listed.
    trumps: list[str]  # These of the cards are trumps.
    face_down: int  # This many lie face down.


class TrickShown(TypedDict):
    key: str
    plays: list[PlayShown]
    winner: int  # Until the trick is taken, it is the best seat so far.
    taken: bool
    caption: str


class HandShown(TypedDict):
    cards: list[str]  # They are sorted, with the trumps first.
    trumps: int
    plays: list[list[str]]  # Each is a choice of cards that would be accepted now.
    advised: list[str]  # These cards can be played without cheating.
    several: bool  # This game may play more than one card at a time.
    is_offer: bool  # The viewer is being asked a private question.
    to_trick: bool  # If false, a chosen card goes to the partner.
    position: str
    command: str  # With cards added, it is the command for a play.


class PackShown(TypedDict):
    trump: str  # It is a suit.
    stock: int
    shown: str | None


class Standing(TypedDict):
    side: int
    name: str
    figure: str
    detail: str


class Score(TypedDict):
    title: str
    sides: list[Standing]


class Clock(TypedDict):
    due_at: float
    seconds: int


class Turn(TypedDict):
    seat: int | None
    prompt: str
    summons: int  # Above zero, the viewer is awaited, and the page answers with `Seen`.
    nudged: bool


class Speech(TypedDict):
    key: str
    seat: int
    text: str


class Outcome(TypedDict):
    key: str
    title: str
    lines: list[str]
    teaches: bool  # An outcome that teaches waits to be closed.
    final: bool


class SheetRow(TypedDict):
    cells: list[str]  # They are in the order of `Score.sides`.
    note: str
    review: Control | None


class Fold(TypedDict):
    """Choices that the menu shows only when their heading is pressed."""

    label: str
    controls: list[Control]
    stays_open: bool  # The panel stays open after a choice.


class Menus(TypedDict):
    audience: str  # It says who will see a signal.
    signals: list[Control]
    remarks: list[Control]
    folds: list[Fold]
    rest: list[Control]


class Shown(TypedDict, total=False):
    """A socket's first frame has every part, and each later one those that have changed."""

    vocabulary: Vocabulary
    heading: Heading
    other_tables: list[OtherTable]
    seats: list[SeatShown]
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


class Update(TypedDict):
    type: Literal["update"]
    now: float  # It is on the same clock as `Clock.due_at`.
    changed: Shown


class Answer(TypedDict):
    """Answers a command, once it has been committed or refused and its effect has been sent."""

    type: Literal["answer"]
    id: str
    done: bool
    text: str
    cards: list[str]  # A hint points to these.


class Moment(TypedDict):
    hands: list[list[str]]
    trick: TrickShown | None
    caption: str
    mistake: str
    better: list[str]


class Replay(TypedDict):
    """Holds a finished deal. It is sent again when its plays have been judged."""

    type: Literal["replay"]
    id: str  # It is the command's id.
    title: str
    seats: list[SeatShown]
    viewer: int
    trumps: list[str]
    moments: list[Moment]
    verdict: str


class Farewell(TypedDict):
    """Says why the page is shown no table. The socket closes after it."""

    type: Literal["farewell"]
    lines: list[str]
    retry: bool
    awaits_table: bool  # If true, the page keeps asking for any table of its reader's.


class Go(TypedDict):
    """The reader has meant another table, and the page is to open a socket to it."""

    type: Literal["go"]
    table: str  # It is empty if several may be meant, and then the page asks which.


class Pong(TypedDict):
    type: Literal["pong"]


Sent = Update | Answer | Replay | Farewell | Go | Pong
