"""The periods of a league: all time, a year such as `2026`, and a month such as `2026-01`."""

import re
from datetime import datetime, timedelta, tzinfo

from bot.ui.month_names import ANY_MONTH, month_number

ALL_TIME = ""
PERIOD = re.compile(r"(?:20\d\d(?:-(?:0[1-9]|1[0-2]))?)?")
_PREVIOUS = r"(прошл\w+ |предыдущ\w+ |last )?"


def is_month(period: str) -> bool:
    return "-" in period


def year_of(month: str) -> str:
    return month[:4]


def month_at(moment: float, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(moment, zone):%Y-%m}"


def end_of(month: str, zone: tzinfo) -> float:
    first = datetime.strptime(month, "%Y-%m").replace(tzinfo=zone)
    return (first + timedelta(days=31)).replace(day=1).timestamp()


def period_in(words: str, this_month: str) -> tuple[str, str] | None:
    """Return the period that these words name, and the rest of them.

    A month without a year is the latest of that name.

    >>> period_in("бура за Март", "2027-02")
    ('2026-03', 'бура за')
    """
    said, year, month = words.casefold(), int(year_of(this_month)), int(this_month[-2:])
    if found := re.search(r"\b(0?[1-9]|1[0-2])[./-](20\d\d)\b", said):
        period = f"{found[2]}-{int(found[1]):02}"
    elif found := re.search(r"\b(20\d\d)[./-](0?[1-9]|1[0-2])\b", said):
        period = f"{found[1]}-{int(found[2]):02}"
    elif found := re.search(rf"({ANY_MONTH})(?:\W+(20\d\d))?", said):
        named = month_number(found[1])
        period = f"{found[2] or year - (named > month)}-{named:02}"
    elif found := re.search(r"\b20\d\d(?!\d)", said):
        period = found[0]
    elif found := re.search(rf"{_PREVIOUS}\b(?:месяц|month)\w*", said):
        year, month = divmod(year * 12 + month - 1 - bool(found[1]), 12)
        period = f"{year}-{month + 1:02}"
    elif found := re.search(rf"{_PREVIOUS}\b(?:год|year)\w*", said):
        period = str(year - bool(found[1]))
    else:
        return None
    return period, " ".join(said.replace(found[0], " ").split())
