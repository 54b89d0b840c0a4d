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
    # On a day, the Master has made this in the player's seat. Otherwise they made it themselves.
    par: Score | None = None
    # A deal that is played again has these.
    match_id: int = 0
    begins_at: int = 0  # So many of the deal's actions have been kept.
    answers: tuple[str, ...] = ()  # Any of these moves mends the mistake. The first is the best.
    mistake: str = ""

    @property
    def is_daily(self) -> bool:
        return self.day > 0


class SeenExercise(NamedTuple):
    """What the player may know of an exercise."""

    is_daily: bool
    day: int
    match_id: int
    begins_at: int
    mistake: Move | None  # The player is to find a better move than this.
    has_found: bool | None  # It is None until they have tried.
    # These are shown once the deal is over.
    score: Score | None
    par: Score | None


def seed_of_move(seed: int, match: Match) -> int:
    return seed + match.deal.moves_made


def seen_exercise(exercise: Exercise, match: Match, seat: int) -> SeenExercise:
    answers = [*map(_move, exercise.answers)]
    later = match.deal.actions[exercise.begins_at :]
    tried = [own for own in later if isinstance(own, Move) and own.seat == seat][:1]
    is_right = any(_is_same(own, answer) for own in tried for answer in answers)
    is_over = match.result is not None
    return SeenExercise(
        exercise.is_daily,
        exercise.day,
        exercise.match_id,
        exercise.begins_at,
        mistake=_move(exercise.mistake) if answers else None,
        has_found=is_right if answers and tried else None,
        score=Score.of(match, seat) if is_over else None,
        par=exercise.par if is_over else None,
    )


def best_answer(exercise: Exercise) -> Move | None:
    return _move(exercise.answers[0]) if exercise.answers else None


def _move(text: str) -> Move:
    move = parse_action(text)
    assert isinstance(move, Move)
    return move


def _is_same(one: Move, other: Move) -> bool:
    return one.verb is other.verb and {*one.cards} == {*other.cards}
