"""The state that street rules add to a deal."""

from typing import NamedTuple


class Street(NamedTuple):
    cut_offered: bool | None = None  # None until the dealer chooses, and to those who did not see
    waiting: bool = False  # play has ended, and the table waits for a call
