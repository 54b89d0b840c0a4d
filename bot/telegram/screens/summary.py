"""How a deal, and after the last one the match, came out."""

from bot.telegram.messages import Button, Screen
from bot.telegram.screens import calls, company, lesson, remarks
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.controls import paused_line, paused_row
from bot.telegram.screens.fit import NO_BREAK, in_pairs
from bot.telegram.screens.scene import Scene, keyboard
from bot.wording.texts import fitting, paragraphs
from kozel_core import DealResult, Ending, Title, Verdict
from kozel_core.computer.levels import has_master
from kozel_core.rules import eggs


def outcome(scene: Scene, result: DealResult, *, recap: bool = False) -> str:
    """What was written, and why. A recap stands above new cards, and leaves old ones out."""
    texts, rules, side, evidence = scene.texts, scene.rules, result.side or 0, result.evidence
    sentences = [
        scene.worded(
            f"ending-{result.ending}",
            side=side,
            team=scene.team(side),
            points=result.points[side],
            others=sum(result.points) - result.points[side],
            written=result.written[side],
            all_written=scene.by_side(result.written),
            gains=" · ".join(
                f"{scene.mark(own)}{NO_BREAK}<b>+{result.written[own]}</b>"
                for own in scene.sides
                if result.written[own]
            ),
            kind=rules.record_kind.value,
            least=rules.threshold,
            tied=int(result.points.count(max(result.points)) > 1),
            target=rules.target,
            recap=int(recap),
            catcher=f"rank-{rules.catch[0].rank}" if rules.catch else "none",
            holder=scene.player(evidence.seat) if evidence else "",
            cards=scene.cards(evidence.cards if evidence else ()),
        )
    ]
    if result.doubled:
        sentences.append(texts("ending-doubled"))
    for wiped_side, amount in enumerate(result.wiped):
        if amount:
            sentences.append(
                texts(
                    "ending-wiped",
                    kind=rules.record_kind.value,
                    side=wiped_side,
                    team=scene.team(wiped_side),
                    amount=amount,
                )
            )
    if result.set_won_by is not None and rules.sets_to_win > 1:
        sentences.append(texts("ending-set", team=scene.team(result.set_won_by)))
    return " ".join(sentences)


def summary(scene: Scene, number: int, *, remarks_open: bool = False) -> Screen:
    texts, view = scene.texts, scene.view
    result = view.results[number - 1]
    is_the_last = number == view.number and scene.outlook.is_finished
    ruled = scene.outlook.ruling if is_the_last else None
    verdict = (ruled or view.verdict) if is_the_last else None
    is_live = number == view.number and not scene.outlook.closed
    said = remarks.after_deal(scene, number)
    last_trick, discards = _last_trick_line(scene, result), _discards_line(scene, result)
    takings, record = _takings(scene, result), scene.record_line(result.record)
    text = fitting(
        [scene.heading(texts("summary-title", deal=number))],
        [*takings, last_trick, discards],
        [
            outcome(scene, result),
            texts("next-doubled") if eggs.are_owed(scene.rules, view.results[:number]) else "",
            record,
            scene.sets_line(result.sets),
            lesson.after_deal(scene, result),
        ],
        [
            texts("ruled-walked-out" if scene.outlook.forfeited else "ruled-at-length")
            if ruled and (scene.outlook.forfeited or scene.outlook.tie)
            else "",
            *verdict_lines(scene, verdict),
        ]
        if verdict
        else [],
        said,
        [*(what_next_lines(scene) if verdict else []), paused_line(scene) if is_live else ""],
        spare=[last_trick, discards, *said, *takings],
    )
    rows = keyboard(
        *(what_next_rows(scene) if verdict else []),
        *(remarks.rows(scene) if is_live and verdict and remarks_open else []),
        [
            review_button(scene, number),
            remarks.button(scene, is_open=remarks_open) if is_live and verdict else None,
        ],
        paused_row(scene) if is_live else [],
    )
    return Screen(text, rows, scene.audience)


