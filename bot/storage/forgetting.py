"""The statements of /forget."""

from bot.storage.database import Statement
from bot.storage.erasure import FORGETTING


def forget(user_id: int) -> list[Statement]:
    """Matches with others stay, with nobody named in this seat. Practice matches go altogether."""
    return [Statement(sql, (user_id,)) for sql in FORGETTING]
