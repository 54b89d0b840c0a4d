"""What every place has, and the text and buttons of a screen."""

from typing import Literal, NotRequired, TypedDict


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


class OtherTable(TypedDict):
    table: str
    name: str
    state: str
    awaits: bool  # It is waiting for the viewer.
    is_urgent: bool  # People there are waiting too.
