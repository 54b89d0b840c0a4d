"""A deal in play, as the table message and the hands both describe it."""

from bot.tables.options import has_several_deals
from bot.telegram.screens.fit import unbroken
from bot.telegram.screens.scene import Scene
from bot.telegram.screens.summary import outcome
from kozel_core.model.results import RecordKind

MOST_WITH_A_LINE_EACH = 4


def title(scene: Scene) -> str:
    view = scene.view
    return scene.texts(
        "deal-title",
        game=scene.texts(f"game-{scene.rules.id}"),
        deal=_deal_number(scene),
        blind=int(view.blind and bool(scene.rules.blind_opening)),
        trick=len(view.tricks) + (not view.street.waiting or view.trick is not None),
        tricks=view.tricks_in_deal,
    )


def _deal_number(scene: Scene) -> str | int:
    """In a cup's match of a set length, it says how far there is to go."""
    view, tie = scene.view, scene.outlook.tie
    left = tie.deals_left(view.results) if tie and has_several_deals(scene.rules) else None
    if not tie or left is None:
        return view.number
    last = view.number + left - 1  # a deal that was thrown in puts it off
    return scene.texts("deal-of", deal=view.number, deals=last, extra=int(left <= 0))


def opening_lines(scene: Scene) -> list[str]:
    """What is worth saying only until the first trick has been taken."""
    view, texts = scene.view, scene.texts
    if view.tricks:
        return []
    last = [
        texts("last-deal", outcome=outcome(scene, result, recap=True))
        for result in view.results[-1:]
    ]
    return last + [texts("side-swapped", side=side) for side in view.swapping.sides]


def open_hand_lines(scene: Scene) -> list[str]:
    rules = scene.rules
    return [
        scene.texts(
            "own-open-hand" if seat == scene.viewer else "open-hand",
            name=scene.name(seat),
            cards=scene.cards(cards),
            points=rules.head_start[rules.sides[seat]],
        )
        for seat, cards in scene.view.open_hands
        if cards
    ]


def standing_lines(scene: Scene) -> list[str]:
    """By the sides' marks: the trick has their names."""
    view, has_record = scene.view, scene.rules.record_kind is not RecordKind.NONE
    record = f"{scene.record_title()}: {scene.by_side(view.record)}" if has_record else ""
    return [_points_line(scene), record, scene.sets_line(view.sets)]


def _points_line(scene: Scene) -> str:
    view = scene.view
    shown = view.points and view.tricks
    return scene.texts("points", sides=scene.by_side(view.points)) if shown else ""


def lull_line(scene: Scene) -> str:
    """Why nobody is on turn."""
    if scene.view.street.waiting:
        return scene.texts("waiting-for-calls")
    return scene.texts("offer-open" if any(scene.view.hand_sizes) else "shuffling")


def trick_lines(scene: Scene) -> list[str]:
    """A line for each seat, in playing order. A taken trick stays in view until the next lead.

    At a big table, those who have yet to play share a line.
    """
    view, texts = scene.view, scene.texts
    trick = view.all_tricks[-1] if view.all_tricks else None
    played = {play.seat: play for play in trick.plays} if trick else {}
    lines, to_come = [], []
    for seat in scene.rules.clockwise_from(trick.plays[0].seat if trick else view.opener):
        you = int(seat == scene.viewer)
        line = scene.player(seat)
        if scene.seat(seat).looks_absent:
            line += " " + texts("absent-mark")
        if seat in played:
            line += f" — {scene.play(played[seat])}"
        if trick and seat == trick.winner and not view.trick:
            line += " " + texts(
                "took-trick", you=you, counted=int(bool(view.points)), points=trick.points
            )
        elif trick and seat == trick.winner and len(played) > 1:
            line += " " + texts("taking-trick", you=you)
        is_to_play = seat == view.turn and not view.questions.is_open
        if is_to_play and not scene.outlook.paused:
            line += " " + texts("to-follow" if view.trick else "to-lead", you=you)
        if seat in played or is_to_play or scene.rules.players <= MOST_WITH_A_LINE_EACH:
            lines.append(line)
        else:
            to_come.append(unbroken(line))
    lines.append(" ".join(to_come))
    if trick and (sums := scene.rules.trick_sums(view.ranking, trick.plays, trick.suit)):
        lines.append(texts("trick-sums", sides=scene.by_side(sums)))
    return lines


def last_trick_line(scene: Scene) -> str:
    if not scene.view.trick or not scene.view.tricks:
        return ""
    return scene.taken("last-trick", scene.view.tricks[-1], points=bool(scene.view.points))
