"""The pictures decode, stay small, keep within their margins and show what they are given."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.ui.pictures.draw import draw
from bot.ui.pictures.glyphs import Face, drawable, drawable_name
from bot.ui.pictures.lettering import Style, fit, width
from bot.ui.pictures.subjects import (
    Bracket,
    Card,
    Column,
    Contender,
    RatingChart,
    Row,
    ScoreSheet,
    Section,
    TrumpOrder,
)

LONG = "Ш" * 64
NAMES = (LONG, "🐐" * 64, "Анна-Мария де ла Крус " * 3, "李小龍", "محمد", "e" + "\u0301" * 63)
TEAMS = (Column(("Аня", "Вера"), "4", "won"), Column(("Борис", "Гена"), "12", "lost"))
ROWS = (Row(("2", "")), Row(("", "8"), note="дама"), Row(("4", "12")))
SHEET = ScoreSheet("Козёл", "25 декабря", TEAMS, ROWS, "Игрок", "козлы")
CHART = RatingChart("Рейтинг", "Аня", (1500, 1512, 1507), "3 ноября", "25 декабря", "Игрок")


def crowded_sheet(columns, players, rows):
    sides = tuple(
        Column((NAMES * 2)[n : n + players], "1000", "lost" if n else "won", LONG)
        for n in range(columns)
    )
    deals = tuple(
        Row((str(n),) * columns, (0,) if n % 9 == 8 else (), LONG * (n % 5 == 0), n % 7 == 6)
        for n in range(rows)
    )
    return ScoreSheet(LONG, LONG, sides, deals, "Игрок", f"{LONG} {LONG}")


def order(trumps, plain, words="Козыри"):
    deck = [
        Card(rank, rank.replace("T", "10"), suit, words) for rank in "QJTAK9876543" for suit in "ch"
    ]
    sections = Section(words, tuple(deck[:trumps])), Section(words, tuple(deck[-plain:]))
    return TrumpOrder(words, sections, f"{words} {words}")


def bracket(names, sides=4, *, out=False):
    rounds = sides.bit_length() - 1
    columns = [(Contender(names, out),) * (sides >> n) for n in range(rounds + 1)]
    return Bracket(names[0], (names[0],) * rounds, tuple(columns), "Игрок")


def one_card(**changes):
    return TrumpOrder("", (Section("", (Card("6", "6", "c", "0")._replace(**changes),)),))


def with_rows(*rows):
    return SHEET._replace(rows=rows)


def with_loser(**changes):
    return SHEET._replace(columns=(TEAMS[0], TEAMS[1]._replace(**changes)))


def picture(subject):
    return Image.open(BytesIO(draw(subject))).convert("RGB")


def difference(one, other):
    """The box around the pixels that differ by more than a change of palette would explain."""
    change = ImageChops.difference(picture(one), picture(other)).convert("L")
    return change.point(lambda value: 255 * (value > 50)).getbbox()


EXTREMES = {
    "a usual sheet": SHEET,
    "no deals": with_rows(),
    "three a side": crowded_sheet(2, 3, 1),
    "four pairs": crowded_sheet(4, 2, 20),
    "six players, 60 deals": crowded_sheet(6, 1, 60),
    "9 trumps": order(9, 4, LONG),
    "21 trumps": order(21, 9),
    "a cup of four": bracket(("Аня",)),
    "a cup of 16": bracket((LONG,), 16),
    "a cup of 16 pairs": bracket(NAMES[:2], 16, out=True),
    "a flat rating": CHART._replace(points=(0, 0)),
    "a long rating": RatingChart(LONG, LONG, tuple(n % 97 - n for n in range(2000)), *[LONG] * 3),
}


@pytest.mark.parametrize("subject", EXTREMES.values(), ids=EXTREMES)
def test_a_picture_is_small_and_keeps_within_its_margins(subject):
    data = draw(subject)
    image = Image.open(BytesIO(data)).convert("L")
    assert len(data) < 100_000
    assert 800 <= max(image.size) <= 1280
    # The paper's own lines are fainter than any ink.
    background = image.getpixel((1, 1))
    left, top, right, bottom = image.point(lambda v: 255 * (abs(v - background) > 85)).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 14


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((SHEET, SHEET._replace(**{field: "другое"})) for field in ("title", "date", "verdict")),
        (SHEET, with_loser(names=("Борис", "Гоша"))),
        (SHEET, with_loser(names=("Борис", "Гена 🤖"))),
        (SHEET, with_loser(total="14")),
        (SHEET, with_loser(outcome="neither")),
        (with_loser(caption="−100"), with_loser(caption="−50")),
        (SHEET, with_rows(Row(("4", "")), *ROWS[1:])),
        (SHEET, with_rows(Row(("2", ""), note="яйца"), *ROWS[1:])),
        (SHEET, with_rows(Row(("2", ""), ends_set=True), *ROWS[1:])),
        (bracket(("Аня", "Вера")), bracket(("Аня", "Зоя"))),
        (bracket(("Аня",)), bracket(("Аня",), out=True)),
        (one_card(), one_card(rank="7")),
        (one_card(), one_card(label="7")),
        (one_card(), one_card(suit="s")),
        (one_card(), one_card(note="11")),
        (one_card(rank="Q"), one_card(rank="K")),
        (CHART, CHART._replace(points=(1500, 1511, 1507))),
        *(
            (CHART, CHART._replace(**{field: "другое"}))
            for field in ("title", "name", "first_date", "last_date")
        ),
    ],
)
def test_different_data_gives_different_pixels(one, other):
    assert difference(one, other)


def test_a_wipe_strikes_out_only_its_own_column_in_its_own_set():
    def struck(column, *, new_set=False):
        first, last = Row(("2", ""), ends_set=new_set), Row(("0", "4"))
        return difference(with_rows(first, last), with_rows(first, last._replace(wiped=(column,))))

    assert struck(0)
    assert not struck(1)
    assert not struck(0, new_set=True)


def test_a_long_match_folds_its_earliest_deals():
    rows, odd = [Row(("2", "4"))] * 59, Row(("8", "6"))
    plain = with_rows(rows[0], *rows)
    assert not difference(plain, with_rows(odd, *rows))
    assert difference(plain, with_rows(*rows, odd))


@pytest.mark.parametrize(
    "name", ["", " \n", "李小龍", "(李)", "محمد", "שרה", "\u3164", "\u2800", "\u200b\u0301", "🇷🇺"]
)
def test_a_name_that_cannot_be_drawn_gives_way_to_a_word(name):
    assert drawable_name(name, "Игрок") == "Игрок"


def test_pictures_use_that_word():
    assert draw(with_loser(names=("李小龍",))) == draw(with_loser(names=("Игрок",)))
    assert draw(CHART._replace(name="李小龍")) == draw(CHART._replace(name="Игрок"))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ёж Їжак Әлия №1", "Ёж Їжак Әлия №1"),
        ("Андреи\u0306", "Андрей"),
        ("Z\u0338\u0322a\u0335p", "Zap"),
        ("Аня\n李 \u202eК.", "Аня К."),
        ("❤\ufe0f👩\u200d🚀🪫", "❤👩🪫"),
    ],
)
def test_what_can_be_drawn_of_a_name_is_kept(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize("text", NAMES[:3], ids=["letters", "emoji", "words"])
def test_long_text_is_cut_to_its_room(text, lines):
    fitted, style = fit(text, Style(Face.HAND, 50, "black"), 120, lines)
    assert len(fitted) <= lines
    assert fitted[-1].endswith("…")
    assert 60 < max(width(line, style) for line in fitted) <= 120


def test_threads_draw_the_same_pictures():
    subjects = [SHEET, CHART, one_card(rank="K")] * 2
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(draw, subjects)) == [draw(subject) for subject in subjects]


def test_subjects_need_no_drawing_library():
    check = "import sys, bot.ui.pictures.subjects; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
