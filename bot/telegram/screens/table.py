"""The table message, and the other messages that a whole group sees during a match."""

from collections.abc import Sequence

from bot.telegram.messages import Button, Screen
from bot.telegram.screens import calls, options, remarks, summary
from bot.telegram.screens.buttons import Op, Panel
from bot.telegram.screens.controls import due_line, free_button, hand_row, paused_row
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration import pack, trick
from bot.ui.narration.halts import forfeit_line, paused_line
from bot.ui.narration.stand_in import stand_in_line
from bot.ui.wording.texts import paragraphs


def table(scene: Scene, panel: Panel, to_page: Button | None = None) -> Screen:
    texts, view, paused = scene.texts, scene.view, scene.table.paused
    starting = scene.is_first_played(view.number) and not view.tricks
    # The mentions tell each player's phone that the match has begun.
    standing = [scene.record_line(view.record, mention=True), scene.sets_line(view.sets)]
    text = paragraphs(
        [scene.heading(trick.title(scene))],
        [*trick.trick_lines(scene), *trick.open_hand_lines(scene)],
        [
            trick.lull_line(scene) if view.turn is None and not paused else "",
            *trick.opening_lines(scene),
            trick.last_trick_line(scene),
            *pack.lines(scene),
            *(standing if starting else trick.standing_lines(scene)),
            "" if view.tricks else options.in_force_line(scene),
        ],
        [
            *remarks.in_play(scene),
            calls.streak_line(scene),
            calls.queue_line(scene),
            texts("where-cards-are") if starting else "",
            stand_in_line(scene, view.number),
            forfeit_line(scene),
            paused_line(scene),
        ],
    )
    more = Panel.NONE if panel is Panel.MORE else Panel.MORE
    own_cards, to_private = hand_row(scene)
    # «⋯» ends the folded keyboard, so a double tap lands on it or on the panel's last row.
    rows = keyboard(
        paused_row(scene),
        *([_take_button(scene, number)] for number in _seats(scene) if scene.seat(number).left),
        calls.queue_row(scene),
        [own_cards],
        [to_page],
        [to_private, scene.key("more", Op.PANEL, text=more)],
        *(_more_rows(scene) if panel is Panel.MORE else []),
    )
    return Screen(text, rows)


def nudge(scene: Scene, due_at: float | None = None) -> Screen:
    """During a private offer it names nobody."""
    turn = scene.view.turn
    text = (
        scene.texts("nudge-offer")
        if turn is None
        else scene.texts("nudge", name=scene.mention(turn))
    )
    warning = "" if turn is None else due_line(scene, due_at)
    return Screen(scene.signed(f"{text} {warning}".rstrip()), keyboard(hand_row(scene)))


def _seats(scene: Scene) -> range:
    return range(scene.rules.players)


def _take_button(scene: Scene, seat: int) -> Button:
    return scene.button(scene.texts("button-take", player=scene.player(seat)), Op.TAKE, seat)


def _more_rows(scene: Scene) -> list[Sequence[Button | None]]:
    absent = [n for n in _seats(scene) if scene.seat(n).looks_absent and not scene.seat(n).left]
    computers = [number for number in _seats(scene) if scene.seat(number).person.is_computer]
    return [
        *([free_button(scene, scene.seat(number).person.id)] for number in absent),
        *([_take_button(scene, number)] for number in computers if not scene.table.fixture),
        [summary.review_button(scene, scene.view.number - 1) if scene.view.number > 1 else None],
        [scene.key("leave", Op.LEAVE), scene.key("stop", Op.STOP)],
        [scene.key("trumps", Op.TRUMPS), scene.key("rules", Op.RULES)],
    ]
