"""What goes over the page's socket, as JSON. `page/wire.d.ts` is made from this file.

All text is plain, and ready to show. A card is in the core's text form, such as `Qc`.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

# The page sends these.

Short = Annotated[str, Field(max_length=64, pattern=r"^[ -~]*$")]
GroupId = Annotated[int, Field(ge=-(2**53), le=0)]  # or 0 for none


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(_Strict):
    """The first frame, and only the first."""

    type: Literal["hello"]
    launch: str  # as Telegram has signed it
    looking: bool
    # These are as in `Place`. If all are empty, the launch data says where to go, or else home.
    table: Short
    screen: Short = ""
    group: GroupId = 0
    or_own: bool = False  # If that table has gone, one of the reader's own will do.


class Visit(_Strict):
    """Asks for another `Place`."""

    type: Literal["visit"]
    table: Short
    screen: Short
    group: GroupId


class Given(_Strict):
    type: Literal["command"]
    id: Annotated[str, Field(pattern=r"^[0-9A-Za-z-]{8,40}$")]  # the same if it is sent again
    position: Short  # the hand's, when it was given
    command: Short  # a choice's, as a button in the chat would send it
    group: GroupId = 0  # that of the screen which had the choice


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


Said = Hello | Visit | Given | Seen | Looking | Read | Raised | Ping
SAID: TypeAdapter[Said] = TypeAdapter(Annotated[Said, Field(discriminator="type")])

# The page is sent these.


class Place(TypedDict):
    """Where a page is: at a table, on a screen, or on a screen that lies over a table."""

    table: str
    screen: str  # It is the command that shows the screen.
    group: int  # The screen is read as if in this group.


class Labels(TypedDict):
    """The labels of the buttons that every place has."""

    back: str
    home: str
    cancel: str
    close: str
    offline: str
    to_table: str
    own_tables: str
    state_turn: str
    title: str
    copied: str
    shortcut: str
    add_shortcut: str
    no_shortcut: str


class Frame(TypedDict):
    version: str  # It is that of the page's files.
    language: str
    labels: Labels


class Words(TypedDict):
    """The labels of the table's own buttons and panels."""

    play: str
    queued: str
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
    show_answer: str
    led: str
    elsewhere: str
    on_page: str
    in_chat: str
    which_table: str
    shuffle_fits: str
    shuffle_has_own_number: str
    shuffle_has_new_seal: str
    shuffle_is_wrong: str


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
    note: NotRequired[str]
    # With one of these, it has no command.
    link: NotRequired[str]
    copies: NotRequired[str]


class Span(TypedDict):
    text: str
    styles: list[str]  # These are the names of tags, such as `b`.
    moment: NotRequired[int]  # The page words this time by its reader's own clock.


class Paragraph(TypedDict):
    spans: list[Span]
    folded: bool  # Only its first line shows until it is opened.


class Block(TypedDict):
    """What one message of the chat would hold."""

    paragraphs: list[Paragraph]
    rows: list[list[Control]]
    picture: str  # It is an address, or empty.


class Lobby(TypedDict):
    paragraphs: list[Paragraph]
    status: str
    controls: list[Control]


class Heading(TypedDict):
    table: str
    viewer: int | None  # It is the viewer's seat, or None for an onlooker.
    title: str
    name: str  # It tells this table from the viewer's others.
    solo: bool  # The viewer plays with computers alone.


class OtherTable(TypedDict):
    table: str
    name: str
    state: str
    awaits: bool  # It is waiting for the viewer.
    is_urgent: bool  # People there are waiting too.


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
    short: str  # It stands for the name where there is little room.
    figure: str
    detail: str
    points: str  # It stands for the detail where there is little room.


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
    is_signal: bool


class Outcome(TypedDict):
    key: str
    title: str
    lines: list[str]
    lessons: list[str]  # These follow it, and wait to be put away.
    final: bool


class SheetRow(TypedDict):
    cells: list[str]  # They are in the order of `Score.sides`.
    note: str
    review: Control | None


class Group(TypedDict):
    label: str  # If it has one, it is folded away under that.
    controls: list[Control]


class Fold(TypedDict):
    """Choices that the menu shows only when their heading is pressed."""

    label: str
    groups: list[Group]
    stays_open: bool  # The panel stays open after a choice.


class Menus(TypedDict):
    audience: str  # It says who will see a signal.
    signals: list[Control]
    remarks: list[Control]
    folds: list[Fold]
    rest: list[Control]


class Moment(TypedDict):
    hands: list[list[str]]
    trick: TrickShown | None
    caption: str


class Replay(TypedDict):
    """Holds a finished deal, move by move."""

    title: str
    outcome: str
    seats: list[SeatShown]
    viewer: int
    trumps: list[str]
    moments: list[Moment]
    again: Control | None  # It plays the whole deal again.


class Remark(TypedDict):
    moment: int
    text: str
    advice: str
    better: list[str]  # These cards should have been played.
    again: Control | None  # It seats the reader at their own mistake.


class Judgement(TypedDict):
    """Says how well the deal of a `Replay` was played. It may take a while to come."""

    verdict: list[str]
    remarks: list[Remark]


class Sealed(TypedDict):
    """What a player is told of a deal's shuffle beforehand, and the keys of the last deals."""

    deal: int
    seal: str
    players_part: str  # It is empty until the deal is shuffled.
    cards: str  # These are the game's cards, in no secret order.
    first_served: (
        int | None
    )  # This seat got the first card. It is given while the hand is as dealt.
    has_number: bool  # The viewer's seat has a lucky number.
    keys: dict[str, str]  # They are listed by the deal's number.
    command: str  # With digits added, it names a lucky number. It is empty if none is wanted.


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
