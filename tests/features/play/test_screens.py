import re
from dataclasses import replace

import pytest

from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import hand, summary
from bot.features.play.chat.screens.parts import refused
from bot.sandbox.content import length
from bot.tables.denials import Denial
from bot.tables.options import completed, option_values, options_of
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Closure, Pause, Proposal, Table, Timing
from bot.tables.venue import Group, Place
from bot.ui.narration.answers import denial_text
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import LOCALES, Texts
from kozel_core import Card, Ending, Reason, Refusal, Signal, Suit
from kozel_core.games import GAMES
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS, caught
from tests.core.positions import dealt, ending_with, finished, history
from tests.support.screens import viewer_at

TEXTS = Texts()


def scene(match, seat=None, names=("Аня", "Борис", "Вера", "Гена"), **state):
    rules = match.rules
    people = (Person(2**52 + n, name, name) for n, name in enumerate((names * 2)[: rules.players]))
    seats = tuple(Seat(person, n) for n, person in enumerate(people))
    options = completed(rules.id, rules.options)
    live = Table(
        2**59, Group(Place(-1), names[0]), 1, rules.id, options, Seats(seats), Timing(0), match
    )
    return viewer_at(TEXTS, replace(live, **state), seat)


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
        (finished("turnup", 25, 95, players=4), "Больше 90 очков: 🔵 Борис и Гена, +4."),
        (finished("burkozel", 89, 31, 0), "Пишется: 🔴 0 · 🔵 2 · 🟢 6"),
        (
            finished("burkozel", 100, 20, limit="4"),
            "🔵 Борис — в козлах!\n💰 Фишки: 🔴 Аня +100 · 🔵 Борис −100",
        ),
        (finished("jacks", 50, 40, 30), "очки копятся дальше.\nОбщий счёт (до 60): 🔴 Аня 50"),
    ],
)
def test_a_summary_says_what_was_written_and_why(position, words):
    assert words in told(position)


@pytest.mark.parametrize(
    ("points", "tricks", "words"),
    [(21, 1, "21 очко, 1 взятка"), (62, 3, "62 очка, 3 взятки"), (111, 5, "111 очков, 5 взяток")],
)
def test_plurals(points, tricks, words):
    assert TEXTS("takings", team="", points=points, tricks=tricks, start=0).endswith(words)


def test_every_reason_state_signal_and_option_has_its_words():
    at_table = scene(dealt("", "", "", "").match, 0)
    said = [denial_text(TEXTS, denial) for denial in Denial]
    said += [refused(at_table, Refusal(r, Suit.HEARTS, Card.parse("Ad"))).text for r in Reason]
    said += [TEXTS(f"closed-{closure}", how="late") for closure in Closure]
    said += [TEXTS(f"paused-{pause}") for pause in Pause]
    said += [TEXTS(f"signal-{signal}", suit="h") for signal in Signal]
    for name, v in {(o.name, v) for game in GAMES for o in options_of(game) for v in o.values}:
        said += [
            TEXTS(f"option-{name}{end}", **option_values({"value": v})) for end in ("", "-line")
        ]
    repeated = {words for words in said if said.count(words) > 1}
    assert all(re.search("окончена|себя|командами", words) for words in repeated), repeated


def test_no_wording_guesses_a_players_gender():
    wording = " ".join(path.read_text() for path in (LOCALES / "ru").glob("*.ftl"))
    assert not re.search(r"\$(name|player) \} \w+(л|ла|лся|лась)\b|\w\(а\)", wording)


def test_a_hand_fits_an_ephemeral_edit_when_everyone_signals_all_they_may():
    position = dealt("", "", "", "", signals="open").after()
    for _ in range(2):
        winks = [f"{seat} wink {signal}" for seat in range(4) for signal in ("more", "top-trump")]
        position = position.do(*winks)
        for _ in range(4):
            position = position.after(position.may_play().split()[-1])
    at = scene(
        position.match, 0, ("Ж" * 64,) * 4, proposal=Proposal((2**52,), 0), paused=Pause.MUTED
    )
    screen = hand.hand(at, Draft(palette_open=True), in_group=True, group_is_slow=True)
    assert length(plain(screen.html)) <= 1024