def review_button(scene: Scene, number: int) -> Button | None:
    is_reviewable = scene.view.results[number - 1].last_trick and has_master(scene.rules)
    return scene.key("review", Op.REVIEW, number) if is_reviewable else None


def verdict_lines(scene: Scene, verdict: Verdict) -> list[str]:
    texts = scene.texts
    winners = [scene.team(side) for side in scene.sides if side not in verdict.losers]
    lines = [texts("winners", team=", ".join(winners))] if winners else []
    if Title.GOATS in verdict.titles:
        further = [title for title in verdict.titles if title is not Title.GOATS]
        titles = scene.listed([texts(f"title-{title}") for title in further])
        goats = ", ".join(scene.team(side) for side in verdict.losers)
        count = sum(side in verdict.losers for side in scene.rules.sides)
        lines.append(
            texts("goats-titled" if titles else "goats", team=goats, titles=titles, count=count)
        )
        lines += [texts(f"title-{title}-why", limit=scene.rules.target) for title in further]
    if verdict.chips:
        lines.append(scene.by_name(texts("chips"), [signed(net) for net in verdict.chips]))
    return lines


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _takings(scene: Scene, result: DealResult) -> list[str]:
    return [
        scene.texts(
            "takings",
            team=scene.team(side),
            points=result.points[side],
            tricks=result.tricks[side],
            start=scene.rules.head_start[side],
        )
        for side in scene.sides
        if any(result.tricks)
    ]


def _last_trick_line(scene: Scene, result: DealResult) -> str:
    if not result.last_trick or result.by is not None:
        return ""
    if result.ending is Ending.CATCH:
        return scene.texts("catch-trick", plays=scene.plays(result.last_trick))
    return scene.taken("final-trick", result.last_trick, points=True)


def _discards_line(scene: Scene, result: DealResult) -> str:
    """What lay face down may now be seen."""
    piles = [
        f"{scene.mark(side)}{NO_BREAK}{scene.cards(cards)}"
        for side in scene.sides
        if (
            cards := [
                c for p in result.discards if scene.rules.sides[p.seat] == side for c in p.cards
            ]
        )
    ]
    return scene.texts("discards", piles=" · ".join(piles)) if piles else ""


def what_next_lines(scene: Scene) -> list[str]:
    """After a match."""
    outlook = scene.outlook
    if outlook.closed:
        return [calls.streak_line(scene), calls.short_line(scene), calls.goes_on_line(scene)]
    if not outlook.vacancies:
        return [calls.streak_line(scene), _rematch_line(scene)]
    who = (
        "all"
        if scene.viewer is None
        else ("invited" if outlook.unclaimed else "loser")
        if scene.viewer in outlook.vacancies
        else "winner"
    )
    return [calls.streak_line(scene), scene.texts("queue-is-up", who=who)]


def what_next_rows(scene: Scene) -> list[list[Button]]:
    outlook = scene.outlook
    if outlook.closed:
        return company.again_rows(scene)
    if outlook.vacancies:
        stays = scene.viewer is not None and scene.viewer not in outlook.vacancies
        return [[scene.key("leave", Op.LEAVE) if stays else calls.next_up_button(scene)]]
    can_mix = scene.rules.palette and not outlook.is_solo
    mix = [scene.key("mix", Op.REMATCH, 1)] if can_mix else []
    rematch = in_pairs([scene.key("rematch", Op.REMATCH, style="success"), *mix])
    return [*company.holding_up_rows(scene), *rematch]


def _rematch_line(scene: Scene) -> str:
    present = [
        (n, seat)
        for n, seat in enumerate(scene.outlook.seats)
        if seat and not seat.left and not seat.person.is_computer
    ]
    awaited = [scene.name(n) for n, seat in present if not seat.wants_rematch]
    if len(awaited) == len(present):
        return ""
    mixers = ", ".join(scene.name(n) for n, seat in present if seat.wants_mix)
    return paragraphs(
        [
            scene.texts("rematch-awaited", names=", ".join(awaited)),
            mixers and scene.texts("rematch-mix", names=mixers),
        ]
    )
