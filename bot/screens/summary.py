"""How a deal, and after the last one the match, came out."""

from bot.screens.buttons import Op
from bot.screens.controls import paused_line, paused_row
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.values import Screen
from kozel_core import DealResult, Ending, Title, Verdict
from kozel_core.computer.levels import has_master


def outcome(scene: Scene, result: DealResult) -> str:
    """What was written, and why."""
    side = result.side or 0
    sentences = [
        scene.texts(
            f"ending-{result.ending}",
            side=side,
            points=result.points[side],
            others=sum(result.points) - result.points[side],
            written=result.written[side],
            spas=scene.rules.options.get("spas", ""),
        )
    ]
    if result.doubled:
        sentences.append(scene.texts("ending-doubled"))
    for wiped_side, amount in enumerate(result.wiped):
        if amount:
            sentences.append(scene.texts("ending-wiped", side=wiped_side, amount=amount))
    return " ".join(sentences)


def summary(scene: Scene, number: int) -> Screen:
    texts, view = scene.texts, scene.view
    result = view.results[number - 1]
    verdict = view.verdict if number == view.number else None
    played_out = result.ending not in (Ending.REDEAL, Ending.CATCH)
    takings = [
        texts(
            "takings", team=scene.team(side), points=result.points[side], tricks=result.tricks[side]
        )
        for side in scene.sides
        if result.last_trick and (played_out or any(result.tricks))
    ]
    if trick := result.last_trick:
        catch = texts("catch-trick", plays=scene.plays(trick))
        takings.append(scene.taken("final-trick", trick) if played_out else catch)
    is_live = number == view.number and not scene.outlook.closed
    offers_rematch = is_live and verdict is not None
    text = paragraphs(
        [texts("summary-title", deal=number)],
        takings,
        [outcome(scene, result), scene.record_line(result.record)],
        _verdict_lines(scene, verdict) if verdict else [],
        [_rematch_line(scene) if offers_rematch else "", paused_line(scene) if is_live else ""],
    )
    rematch = scene.key("rematch", Op.REMATCH, style="success") if offers_rematch else None
    reviewable = result.last_trick and has_master(scene.rules)
    review = scene.key("review", Op.REVIEW, number) if reviewable else None
    rows = keyboard([rematch, review], paused_row(scene) if is_live else [])
    return Screen(text, rows, scene.audience)


def closed(scene: Scene) -> Screen:
    """The last screen of a table that did not play its match out."""
    texts, view = scene.texts, scene.outlook.view
    earlier = [summary(scene, view.number).html] if view and view.result else []
    if view and not view.result:
        earlier = [scene.record_line(view.record)]
    notice = [texts(f"closed-{scene.outlook.closed}"), texts("closed-new-table")]
    return Screen(paragraphs(earlier, notice), only_for=scene.audience)


def _verdict_lines(scene: Scene, verdict: Verdict) -> list[str]:
    texts = scene.texts
    further = [title for title in verdict.titles if title is not Title.GOATS]
    titles = scene.listed([texts(f"title-{title}") for title in further])
    return [
        *(texts("winners", team=scene.team(s)) for s in scene.sides if s not in verdict.losers),
        *(
            texts("goats-titled" if titles else "goats", team=scene.team(side), titles=titles)
            for side in verdict.losers
        ),
        *(texts(f"title-{title}-why") for title in further),
    ]


def _rematch_line(scene: Scene) -> str:
    present = [
        (n, seat)
        for n, seat in enumerate(scene.outlook.seats)
        if seat and not seat.left and not seat.person.is_computer
    ]
    awaited = [scene.name(n) for n, seat in present if not seat.wants_rematch]
    if len(awaited) == len(present):
        return ""
    return scene.texts("rematch-awaited", names=", ".join(awaited))
