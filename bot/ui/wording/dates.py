"""Days, months and zones in words. Their names come from Babel, in the reader's language."""

from datetime import UTC, date, datetime, timezone, tzinfo

from babel.dates import format_date, get_timezone_location

from bot.ui.wording.texts import Texts, offset_name


def day(texts: Texts, moment: float, form: str = "long") -> str:
    """Word the day of a moment. The forms are the messages `day-format-FORM`."""
    local = datetime.fromtimestamp(moment, texts.zone)
    return format_date(local, texts(f"day-format-{form}"), locale=texts.language)


def hour(texts: Texts, moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, texts.zone):%H:%M}"


def when(texts: Texts, moment: float, form: str = "long") -> str:
    return f"{day(texts, moment, form)}, {hour(texts, moment)}"


def weekday(texts: Texts, moment: float) -> int:
    """Return 0 for a Monday, and so on."""
    return datetime.fromtimestamp(moment, texts.zone).weekday()


def by_own_clock(texts: Texts, moment: float) -> str:
    """Have the reader's app show the moment in its own zone. An old app shows the text inside."""
    offset = offset_name(datetime.fromtimestamp(moment, texts.zone))
    return f'<tg-time unix="{moment:.0f}" format="wDt">{hour(texts, moment)} {offset}</tg-time>'


def deadline(texts: Texts, moment: float) -> str:
    """Do the same for a moment whose day no other line gives."""
    return f'<tg-time unix="{moment:.0f}" format="wDt">{texts.time(moment)}</tg-time>'


def period(texts: Texts, own: str, *, short: bool = False) -> str:
    """Word a year, which is written `2026`, or a month, which is written `2026-01`."""
    if "-" not in own:
        return own
    first = datetime.strptime(own, "%Y-%m").replace(tzinfo=UTC)
    return format_date(first, "LLLL" if short else "LLLL y", locale=texts.language)


def zone_name(texts: Texts, zone: tzinfo, moment: float) -> str:
    """Return a zone's city, or its offset at that moment if it has none."""
    if isinstance(zone, timezone) or "/" not in str(zone):
        return offset_name(datetime.fromtimestamp(moment, zone))
    return get_timezone_location(zone, locale=texts.language, return_city=True)


def day_and_month(ordinal: int) -> str:
    return f"{date.fromordinal(ordinal):%d.%m}"
