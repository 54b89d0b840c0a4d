"""What a check found. A note is worth knowing, and does not make the command fail."""

from typing import NamedTuple

_WRONG = "FAIL"


class Line(NamedTuple):
    mark: str
    subject: str
    text: str

    @property
    def is_wrong(self) -> bool:
        return self.mark == _WRONG

    def __str__(self) -> str:
        return f"{self.mark:4}  {self.subject}: {' '.join(self.text.split())}"


def fine(subject: str, text: str) -> Line:
    return Line("ok", subject, text)


def note(subject: str, text: str) -> Line:
    return Line("note", subject, text)


def wrong(subject: str, text: str) -> Line:
    return Line(_WRONG, subject, text)
