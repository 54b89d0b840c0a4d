"""Which time zone somebody means: by a city in any language, its standard name, or an offset."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from bot.ui.wording.texts import LANGUAGES

MOSCOW_HOURS = 3
_OFFSET = re.compile(r"(utc|gmt|мск|msk|)([+-])(\d{1,2})(?:[:.](00|30|45))?")
# Large cities that have no zone of their own, and other names that people use.
_ALSO = {
    "Europe/Moscow": "мск msk питер спб петербург санктпетербург stpetersburg казань сочи "
    "нижнийновгород ростов ростовнадону краснодар воронеж ярославль мурманск тула",
    "Europe/Samara": "ижевск тольятти",
    "Asia/Yekaterinburg": "екб челябинск уфа пермь тюмень оренбург",
    "Asia/Novokuznetsk": "кемерово",
    "Asia/Vladivostok": "хабаровск",
    "Asia/Almaty": "астана алмаата",
    "Asia/Jerusalem": "израиль тельавив",
    "Europe/Kyiv": "киев kiev",
}


def zone_named(words: str) -> tzinfo | None:
    said = re.sub("[\u2010-\u2015\u2212]", "-", "".join(words.casefold().split()))
    if offset := _OFFSET.fullmatch(said):
        length = timedelta(hours=int(offset[3]), minutes=int(offset[4] or 0))
        from_utc = length if offset[2] == "+" else -length
        from_utc += timedelta(hours=MOSCOW_HOURS * (offset[1] in ("мск", "msk")))
        return (
            timezone(from_utc) if timedelta(hours=-12) <= from_utc <= timedelta(hours=14) else None
        )
    key = _keys().get(_letters(said))
    return ZoneInfo(key) if key else None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold().replace("ё", "е"))


@cache
def _keys() -> dict[str, str]:
    # A name under Etc/ has its sign reversed, which nobody who types one expects.
    zones = sorted(key for key in available_timezones() if "/" in key and "Etc/" not in key)
    keys = {"utc": "UTC", "gmt": "UTC"}
    for key in zones:
        cities = (get_timezone_location(ZoneInfo(key), own, return_city=True) for own in LANGUAGES)
        for name in (key, key.rpartition("/")[2], *cities):
            keys.setdefault(_letters(name), key)
    return keys | {name: key for key, names in _ALSO.items() for name in names.split()}
