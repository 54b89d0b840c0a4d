import re
from dataclasses import replace

import pytest

from bot.sandbox.content import content_of, length
from bot.screens import hand, summary, table, toasts
from bot.screens.buttons import Panel
from bot.screens.scene import Scene
from bot.screens.texts import LOCALES, Texts, plain
from bot.tables.denials import Denial
from bot.tables.options import completed, options_of
from bot.tables.table import Closure, Pause, Person, Seat, Table
from bot.values import Place
from kozel_core import Card, Ending, Reason, Refusal, Signal, Suit
from tests.core.positions import dealt, ending_with, history
from tests.core.test_properties import random_match
from tests.core.test_scoring import SWEEP, SWEEP_PLAYS, caught
from tests.support.players import CARD

TEXTS = Texts()


def scene(match, seat=None, names=("Аня", "Борис", "Вера", "Гена"), **state):
    seats = tuple(Seat(Person(2**52 + n, name, name), n) for n, name in enumerate(names))
    options = completed("kozel24", match.rules.options)
    live = Table(2**59, Place(-1), names[0], 1, "kozel24", options, seats, 0, match)
    return Scene(TEXTS, replace(live, **state).outlook(seat))


def told(position):
    text = summary.summary(scene(position.match), position.deal.number).html
    return plain(text).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (ending_with([59, 61]), "59 против 61 — красным пишется 2."),
        (ending_with([91, 29]), "До спаса (30) не дотянули — синим пишется 4."),
        (ending_with([60, 60]), "Яйца! 60 : 60 — никому не пишется."),
        (
            caught(earlier=history(Ending.EGGS), eggs_double="on"),
            "красным пишется 8. Это вдвое больше обычного",
        ),
        (
            dealt(*SWEEP, earlier=history(record=(10, 2))).after(SWEEP_PLAYS),
            "Ни одной взятки — синим пишется 4. У красных списывается 10.",
        ),
        (
            caught(earlier=history(Ending.EGGS, record=(10, 0))),
            "Аня и Вера — козлы, да ещё хвостатые, с яйцами и сухие!",
        ),
        (caught(earlier=history(record=(8, 2))), "🐐 🔴 Аня и Вера — козлы!"),
    ],
)
def test_a_summary_says_what_was_written_and_why(position, words):
    assert words in told(position)


@pytest.mark.parametrize(
    ("points", "tricks", "words"),
    [(21, 1, "21 очко, 1 взятка"), (62, 3, "62 очка, 3 взятки"), (111, 5, "111 очков, 5 взяток")],
)
def test_plurals(points, tricks, words):
    assert TEXTS("takings", team="", points=points, tricks=tricks).endswith(words)


def test_every_reason_state_signal_and_option_has_its_words():
    at_table = scene(dealt("", "", "", "").match, 0)
    said = [toasts.denial_text(TEXTS, denial) for denial in Denial]
    said += [
        toasts.refused(at_table, Refusal(r, Suit.HEARTS, Card.parse("Ad"))).text for r in Reason
    ]
    said += [TEXTS(f"closed-{closure}") for closure in Closure]
    said += [TEXTS(f"paused-{pause}") for pause in Pause]
    said += [TEXTS(f"signal-{signal}", suit="h") for signal in Signal]
    for option in options_of("kozel24"):
        said += [
            TEXTS(f"option-{option.name}{end}", value=v)
            for v in option.values
            for end in ("", "-line")
        ]
    assert len(set(said)) >= len(said) - 1  # "the match is over" is said by the rules and the table


def test_no_wording_guesses_a_players_gender():
    wording = " ".join(path.read_text() for path in (LOCALES / "ru").glob("*.ftl"))
    assert not re.search(r"\$(name|player) \} \w+(л|ла|лся|лась)\b|\w\(а\)", wording)


@pytest.mark.parametrize("seed", range(3))
def test_every_screen_fits_telegram_with_the_longest_names(seed):
    names = ("𝕎" * 64, "𝕎" * 64, "א" * 64, "&" * 64)
    for match in random_match(seed):
        for seat in (None, match.turn or 0):
            at = scene(
                match, seat, names, stop_asked_by=2**52, paused=Pause.MUTED if seed else None
            )
            if match.result:
                screen = summary.summary(at, match.deal.number)
            elif seat is None:
                screen = table.table(at, Panel.MORE)
            else:
                screen = hand.hand(at, palette_open=True, in_group=True, group_is_slow=True)
            rows = [
                [{"text": b.text, "callback_data": b.data} for b in row] for row in screen.keyboard
            ]
            content = content_of(screen.html, "HTML", {"inline_keyboard": rows})
            assert length(content.text) <= 1024
            assert screen.only_for == (None if seat is None else 2**52 + seat)
            with_cards = [b.text for row in screen.keyboard for b in row if CARD.search(b.text)]
            assert len(with_cards) == (0 if match.result else len(at.view.hand))


def test_a_hand_fits_an_ephemeral_edit_when_everyone_signals_all_they_may():
    position = dealt("", "", "", "", signals="open").after()
    for _ in range(2):
        winks = [f"{seat} wink {signal}" for seat in range(4) for signal in ("more", "top-trump")]
        position = position.do(*winks)
        for _ in range(4):
            position = position.after(position.may_play().split()[-1])
    at = scene(position.match, 0, ("Ж" * 64,) * 4, stop_asked_by=2**52, paused=Pause.MUTED)
    screen = hand.hand(at, palette_open=True, in_group=True, group_is_slow=True)
    assert length(plain(screen.html)) <= 1024
