"""Where a table stands."""

from typing import NamedTuple


class Place(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. A private chat's id is its user's."""

    chat_id: int
    thread_id: int | None = None
    post_id: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0
