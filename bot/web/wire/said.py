"""The frames that a page sends."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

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
