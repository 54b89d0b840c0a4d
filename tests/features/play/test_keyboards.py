"""What fits a phone, and what lies under the thumb after a tap."""

from dataclasses import replace

import pytest

from bot.features.play.chat.drafts import Draft
from bot.tables.people import Person
from bot.telegram.panels import Panel
from bot.ui.wording.markup import plain
from kozel_core import Verb
from tests.core.positions import dealt, finished, table
from tests.support.buttons import ButtonData, Code
from tests.support.screens import NAMES, TEXTS, label_rows, screen_of, table_with
from tests.support.widths import cut_off, wrapped

each_language = pytest.mark.parametrize("language", TEXTS)
LONG_NAMES = tuple(f"{letter}лександрина-Мария" for letter in "АБВГДЕЖЗ")


def place_of(screen, op):
    return next(
        (row, column)
        for row, buttons in enumerate(screen.keyboard)
        for column, button in enumerate(buttons)
        if ButtonData.unpack(button.data).code == op
    )


def under_the_thumb(before, op, after):
    """The rows that take a button's place if the top stays put, and if the bottom does."""
    row, _ = place_of(before, op)
    return after.keyboard[row], after.keyboard[row - len(before.keyboard)]


def presses(row):
    return [
        (press.code, press.text) for press in (ButtonData.unpack(button.data) for button in row)
    ]


def after_the_blind_deal(position):
    match = position.match
    return replace(position, match=replace(match, deal=match.deal.changed(blind=False)))


def solo(position):
    own, *others = table_with(position.match).seats
    return (own, *(replace(seat, person=Person(-n, "")) for n, seat in enumerate(others, 1)))


def test_the_width_check_knows_what_is_cut_off():
    assert cut_off([["x" * 35], ["x" * 17] * 2, ["x" * 11, "😉 Моргнуть", "♣️ Моргнуть"]]) == []
    wide = ["x" * 36, "y" * 18, "🃏 Мои карты", "♣️ Мои карты"]
    assert cut_off([wide[:1], [wide[1], ""], [*wide[2:], ""]]) == wide


@each_language
def test_two_combinations_can_both_be_read(language):
    asked = table("burkozel", "6h 7s 8d 9c", "Ac As Ah Ad", shown="6c")
    rows = label_rows(screen_of(asked, 1, language))
    assert sum(label.startswith(("Выложить", "Lay down")) for row in rows for label in row) == 2
    assert cut_off(rows) == []


@each_language
@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["short", "long"])
@pytest.mark.parametrize(
    "position",
    [
        finished("big", 104, 80, 0, players=6),
        finished("big", 104, 80, 0, 0, players=8),
        finished("kozel36", 80, 40, players=6, teams="on"),
        finished("kozel36", 60, 31, 19, 10, 0, 0),
        finished("jacks", 30, 25, 24, 20, 11, 10),
        finished("kozel32", 80, 40, players=4),
        finished("burkozel", 89, 31, 0, 0, limit="6"),
    ],
    ids=lambda position: f"{position.rules.id}-{position.rules.players}",
)
def test_a_name_is_never_parted_from_its_score(position, names, language):
    rules, result = position.rules, position.result
    lines = wrapped(plain(screen_of(position, None, language, names=names).html))
    for side in range(rules.side_count):
        name = names[rules.seats_of(side)[-1]]
        name = name if names is NAMES else f"{name[:12]}…"
        if names is NAMES:  # then the whole team, and its mark, are on that line
            *others, last = (names[seat] for seat in rules.seats_of(side))
            team = TEXTS[language]("and", first=", ".join(others), last=last) if others else last
            name = f"{TEXTS[language]('side-mark', side=side)} {team}"
        wanted = [f"{name} {result.record[side]}", f"{name} — {result.points[side]}"]
        if position.verdict:
            wanted.append(f"{name} {position.verdict.chips[side]:+}".replace("-1", "−1"))
        assert [score for score in wanted if not any(score in line for line in lines)] == []


@pytest.mark.parametrize(
    ("position", "caption"),
    [
        (dealt("", "", "", ""), "только напарник"),
        (dealt("", "", "", "", signals="open", street="on").do("3 offer-cut"), "весь стол"),
        (after_the_blind_deal(table("kozel36", *[""] * 6, teams="on")), "только ваша команда"),
    ],
)
def test_a_second_tap_on_the_wink_button_sends_no_signal(position, caption):
    folded, opened = (screen_of(position, 0, draft=Draft(state)) for state in (False, True))
    _, bottom = under_the_thumb(folded, Code.PALETTE, opened)
    assert place_of(folded, Code.PALETTE)[1] == 0
    assert opened.html.endswith(f"Знак увидит {caption}")
    assert (bottom[0].label, presses(bottom)[0]) == ("▲ Свернуть", (Code.PALETTE, "0 close"))


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize(
    ("position", "call"),
    [
        (dealt("", "", "", "", street="on").do("3 skip-cut"), Verb.CALL_CUT),
        (dealt("Ah", "", "", "", street="on").do("3 skip-cut").after("Ah"), Verb.CALL_REVOKE),
        (table("bura", "Ah 7s 8d 9c", "6h Ks Qd Tc", shown="6c"), Verb.CLAIM),
    ],
)
def test_a_second_tap_on_a_call_cancels_it(position, call, alone):
    state = {"seats": solo(position)} if alone else {}
    before = screen_of(position, 0, **state)
    asked = screen_of(position, 0, draft=Draft(confirming=call), **state)
    top, bottom = under_the_thumb(before, Code.ASK, asked)
    assert top == bottom
    assert presses(top) == [(Code.ASK, "0"), (Code.ACT, f"0 {call}")]
    row, _ = place_of(before, Code.ASK)
    assert presses(before.keyboard[row]) == [(Code.ASK, f"0 {call}"), (Code.TRUMPS, "")]
    assert sum(row.count("Козыри") for row in label_rows(before)) == 1


@pytest.mark.parametrize("left", [False, True])
def test_a_second_tap_on_the_dots_neither_leaves_nor_stops(left):
    position = dealt("", "", "", "")
    first, _, *others = solo(position)
    seats = (replace(first, left=left), table_with(position.match).seats[1], *others)
    folded, opened = (screen_of(position, panel=p, seats=seats) for p in (Panel.NONE, Panel.MORE))
    top, bottom = under_the_thumb(folded, Code.PANEL, opened)
    assert presses(top) == [(Code.PRIVATE, ""), (Code.PANEL, Panel.NONE)]
    assert presses(bottom) == [(Code.TRUMPS, ""), (Code.RULES, "")]
    assert label_rows(opened)[-2] == ["Выйти", "Закончить"]
