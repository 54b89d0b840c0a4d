"""A round robin's one message, and the picture that it ends with."""

from collections.abc import Sequence

from bot.features.round_robin.commands import Join, SetLastRound
from bot.features.round_robin.round_robin import (
    BREAK_MINUTES,
    MOST_PLAYERS,
    RoundRobin,
    RoundTable,
    Standing,
)
from bot.ui.narration.fit import unbroken
from bot.ui.narration.narrator import display_names, listed
from bot.ui.pictures.subjects import Ranking, RankingRow
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, fitting, paragraphs

VIEWS = Views()


@VIEWS.lines(Section.NEXT)
def what_follows(viewer: Viewer) -> list[str]:
    fixture = viewer.table.fixture
    is_told = fixture and not fixture.is_knockout and viewer.own_seat is not None
    return [viewer.texts("round-is-over")] if is_told else []


def listing(texts: Texts, own: RoundRobin) -> tuple[str, str]:
    """Name it, and say how far it has gone."""
    title = texts("rounds-title", game=texts(f"game-{own.game}"))
    return title, texts("rounds-stage", round=len(own.rounds), rounds=own.rounds_in_all)


def standings(texts: Texts, own: RoundRobin, reader_id: int | None = None) -> Screen:
    """Draw the round in play and the points so far, for the group or for one of a company."""
    names, rows = _names(texts, own), own.standings()
    title, stage = listing(texts, own)
    tables, resting = own.rounds[-1] if own.rounds else ((), ())
    seated = {*resting, *(player for table in tables for player in table.players)}
    coming = [names[player] for player in own.playing if player not in seated]
    now = [
        *(_table_line(texts, own, n, table, names) for n, table in enumerate(tables, 1)),
        texts(
            "rounds-resting", names=listed(texts, [names[n] for n in resting]), count=len(resting)
        )
        * bool(resting),
        texts("rounds-coming", names=listed(texts, coming)) * bool(coming),
    ]
    if own.is_deserted:
        stage, now = texts("rounds-break-title"), [texts("rounds-break", minutes=BREAK_MINUTES)]
    has_points = any(points is not None for row in rows for points in row.by_round)
    lines = [_standing_line(own, row, names) for row in rows] if has_points else []
    how = texts("rounds-how", pairs=int(own.rules.side_count < own.rules.players), deals=own.deals)
    is_tied = has_points and len({row.points for row in rows}) < len({row.place for row in rows})
    points = [texts("rounds-points"), *lines, texts("rounds-tie-break") * is_tied]
    text = paragraphs([title, stage], now, points if lines else [how])
    return Screen(text, keyboard(*([choice] for choice in _choices(texts, own, reader_id))))


def resting(texts: Texts, own: RoundRobin) -> Screen:
    return Screen(texts("rounds-you-rest", round=len(own.rounds)))


def result(texts: Texts, own: RoundRobin) -> Screen:
    names, rows = _names(texts, own), own.standings()
    if not any(table.scores and table.was_played for r in own.rounds for table in r.tables):
        return Screen(texts("rounds-no-result"))
    game = texts(f"game-{own.game}")
    winners = [names[row.player] for row in rows if row.place == 1]
    lines = [f"{row.place}. {names[row.player]} — <b>{row.points}</b>" for row in rows]
    is_tie_broken = len({row.points for row in rows}) < len({row.place for row in rows})
    text = fitting(
        [
            texts("rounds-title", game=game),
            texts("rounds-won", names=listed(texts, winners), count=len(winners)),
        ],
        lines,
        [texts("rounds-tie-break")] * is_tie_broken,
        spare=lines[::-1],
    )
    picture = Ranking(
        plain(texts("rounds-sheet", game=game)),
        texts.date(own.idle_since),
        tuple(_picture_row(row, plain(names[row.player])) for row in rows),
        texts("nameless"),
    )
    return Screen(text, picture=picture)


def _choices(texts: Texts, own: RoundRobin, reader_id: int | None) -> list[Choice | None]:
    has_more = len(own.rounds) < own.rounds_in_all
    is_outside = reader_id is None or not own.has_player(reader_id)
    may_join = is_outside and (has_more or own.is_seated(-1)) and len(own.playing) < MOST_PLAYERS
    may_end = reader_id in (None, own.host) or not (is_outside or own.has_player(own.host))
    name = "more-rounds" if own.is_in_last_round else "end-now" if own.is_deserted else "last-round"
    ending = Choice(
        texts(f"button-{name}"), SetLastRound(not own.is_in_last_round), subject_id=own.id
    )
    return [
        Choice(texts("button-sit"), Join(), subject_id=own.id) if may_join else None,
        ending if may_end and (has_more or own.is_in_last_round) else None,
    ]


def _names(texts: Texts, own: RoundRobin) -> Sequence[str]:
    return display_names(texts, own.roster)


def _table_line(
    texts: Texts, own: RoundRobin, number: int, table: RoundTable, names: Sequence[str]
) -> str:
    rules, sides = own.rules, []
    best = max((score.points for score in table.scores or ()), default=0)
    for side in range(rules.side_count):
        seats = rules.seats_of(side)
        team = listed(texts, [names[p] if (p := table.players[n]) >= 0 else "🤖" for n in seats])
        has_won = table.scores and any(
            table.scores[n].points == best >= rules.side_count for n in seats
        )
        sides.append(f"<b>{team}</b>" if has_won else team)
    line = texts("rounds-table", number=number, sides=" — ".join(map(unbroken, sides)))
    return f"{line} ✅" if table.scores else line


def _standing_line(own: RoundRobin, row: Standing, names: Sequence[str]) -> str:
    return f"{row.place}. {names[row.player]} — <b>{row.points}</b>" + " 🚪" * (
        row.player in own.out
    )


def _picture_row(row: Standing, name: str) -> RankingRow:
    cells = tuple("" if points is None else str(points) for points in row.by_round)
    return RankingRow(row.place, name, cells, str(row.points))
