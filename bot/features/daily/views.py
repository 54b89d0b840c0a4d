"""The screens of the deal of the day. None of them names a card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.features.daily.commands import PlayDaily, ShareDaily, ShowDaily, WantReminders
from bot.features.daily.storage import Result
from bot.tables.exercise import Score
from bot.ui.narration.narrator import chat_name, names_by_id
from bot.ui.narration.outcome import exercise_score
from bot.ui.screens import Choice, Screen, keyboard, one_a_row, share_link, start_link
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording import dates
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs

VIEWS = Views()
PAYLOAD = "daily"
RESULTS_LISTED = 5  # These are followed by the reader's own.


class OwnResult(NamedTuple):
    day: int
    score: Score
    par: Score
    streak: int


class Others(NamedTuple):
    among_all: tuple[int, int]  # the reader's place, and the number of players
    chats: Sequence[tuple[str, Sequence[Result]]]  # each with its title


@VIEWS.lines(Section.EXERCISE)
def against_the_master(viewer: Viewer) -> list[str]:
    exercise = viewer.table.exercise
    if not exercise or not exercise.is_daily:
        return []
    if exercise.score and exercise.par:
        return _comparison(viewer.texts, exercise.score, exercise.par)
    has_played = len(viewer.view.hand) < viewer.rules.hand_size
    return [] if has_played else [viewer.texts("daily-terms")]


@VIEWS.choices(Section.EXERCISE)
def what_next(viewer: Viewer) -> Iterator[Choice]:
    if (exercise := viewer.table.exercise) and exercise.is_daily:
        if exercise.score:
            yield Choice(viewer.texts("button-daily-results"), ShowDaily(exercise.day), "primary")
        elif viewer.table.closed:
            yield Choice(viewer.texts("button-daily"), PlayDaily())


def results(
    texts: Texts,
    own: OwnResult,
    others: Others,
    reader_id: int,
    bot_username: str,
    *,
    is_reminded: bool,
) -> Screen:
    """Draw a day's results. Without the bot's username, sharing is left to the page."""
    place, players = others.among_all
    text = paragraphs(
        [_title(texts, own.day), *_comparison(texts, own.score, own.par)],
        [
            texts("daily-place", place=place, players=players),
            texts("daily-streak", days=own.streak),
        ],
        *(
            [chat_name(texts, title) or texts("daily-friends"), *_ranked(texts, listed, reader_id)]
            for title, listed in others.chats
        ),
        [texts("daily-legend")],
    )
    sharing = Choice(texts("button-daily-share"), ShareDaily(own.day), "primary")
    if bot_username:
        link = share_link(start_link(bot_username, PAYLOAD), shared_text(texts, own))
        sharing = sharing._replace(command=None, url=link)
    state = "off" if is_reminded else "on"
    reminding = Choice(texts(f"button-reminders-{state}"), WantReminders(own.day, state))
    return Screen(text, one_a_row([sharing, reminding]), reader_id)


def shared_text(texts: Texts, own: OwnResult) -> str:
    scores = {"own": exercise_score(texts, own.score), "par": exercise_score(texts, own.par)}
    streak = texts("daily-streak", days=own.streak) if own.streak > 1 else ""
    return plain(paragraphs([_title(texts, own.day), texts("daily-shared", **scores), streak]))


def in_a_group(texts: Texts, day: int, listed: Sequence[Result], bot_username: str) -> Screen:
    lines = (
        [*_ranked(texts, listed, 0), texts("daily-legend")] if listed else [texts("daily-nobody")]
    )
    way = Choice(texts("button-daily"), url=start_link(bot_username, PAYLOAD), style="primary")
    return Screen(paragraphs([_title(texts, day), texts("daily-about")], lines), keyboard([way]))


def reminder(texts: Texts, streak: int) -> Screen:
    playing = Choice(texts("button-daily"), PlayDaily(), "primary")
    ending = Choice(texts("button-reminders-off"), WantReminders(0, "off"))
    lines = [texts("daily-reminder"), texts("daily-streak", days=streak) if streak > 1 else ""]
    return Screen(paragraphs(lines), one_a_row([playing, ending]), rings=True)


def _title(texts: Texts, day: int) -> str:
    return texts("daily-title", date=dates.day_and_month(day))


def _comparison(texts: Texts, score: Score, par: Score) -> list[str]:
    how = "better" if score > par else "same" if score == par else "worse"
    how = "close" if how == "worse" and score.gain == par.gain else how
    return [
        texts("daily-verdict", how=how),
        texts("daily-own", score=exercise_score(texts, score)),
        texts("daily-par", score=exercise_score(texts, par)),
    ]


def _ranked(texts: Texts, listed: Sequence[Result], reader_id: int) -> list[str]:
    scores = [own.score for own in listed]
    shown = [
        own for n, own in enumerate(listed) if n < RESULTS_LISTED or own.person.id == reader_id
    ]
    named = names_by_id(texts, (own.person for own in shown))
    return [
        f"{scores.index(score) + 1}. {named[person.id]}: {exercise_score(texts, score)}"
        for person, score in shown
    ]
