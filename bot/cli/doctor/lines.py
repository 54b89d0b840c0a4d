"""Reports what a check has found. A note is worth knowing, and does not make the command fail."""

from functools import partial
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


fine = partial(Line, "ok")
note = partial(Line, "note")
wrong = partial(Line, _WRONG)
