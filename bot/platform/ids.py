import re

FORGOTTEN = 0  # the id that is left in the matches of someone who has used /forget

LARGEST_ID = 2**52  # Telegram gives no larger one
FIRST_ALIAS = 2**62  # From here up, ids stand for people whose own must not be told.


def ids_in(text: str) -> list[int]:
    """Parse typed ids of users and chats, or raise `ValueError`. A dash counts as a minus."""
    words = re.findall(r"[^\s,;\[\]\"']+", re.sub("[\u2010-\u2015\u2212]", "-", text))
    if not words or not all(re.fullmatch(r"-?[0-9]{1,16}", word) for word in words):
        raise ValueError("it should be numeric ids with commas between them, not @names or links")
    ids = [*map(int, words)]
    if not all(0 < abs(own) < LARGEST_ID for own in ids):
        raise ValueError("one of its numbers is not an id that Telegram gives")
    return ids
