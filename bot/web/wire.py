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
    warning: str  # to be confirmed first, if there is one
    sure: str  # the label that confirms it


class Heading(TypedDict):
    table: str
    viewer: int | None  # the seat; None for an onlooker
    title: str
    where: str
    name: str  # which tells it from the viewer's other tables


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
    cards: list[str]  # those that the viewer may know
    trumps: list[str]  # among them
    face_down: int  # how many lie so


class TrickShown(TypedDict):
    key: str
    plays: list[PlayShown]
    winner: int  # so far, until it is taken
    taken: bool
    caption: str


class HandShown(TypedDict):
    cards: list[str]  # sorted, from the trumps on
    trumps: int
    plays: list[list[str]]  # every choice of cards that would be accepted now
    advised: list[str]  # the cards that can be played without cheating
    several: bool  # whether this game ever plays more than one at a time
    is_offer: bool  # the viewer is being asked a private question
    to_trick: bool  # or else a chosen card goes to the partner
    position: str
    command: str  # for a play, once its cards are added


class PackShown(TypedDict):
    trump: str  # a suit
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
    summons: int  # above zero if the viewer is awaited: the page answers it with `Seen`
    nudged: bool


class Speech(TypedDict):
    key: str
    seat: int
    text: str


class Outcome(TypedDict):
    key: str
    title: str
    lines: list[str]
    teaches: bool  # then it waits to be closed
    final: bool


class SheetRow(TypedDict):
    cells: list[str]  # in the order of `Score.sides`
    note: str
    review: Control | None


class Menus(TypedDict):
    audience: str  # of a signal
    signals: list[Control]
    remarks: list[Control]
    rest: list[Control]


class Shown(TypedDict, total=False):
    """A socket's first frame has every part, and each later one those that have changed."""

    vocabulary: Vocabulary
    heading: Heading
    other_tables: list[OtherTable]
    seats: list[SeatShown]
    deal: int
    held: list[int]  # how many cards, by seat
    open_hands: list[PlayShown]
    hand: HandShown | None
    trick: TrickShown | None
    last_trick: TrickShown | None
    pack: PackShown | None
    facts: list[str]
    score: Score | None
    turn: Turn
    wanted: str  # of the viewer, if anything is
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
    now: float  # on the clock of `Clock.due_at`
    changed: Shown


class Answer(TypedDict):
    """Answers a command, once it has been committed or refused and its effect has been sent."""

    type: Literal["answer"]
    id: str
    done: bool
    text: str
    cards: list[str]  # that a hint points to


class Moment(TypedDict):
    hands: list[list[str]]
    trick: TrickShown | None
    caption: str
    mistake: str
    better: list[str]


class Replay(TypedDict):
    """Holds a finished deal. It is sent again when its plays have been judged."""

    type: Literal["replay"]
    id: str  # of the command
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
    awaits_table: bool  # then the page keeps asking for any table of its reader's


class Go(TypedDict):
    """The reader has meant another table, and the page is to open a socket to it."""

    type: Literal["go"]
    table: str  # empty if it may be any of several: then the page asks which


class Pong(TypedDict):
    type: Literal["pong"]


Sent = Update | Answer | Replay | Farewell | Go | Pong
