"""The parts of a drawn table."""

from typing import Literal, TypedDict

from bot.web.wire.screens import Control, Paragraph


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
