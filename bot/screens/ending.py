"""Ending a match before its time."""

from bot.screens.buttons import Op
from bot.screens.scene import Scene, keyboard
from bot.values import Button, Screen


def stop_line(scene: Scene) -> str:
    asker = scene.outlook.stop_asked_by
    return "" if asker is None else scene.texts("stop-asked", name=scene.name_of(asker))


def stop_row(scene: Scene) -> list[Button]:
    if scene.outlook.stop_asked_by is None:
        return []
    return [scene.key("stop-agree", Op.STOP, style="danger"), scene.key("play-on", Op.PLAY_ON)]


def stop_request(scene: Scene) -> Screen:
    return Screen(stop_line(scene), keyboard(stop_row(scene)))
