"""A whole match, deal by deal: as the score sheet, and as an entry in /history."""

from collections.abc import Sequence

from bot.league.figures import PastMatch
from bot.pictures.subjects import Column, Row, ScoreSheet
from bot.screens.buttons import Op
from bot.screens.scene import Scene, keyboard
from bot.screens.summary import signed, verdict_lines
from bot.screens.texts import MESSAGE_LENGTH, Texts, fitting, length, paragraphs, plain
from bot.values import Screen
from kozel_core import DealResult, Title, Verdict
from kozel_core.results import RecordKind

DEALS_SHOWN = 20  # of one match in /history


def score_sheet(scene: Scene, ended_at: float) -> Screen:
    texts, results, verdict = scene.texts, scene.view.results, scene.view.verdict
    assert verdict
    game = texts(f"game-{scene.rules.id}")
    columns = tuple(
        Column(
            tuple(plain(scene.name(seat)) for seat in scene.rules.seats_of(side)),
            str(_figures(scene, results[-1])[side]),
            "lost" if side in verdict.losers else "won",
            signed(verdict.chips[side]) if verdict.chips else "",
        )
        for side in scene.sides
    )
    rows = tuple(_row(scene, result, is_last=result is results[-1]) for result in results)
    date = texts("sheet-date", date=texts.date(ended_at), deals=len(results))
    sheet = ScoreSheet(game, date, columns, rows, texts("nameless"), _titles(scene, verdict))
    in_words = [
        f"{scene.team(side)}: " + (" → ".join(r.cells[side] for r in rows if r.cells[side]) or "0")
        for side in scene.sides
    ]
    caption = fitting(
        [texts("sheet-title", game=game)], in_words, verdict_lines(scene, verdict), spare=in_words
    )
    call_me = None if scene.outlook.in_private else scene.key("call-me", Op.CALL_ME)
    # The picture pushes the summary's own «Реванш» off the screen.
    rematch = scene.key("rematch", Op.REMATCH, style="success")
    return Screen(caption, keyboard([rematch], [call_me]), picture=sheet)


def history(texts: Texts, matches: Sequence[PastMatch]) -> Screen:
    blocks = [_entry(texts, match) for match in matches] or [[texts("history-empty")]]
    while length(text := paragraphs([texts("history-title")], *blocks)) > MESSAGE_LENGTH:
        blocks.pop()
    return Screen(text)


def _entry(texts: Texts, match: PastMatch) -> list[str]:
    scene, results = Scene(texts, match.table.outlook(None)), match.results
    verdict = scene.rules.verdict(results) if results else None
    heading = [texts.date(match.ended_at), f"<b>{texts(f'game-{scene.rules.id}')}</b>"]
    if not verdict or any(match.table.computers()):
        heading.append(texts("history-computers" if verdict else "history-unfinished"))
    figures = _figures(scene, results[-1]) if results else scene.rules.record(())
    sides = [f"{scene.team(side)} <b>{figures[side]}</b>" for side in scene.sides]
    if verdict:
        titles = _titles(scene, verdict)
        for side in scene.sides:
            mark = "🏆" if side not in verdict.losers else titles and f"— {titles}"
            sides[side] = f"{sides[side]} {mark}".rstrip()
    deals = [
        f"{result.number}. {scene.by_side(_figures(scene, result))}"
        + (f" — {note}" if (note := _note(texts, result)) else "")
        for result in results[-DEALS_SHOWN:]
    ]
    folded = "<blockquote expandable>{}</blockquote>".format("\n".join(deals)) if deals else ""
    return [" · ".join(heading), *sides, folded]


def _figures(scene: Scene, result: DealResult) -> tuple[int, ...]:
    return result.points if scene.rules.record_kind is RecordKind.NONE else result.record


def _note(texts: Texts, result: DealResult) -> str:
    return texts("sheet-note", ending=result.ending.value)


def _row(scene: Scene, result: DealResult, *, is_last: bool) -> Row:
    """As on paper, a figure is written only where it has changed."""
    no_record = scene.rules.record_kind is RecordKind.NONE
    cells = tuple(
        str(figure) if no_record or result.written[side] or result.wiped[side] else ""
        for side, figure in enumerate(_figures(scene, result))
    )
    wiped = tuple(side for side, amount in enumerate(result.wiped) if amount)
    return Row(
        cells, wiped, _note(scene.texts, result), result.set_won_by is not None and not is_last
    )


def _titles(scene: Scene, verdict: Verdict) -> str:
    count = sum(side in verdict.losers for side in scene.rules.sides)
    further = [
        scene.texts(f"title-{title}") for title in verdict.titles if title is not Title.GOATS
    ]
    goats = scene.texts("title-goats", count=count) if Title.GOATS in verdict.titles else ""
    return f"{goats} {scene.listed(further)}".strip()
