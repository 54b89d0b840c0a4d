"""Table talk: its buttons, and what has been said."""

from bot.tables.phrases import Phrase
from bot.telegram.messages import Button
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.rows import packed
from bot.telegram.screens.scene import Scene
from bot.ui.narration.talk import fresh_remarks, remark_lines, remarks_after


def button(scene: Scene, *, is_open: bool) -> Button | None:
    if scene.table.is_solo or scene.own_seat is None:
        return None
    if is_open:
        return scene.key("fold", Op.REMARKS, text="close")
    return scene.key("remarks", Op.REMARKS, text="open")


def rows(scene: Scene) -> list[list[Button]]:
    """They open above their button, so a double tap lands on «Свернуть»."""
    wish = "unmute" if scene.table.mutes_remarks else "mute"
    phrases = (scene.button(scene.texts(f"phrase-{own}"), Op.REMARK, text=own) for own in Phrase)
    return [*packed(phrases), [scene.key(wish, Op.REMARKS, text=wish)]]


def in_play(scene: Scene) -> list[str]:
    return remark_lines(scene, fresh_remarks(scene))


def after_deal(scene: Scene, number: int) -> list[str]:
    return remark_lines(scene, remarks_after(scene, number))
