"""Times as people type them."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.evenings.times import a_week_after, understand

OMSK, BERLIN = ZoneInfo("Asia/Omsk"), ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 1, 6, 15, tzinfo=OMSK)


def read(text, now=WEDNESDAY, **how):
    said = understand(text, now.timestamp(), now.tzinfo, **how)
    moments = (f"{datetime.fromtimestamp(own, now.tzinfo):%d.%m %H:%M}" for own in said.moments)
    return " | ".join(moments) + " weekly" * said.is_weekly


@pytest.mark.parametrize(
    ("meant", "texts"),
    {
        "06.01 20:00": "20:00; 20.00; 20-00; 20 00; 20; в 20; в 20ч; в 20 часов; к 20; в 8 вечера; "
        "сегодня в 8; вечером в 8; в восемь вечера; к восьми вечера; в среду в 20; 8pm; 8 PM; "
        "tonight at 8; at 20:00; в 17:00 по мск; 17:00 МСК; В 20:00!; 8 вечера",
        "07.01 20:00": "завтра в 8 вечера; Завтра  в 20; в 20 завтра; завтра вечером в восемь; "
        "tomorrow at 8 pm; в чт в 20; 7 января в 20; 7-го января 20:00; 07.01 20:00; 7.01 в 20; "
        "07.01.2027 в 20:00; Jan 7 at 8pm; 7th of January 20:00; в 20.00 07.01",
        "08.01 20:30": "в пятницу в 20.30; пт 20:30; послезавтра в 20,30; в пятницу в 20 30; "
        "в пятницу в полдевятого вечера; в пятницу в половине девятого вечера; friday 8:30pm; "
        "в пятницу в восемь тридцать вечера; friday half past eight pm; в пятницу в 20ч30",
        "08.01 20:00 weekly": "по пятницам в 20; каждую пятницу в 20:00; every friday at 20; "
        "fridays 8pm; в пятницу в 20 каждую неделю",
        "06.01 20:00 weekly": "еженедельно в 20; по средам в 20",
        "07.01 09:00": "09:00; в 9 утра; 9am",
        "07.01 14:00": "14:00; в 2 дня",
        "07.01 13:00": "завтра в час дня",
        "07.01 12:00": "в полдень; в 12",
        "07.01 00:00": "в полночь; в 12 ночи; 24:00; 00:00",
        "06.01 16:00": "через час; in an hour; через 60 минут",
        "06.01 15:30": "через полчаса",
        "06.01 16:30": "через полтора часа; через 1 час 30 минут",
        "13.01 14:00": "в среду в 14; через неделю в 14",
        "15.01 20:00": "в пятницу на следующей неделе в 20",
        "11.01 20:00": "в следующий понедельник в 20",
        "23.01 20:00": "23 числа в 20:00; 23-го в 20; 2027-01-23 20:00",
        "06.01 19:45": "без четверти восемь вечера; без 15 8 вечера",
        "06.01 20:10": "20.10",
        "06.01 20:00 | 07.01 08:00": "в 8; 8:00; в восемь; at 8",
        "07.01 20:30 | 07.01 08:30": "завтра в полдевятого; завтра в пол девятого",
        "08.01 20:00 | 15.01 20:00": "в следующую пятницу в 20; next friday 20:00",
        "": "25:00; 20:61; завтра; как-нибудь; 31 февраля в 20; сегодня в 10 утра; "
        "01.01.2020 в 20; в 6 карт; вечером",
    }.items(),
)
def test_a_time(meant, texts):
    assert {text: read(text) for text in texts.split("; ")} == dict.fromkeys(
        texts.split("; "), meant
    )


def test_after_midnight_tomorrow_may_be_today():
    assert read("завтра в 20", WEDNESDAY.replace(hour=1)) == "06.01 20:00 | 07.01 20:00"


def test_a_day_alone_is_kept_and_so_are_the_other_words():
    said = understand("в буру в субботу", WEDNESDAY.timestamp(), OMSK)
    assert (datetime.fromtimestamp(said.day, OMSK).day, said.moments, said.rest) == (
        9,
        (),
        "в буру",
    )
    assert understand("бура 31 в 20:00", WEDNESDAY.timestamp(), OMSK).rest == "бура 31"


@pytest.mark.parametrize(
    "text", ["8", "на 6", "по восемь", "на 36 карт", "в 4 руки", "31", "до 12"]
)
def test_a_games_figure_is_not_an_hour(text):
    assert read(text, bare_hour=False) == ""


def test_summer_time_leaves_a_weekly_time_on_the_clock():
    before = datetime(2027, 3, 26, 20, tzinfo=BERLIN).timestamp()
    assert a_week_after(before, BERLIN) - before == 7 * 24 * 3600 - 3600


def test_an_hour_that_comes_twice_is_asked_about():
    assert (
        read("31 октября в 02:30", datetime(2027, 10, 29, tzinfo=BERLIN))
        == "31.10 02:30 | 31.10 02:30"
    )


def test_no_jumble_of_such_words_breaks_it():
    random = Random(0)
    pieces = [
        "в",
        "по",
        "через",
        "пол",
        "0",
        "8",
        "12",
        "24",
        "31",
        "99",
        "2027",
        ":",
        ".",
        "-",
        "мая",
        "пт",
        "завтра",
        "час",
        "дней",
        "ночи",
        "next",
        "in",
        "٣",
        "²",
    ]
    for _ in range(5000):
        text = "".join(
            own + random.choice(["", " "]) for own in random.choices(pieces, k=random.randint(1, 7))
        )
        assert all(
            own > WEDNESDAY.timestamp()
            for own in understand(text, WEDNESDAY.timestamp(), OMSK).moments
        )
