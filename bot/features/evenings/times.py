"""Reads a day and a time as people type them, in Russian or in English.

The usual library for this, dateparser, reads «в 20» as the twentieth of the month, and does not
read «завтра в 8 вечера» at all.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.ui.month_names import ANY_MONTH, month_number

SMALL_HOURS_END = 4  # Before this hour, "tomorrow" may mean the day that has just begun.

_WEEKDAYS = (
    r"понедельник\w*|пнд?|mon(?:days?)?",
    r"вторник\w*|втр?|tues?(?:days?)?",
    r"сред(?:[аеуы]|ам)|ср|wed(?:nesdays?)?",
    r"четверг\w*|чтв?|thu(?:rs?|rsdays?)?",
    r"пятниц\w*|птн?|fri(?:days?)?",
    r"субб(?:от\w*)?|сбт?|sat(?:urdays?)?",
    r"воскр(?:есень\w*)?|вск?|sun(?:days?)?",
)
_NUMBERS = (
    "один|one|первого",
    "два|две|two|второго",
    "три|three|третьего",
    "четыре|four|четвертого",
    "пять|five|пятого",
    "шесть|шести|six|шестого",
    "семь|семи|seven|седьмого",
    "восемь|восьми|eight|восьмого",
    "девять|девяти|nine|девятого",
    "десять|десяти|ten|десятого",
    "одиннадцать|одиннадцати|eleven|одиннадцатого",
    "двенадцать|двенадцати|twelve|двенадцатого",
)
_SAME_AS = {
    r"\bпол(?:-| |овин[аеу] )?(?=[а-я]+[ое]го\b|\d)": "пол ",
    r"\bполдень\b|\bnoon\b": "12:00",
    r"\bполночь\b|\bmidnight\b": "24:00",
    r"\bчасик\b": "1 час",
    r"\bпару часов\b": "2 часа",
    r"\bбез четверти\b": "без 15",
    r"\b(20\d\d)-(\d\d)-(\d\d)\b": r"\3.\2.\1",
    r"\bполчас(?:ик)?а\b|\bhalf an hour\b": "30 минут",
    r"\b(?:полтора|1[.,]5) часа\b": "90 минут",
    r"\b(в|через) (?=час\b|неделю)|\b(in) an? ": r"\1\2 1 ",
    r"\bтридцать\b|\bthirty\b": "30",
    r"\btonight\b": "today pm",
    **{rf"\b(?:{words})\b": str(number) for number, words in enumerate(_NUMBERS, 1)},
}
_SECONDS_IN = {"м": 60, "m": 60, "ч": 3600, "h": 3600}
_DAYS_AHEAD = {"послезавтра|day after tomorrow": 2, "завтра|tomorrow": 1, "сегодня|today": 0}
_NO_OTHER_UNIT = r"(?![\w:]|[.,-]\d| ?(?:карт|рук|игрок|челов|card|player|people))"


class Understood(NamedTuple):
    moments: tuple[float, ...]  # If there are several, the words are ambiguous.
    day: float | None  # It is a moment of the day that was named without a time.
    is_weekly: bool
    rest: str  # These words were not about time.
    has_passed: bool = False  # The words name a moment, and it is over.


class _Words:
    """Holds what has not been understood yet."""

    def __init__(self, text: str) -> None:
        self.left = " ".join(text.casefold().replace("ё", "е").split())
        for pattern, plain in _SAME_AS.items():
            self.left = re.sub(pattern, plain, self.left)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.left):
            self.left = f"{self.left[: found.start()]}| {self.left[found.end() :]}"
        return found


def understand(text: str, now: float, zone: tzinfo, *, bare_hour: bool = True) -> Understood:
    """Find a time in the text. Without `bare_hour`, a number that stands alone is not an hour."""
    words = _Words(text)
    if words.take(r"\b(?:по москве|по московскому\b.*?времени|(?:по )?мск|msk)\b"):
        zone = ZoneInfo("Europe/Moscow")
    is_weekly = bool(re.search(r"\bпо \w+[ая]м\b(?<!вечерам)|days\b(?<! days)", words.left))
    is_weekly |= bool(words.take(r"\b(?:кажд\w+(?: неделю)?|еженедельно|every(?: week)?|weekly)\b"))
    local = datetime.fromtimestamp(now, zone)
    if seconds := _seconds_ahead(words):
        return Understood((round((now + seconds) / 60) * 60,), None, is_weekly, _rest(words))
    days, repeats_after = _days(words, local)
    hours = _hours(words, bare_hour=bare_hour)
    if not hours:
        day = (
            _moment(days[0], timedelta(hours=12), zone)
            if days and days[0] >= local.date()
            else None
        )
        return Understood((), day, is_weekly, _rest(words))
    moments = []
    for day_named in days or [local.date()]:
        for hour in hours:
            step = repeats_after if days else 1
            is_over = _moment(day_named, hour, zone) <= now
            meant = day_named + timedelta(step * is_over)
            # When summer time ends, an hour comes twice.
            moments += [_moment(meant, hour, zone), _moment(meant, hour, zone, fold=1)]
    ahead = tuple(dict.fromkeys(moment for moment in moments if moment > now))
    return Understood(ahead, None, is_weekly, _rest(words), has_passed=not ahead)


def _rest(words: _Words) -> str:
    return " ".join(re.sub(r"\b(?:в|во|к|на|по|at|on) ?\||\|", " ", words.left).split())


def _moment(day: date, hour: timedelta, zone: tzinfo, fold: int = 0) -> float:
    return (datetime.combine(day, time(), zone) + hour).replace(fold=fold).timestamp()


def _seconds_ahead(words: _Words) -> int:
    seconds = 0
    if words.take(r"\b(?:через|in) (?=\d{1,3} ?(?:мин|ч|min|h))"):
        while found := words.take(r"(\d{1,3}) ?(мин\w*|ч\b|час\w*|min\w*|h\b|hours?)"):
            seconds += int(found[1]) * _SECONDS_IN[found[2][0]]
    return seconds


def _days(words: _Words, local: datetime) -> tuple[list[date], int]:
    """Return the days that may be meant, and in how many days the same words would fit again."""
    today = local.date()
    named = _date(words, today)
    is_next = words.take(r"\b(?:следующ\w+(?: неделе)?|next(?: week)?)\b")
    weekday = next((n for n, own in enumerate(_WEEKDAYS) if words.take(rf"\b(?:{own})\b")), None)
    if named:
        return [named], 0
    if found := words.take(r"\b(?:через|in) (\d{1,2}) (д[ен]|day|недел|week)\w*"):
        today += timedelta(int(found[1]) * (7 if found[2] in ("недел", "week") else 1))
        return [today + timedelta(0 if weekday is None else weekday - today.weekday())], 0
    for pattern, ahead in _DAYS_AHEAD.items():
        if words.take(rf"\b(?:{pattern})\b"):
            is_unclear = ahead and local.hour < SMALL_HOURS_END
            return [today + timedelta(own) for own in range(ahead - is_unclear, ahead + 1)], 0
    if weekday is None:
        return [], 0
    nearest = today + timedelta((weekday - today.weekday()) % 7)
    if not is_next:
        return [nearest], 7
    # "Next Friday" is that of next week, but if this week's is still to come it may be either.
    next_weeks = today + timedelta(7 + weekday - today.weekday())
    is_unclear = today < nearest < next_weeks and "недел" not in is_next[0]
    return [nearest, next_weeks] if is_unclear else [next_weeks], 0


def _date(words: _Words, today: date) -> date | None:
    """Read a date. One without a year is the next such day."""
    number, year = r"(?<![\d:.])(\d{1,2})(?:-?го|-?е|st|nd|rd|th)?", None
    if found := words.take(rf"{number} (?:of )?({ANY_MONTH})(?: (20\d\d)\b)?"):
        day, month, year = int(found[1]), month_number(found[2]), found[3]
    elif found := words.take(rf"({ANY_MONTH}) {number}(?![\d:]|\.\d)"):
        day, month = int(found[2]), month_number(found[1])
    elif found := words.take(r"(?<![\d:.])(\d{1,2})(?:-?го(?: числа)?|(?:-?е)? числ[ао])\b"):
        day, first = int(found[1]), today.replace(day=1)
        month = today.month if day >= today.day else (first + timedelta(31)).month
    elif found := _figures_of_a_date(words):
        day, month, year = int(found[1]), int(found[2]), found[3]
    else:
        return None
    for own in [2000 + int(year) % 100] if year else range(today.year, today.year + 2):
        with suppress(ValueError):
            if (named := date(own, month, day)) >= today or year:
                return named
    return date.min  # There is no such day, and so no time on it is ahead.


def _figures_of_a_date(words: _Words) -> re.Match[str] | None:
    """Take `15.01` for a date, unless it follows «в», or is the only figure and a round time."""
    pattern = (
        r"(?<!\bв )(?<!\bк )(?<!at )(?<![\d:.])(\d{1,2})[./](0[1-9]|1[0-2])(?:[./](\d{2,4}))?\b"
    )
    if not (found := re.search(pattern, words.left)):
        return None
    is_alone = not re.search(r"\d", words.left.replace(found[0], "", 1))
    is_a_time = is_alone and not found[3] and int(found[1]) < 24 and found[2] == "10"
    return None if is_a_time else words.take(pattern)


def _hours(words: _Words, *, bare_hour: bool) -> list[timedelta]:
    """Return the times of day that may be meant, the likelier first. Midnight is the day's end."""
    words.left = re.sub(r"(?<=\d)(?=[ap]\.?m\b|ч\b|ч\d)", " ", words.left)
    is_pm = words.take(r"\b(?:вечер\w*|дн[яе]м?|p\.?m|evening|afternoon)\b")
    is_am = words.take(r"\b(?:утр\w+|a\.?m|morning)\b")
    is_night = words.take(r"\b(?:ноч\w+|night)\b")
    minutes, before = 0, r"\b(?:в|к|около|с|at) "
    if found := words.take(r"\bпол (\d{1,2})\b"):
        hour, minutes = (int(found[1]) - 2) % 12 + 1, 30
    elif found := words.take(r"\bбез (\d{1,2})(?: мин\w*)? (\d{1,2})\b"):
        hour, minutes = (int(found[2]) - 1) or 12, (60 - int(found[1])) % 100
    elif found := words.take(r"\bhalf past (\d{1,2})\b"):
        hour, minutes = int(found[1]), 30
    elif found := (
        words.take(r"(?<![\d:.])(\d{1,2})[:.,-](\d\d)\b")
        or words.take(rf"(?:{before}|^)(\d{{1,2}}) (?:ч\w* ?)?([0-5][05])\b(?: ?мин\w*)?")
    ):
        hour, minutes = int(found[1]), int(found[2])
    elif found := (
        words.take(rf"{before}(\d{{1,2}}){_NO_OTHER_UNIT}(?: ч\b| час\w*| o.?clock)?")
        or words.take(r"\b(\d{1,2}) (?:ч\b|час\w*|o.?clock)")
        or (words.take(rf"\b([01]?\d|2[0-3]){_NO_OTHER_UNIT}") if bare_hour or is_pm else None)
    ):
        hour = int(found[1])
    else:
        return []
    if hour > 24 or minutes > 59 or (hour == 24 and minutes):
        return []
    if hour > 12 or found[1].startswith("0"):
        meant = [hour]
    elif is_night:
        meant = [hour + 12 if hour >= 9 else hour]
    elif is_am or is_pm:
        meant = [hour % 12 + 12 * bool(is_pm)]
    else:
        meant = [hour + 12, hour] if hour < 12 else [hour]
    return [timedelta(hours=own, minutes=minutes) for own in meant]


def on_day_of(moment: float, zone: tzinfo, *, days_later: int = 0, minutes: int) -> float:
    """Return the moment at so many minutes past midnight, on the day of this one or a later one."""
    day = datetime.fromtimestamp(moment, zone).date() + timedelta(days_later)
    return _moment(day, timedelta(minutes=minutes), zone)


def a_week_after(moment: float, zone: tzinfo) -> float:
    """Return the same time on the clock, even if summer time has begun or ended meanwhile."""
    return (datetime.fromtimestamp(moment, zone) + timedelta(weeks=1)).timestamp()


def at_the_same_time_in(moment: float, old: tzinfo, new: tzinfo) -> float:
    return datetime.fromtimestamp(moment, old).replace(tzinfo=new).timestamp()
