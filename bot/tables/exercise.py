"""One set deal that a person plays with computers: the day's deal, or an old one played again."""

from typing import NamedTuple

from kozel_core import Match, Move, parse_action


class Score(NamedTuple):
    """How a deal went for a side. Scores compare as tuples."""

    gain: int  # in points of the record
    points: int  # in cards

    @staticmethod
    def of(match: Match, seat: int) -> "Score":
        assert match.result
        side = match.rules.sides[seat]
        return Score(round(match.rules.utility(match.result, side)), match.result.points[side])


class Exercise(NamedTuple):
    """Its fields are stored: add, never rename."""

    # The deal of the day has these.
    day: int = 0
    seed: int = 0  # It makes the computers answer the same play in the same way.
    par: Score | None = None  # The Master has made this in the player's seat.
    # A deal that is played again has these.
    match_id: int = 0
    begins_at: int = 0  # So many of the deal's actions have been kept.
    answers: tuple[str, ...] = ()  # Any of these moves mends the mistake. The first is the best.

    @property
    def is_daily(self) -> bool:
        return self.day > 0


class SeenExercise(NamedTuple):
    """What the player may know of an exercise."""

    is_daily: bool
    day: int
    match_id: int
    begins_at: int
    is_search: bool  # The player is to find a better move.
    has_found: bool | None  # It is None until they have tried.
    # These are shown once the deal is over.
    answer: Move | None
    score: Score | None
    par: Score | None


def seed_of_move(seed: int, match: Match) -> int:
    return seed + match.deal.moves_made


def seen_exercise(exercise: Exercise, match: Match, seat: int) -> SeenExercise:
    answers = [own for own in map(parse_action, exercise.answers) if isinstance(own, Move)]
    later = match.deal.actions[exercise.begins_at :]
    tried = [own for own in later if isinstance(own, Move) and own.seat == seat][:1]
    is_right = any(_is_same(own, answer) for own in tried for answer in answers)
    is_over = match.result is not None
    return SeenExercise(
        exercise.is_daily,
        exercise.day,
        exercise.match_id,
        exercise.begins_at,
        is_search=bool(answers),
        has_found=is_right if answers and tried else None,
        answer=answers[0] if answers and is_over else None,
        score=Score.of(match, seat) if is_over else None,
        par=exercise.par if is_over else None,
    )


def _is_same(one: Move, other: Move) -> bool:
    return one.verb is other.verb and {*one.cards} == {*other.cards}
