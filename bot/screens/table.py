"""The table message, and the other messages that a whole group sees during a match."""

from bot.screens import trick
from bot.screens.buttons import Op, Panel
from bot.screens.lobby import free_button
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.values import Button, Screen


def table(scene: Scene, panel: Panel) -> Screen:
    texts, view, paused = scene.texts, scene.view, scene.outlook.paused
    starting = view.number == 1 and not view.tricks
    # The mentions make the first deal's message ring on every player's phone.
    record = " · ".join(
        f"{scene.team(side, mention=starting)} <b>{view.record[side]}</b>" for side in scene.sides
    )
    text = paragraphs(
        [trick.heading(scene), texts("record", sides=record), *trick.opening_lines(scene)],
        trick.trick_lines(scene),
        [
            trick.last_trick_line(scene),
            texts("points", sides=scene.by_side(view.points)) if view.tricks else "",
            texts("offer-open") if view.offer_open and not paused else "",
            texts("where-cards-are") if starting else "",
            texts(f"paused-{paused}") if paused else "",
        ],
    )
    more = Panel.NONE if panel is Panel.MORE else Panel.MORE
    rows = keyboard(
        paused_row(scene),
        [*hand_row(scene), scene.key("more", Op.PANEL, text=more)],
        *([_take_button(scene, number)] for number in _seats(scene) if scene.seat(number).left),
        *(_more_rows(scene) if panel is Panel.MORE else []),
    )
    return Screen(text, rows)


def hand_row(scene: Scene) -> list[Button]:
    return [scene.key("hand", Op.HAND, style="primary"), scene.key("private", Op.PRIVATE)]


def paused_row(scene: Scene) -> list[Button]:
    if not scene.outlook.paused:
        return []
    resume = scene.key("resume", Op.RESUME, style="success")
    return [resume] if scene.viewer is not None else [resume, scene.key("replace", Op.REPLACE)]


def nudge(scene: Scene) -> Screen:
    """During a private offer it names nobody."""
    turn = scene.view.turn
    text = (
        scene.texts("nudge-offer")
        if turn is None
        else scene.texts("nudge", name=scene.mention(turn))
    )
    return Screen(text, keyboard(hand_row(scene)))


def stop_request(scene: Scene) -> Screen:
    return Screen(stop_line(scene), keyboard(stop_row(scene)))


def stop_line(scene: Scene) -> str:
    asker = scene.outlook.stop_asked_by
    return "" if asker is None else scene.texts("stop-asked", name=scene.name_of(asker))


def stop_row(scene: Scene) -> list[Button]:
    if scene.outlook.stop_asked_by is None:
        return []
    return [scene.key("stop-agree", Op.STOP, style="danger"), scene.key("play-on", Op.PLAY_ON)]


def _seats(scene: Scene) -> range:
    return range(scene.rules.players)


def _take_button(scene: Scene, seat: int) -> Button:
    return scene.button(scene.texts("button-take", player=scene.player(seat)), Op.TAKE, seat)


def _more_rows(scene: Scene) -> list[list[Button]]:
    absent = [
        n for n in _seats(scene) if trick.is_shown_absent(scene, n) and not scene.seat(n).left
    ]
    return [
        [scene.key("trumps", Op.TRUMPS), scene.key("leave", Op.LEAVE), scene.key("stop", Op.STOP)],
        *([free_button(scene, scene.seat(number).person.id)] for number in absent),
    ]
