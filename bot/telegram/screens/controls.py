"""Lines and buttons that more than one screen carries."""

from bot.telegram.messages import Button
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.scene import Scene


def hand_row(scene: Scene) -> list[Button]:
    return [scene.key("hand", Op.HAND, style="primary"), scene.key("private", Op.PRIVATE)]


def due_line(scene: Scene, due_at: float | None) -> str:
    return scene.texts("due", time=scene.texts.time(due_at)) if due_at else ""


def paused_row(scene: Scene) -> list[Button]:
    if not scene.table.paused:
        return []
    resume = scene.key("resume", Op.RESUME, style="success")
    may_replace = (
        scene.own_seat is None or not scene.table.has_onlookers
    ) and not scene.table.fixture
    return [resume, scene.key("replace", Op.REPLACE)] if may_replace else [resume]


def free_button(scene: Scene, user_id: int) -> Button:
    label = scene.texts("button-free-one", name=scene.name_of(user_id))
    return scene.button(label, Op.FREE, user_id)
