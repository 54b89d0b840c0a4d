"""A player's hand, with enough of the table to play a whole match from it alone."""

from collections.abc import Sequence

from bot.telegram.messages import Screen
from bot.telegram.screens import controls, ending, hand_keys, lesson, names, options, pack, trick
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.fit import unbroken
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.prompt import prompt
from bot.telegram.screens.scene import Scene, keyboard
from bot.wording.texts import fitting, paragraphs
from kozel_core.model.questions import OfferKind
from kozel_core.model.results import RecordKind
from kozel_core.model.signals import SeenSignal

SIGNALS_SHOWN = 8


def hand(scene: Scene, draft: Draft, *, in_group: bool, group_is_slow: bool) -> Screen:
    texts, view = scene.texts, scene.view
    opening, last_trick = trick.opening_lines(scene), trick.last_trick_line(scene)
    fresh = [_signal_line(scene, seen) for seen in view.signals if _is_fresh(scene, seen)]
    slow = texts("group-is-slow") if group_is_slow else ""
    forfeit = ending.forfeit_line(scene)
    starting = scene.is_first_played(view.number) and not view.tricks
    in_force = options.in_force_line(scene) if starting else ""
    text = fitting(
        [
            "" if in_group else chat_line(scene),
            trick.heading(scene),
            *_standing_lines(scene),
            *pack.lines(scene),
            in_force,
            *opening,
        ],
        trick.trick_lines(scene),
        [last_trick, _swap_line(scene), _cut_line(scene), lesson.in_play(scene)],
        trick.open_hand_lines(scene),
        fresh[-SIGNALS_SHOWN:],
        [forfeit, ending.stop_line(scene), slow, prompt(scene, draft)],
        spare=[in_force, *opening, slow, *fresh[:-2], last_trick, forfeit],
    )
    rows = keyboard(
        ending.stop_row(scene),  # on top, so that it moves no card and comes under no thumb
        *hand_keys.card_rows(scene, draft),
        *hand_keys.answer_rows(scene),
        *(hand_keys.palette_rows(scene) if draft.palette_open else []),
        [
            hand_keys.palette_button(scene, draft),
            scene.key("private", Op.PRIVATE) if group_is_slow else None,
            scene.key("redraw", Op.REDRAW),
        ],
        hand_keys.practice_row(scene),
        *hand_keys.call_rows(scene, draft),
        controls.paused_row(scene),
    )
    return Screen(text, rows, scene.audience)


def chat_line(scene: Scene) -> str:
    """One person may sit in several chats, and all those hands come to one private chat."""
    title = names.clean(scene.outlook.title, names.TITLE_WIDTH)
    return scene.texts("hand-chat", title=names.as_html(title)) if title else ""


def moved(scene: Scene, *, to_private: bool) -> Screen:
    """What the copy that is no longer kept up says."""
    if to_private:
        return Screen(scene.texts("hand-went-private"), keyboard(controls.hand_row(scene)))
    return Screen(scene.texts("hand-went-to-group"), keyboard([scene.key("back", Op.HAND)]))


def private_nudge(scene: Scene) -> Screen:
    text = paragraphs([chat_line(scene), scene.texts("nudge-private")])
    return Screen(text, keyboard([scene.key("hand", Op.HAND)]), scene.audience)


def _standing_lines(scene: Scene) -> list[str]:
    """Two sides fit in a line, ours first. More need their marks."""
    texts, view, kind = scene.texts, scene.view, scene.rules.record_kind
    record = () if kind is RecordKind.NONE else view.record
    team = scene.team(scene.sides[0])
    if len(scene.sides) > 2:
        return [
            team if len(scene.sides) < scene.rules.players else "",
            f"{scene.record_title()}: {scene.by_side(record)}" if record else "",
            scene.sets_line(view.sets),
            trick.points_line(scene),
        ]
    goal = {"target": scene.rules.target, "bank": scene.rules.stake * scene.rules.players}
    parts = [
        texts(f"hand-{name}", kind=kind.value, score=_ours_first(scene, own), **goal)
        for name, own in (("record", record), ("points", view.points))
        if own
    ]
    return [" · ".join([team, *parts]) if parts else "", scene.sets_line(view.sets)]


def _ours_first(scene: Scene, numbers: Sequence[int]) -> str:
    return unbroken(" : ".join(str(numbers[side]) for side in scene.sides))


def _swap_line(scene: Scene) -> str:
    view, swap = scene.view, scene.view.swapping.own
    is_news = not view.tricks or view.swapping.last_card_by is not None
    if not swap or not is_news or view.questions.own is OfferKind.RETURN:
        return ""
    if not swap.returned:
        return scene.texts("swap-pending", card=scene.cards([swap.given]))
    gone, came = (swap.given, swap.returned)[:: 1 if view.seat == swap.giver else -1]
    return scene.texts("swap-done", gone=scene.cards([gone]), came=scene.cards([came]))


def _cut_line(scene: Scene) -> str:
    view = scene.view
    if view.street.cut_offered is None or view.all_tricks or view.seat == view.dealer:
        return ""
    return scene.texts("cut-offered" if view.street.cut_offered else "cut-skipped")


def _is_fresh(scene: Scene, seen: SeenSignal) -> bool:
    """A signal stays through the viewer's next move, while the trick of that move is in view."""
    view = scene.view
    earlier_plays = [play for trick in view.all_tricks[:-1] for play in trick.plays]
    return all(play.seat != view.seat for play in earlier_plays[seen.plays_before :])


def _signal_line(scene: Scene, seen: SeenSignal) -> str:
    says = scene.texts(f"signal-{seen.signal}", suit=str(seen.suit or "unknown"))
    is_ours = scene.rules.sides[seen.seat] == scene.sides[0]
    name = scene.name(seen.seat) if is_ours else scene.player(seen.seat)
    return scene.texts("signal-line", name=name, says=says)
