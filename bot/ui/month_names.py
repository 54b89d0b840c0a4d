"""The months as people type them, in any language and any case ending."""

import re

_MONTHS = (
    "янв(?:ар[ьяею])?|jan(?:uary)?",
    "фев(?:р|рал[ьяею])?|feb(?:ruary)?",
    "мар(?:т[аеу]?)?|mar(?:ch)?",
    "апр(?:ел[ьяею])?|apr(?:il)?",
    "ма[йяе]|may",
    "июн[ьяею]?|june?",
    "июл[ьяею]?|july?",
    "авг(?:уст[аеу]?)?|aug(?:ust)?",
    "сен(?:т|тябр[ьяею])?|sep(?:t|tember)?",
    "окт(?:ябр[ьяею])?|oct(?:ober)?",
    "ноя(?:б|бр[ьяею])?|nov(?:ember)?",
    "дек(?:абр[ьяею])?|dec(?:ember)?",
)
ANY_MONTH = rf"\b(?:{'|'.join(_MONTHS)})\b"  # It is a pattern for text in lower case.


def month_number(name: str) -> int:
    """Return the number, from 1, of a month that `ANY_MONTH` has matched."""
    return next(number for number, own in enumerate(_MONTHS, 1) if re.fullmatch(own, name))
