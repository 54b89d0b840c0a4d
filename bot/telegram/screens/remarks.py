"""Table talk: its buttons, and what has been said."""

from collections.abc import Iterable

from bot.tables.phrases import AFTER_THE_DEAL, Phrase, Remark
from bot.telegram.messages import Button
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.fit import packed
from bot.telegram.screens.scene import Scene

MOST_SHOWN = 4


def in_play(scene: Scene) -> list[str]:
    """A remark stays for the rest of its trick and all of the next."""
    deal, tricks = scene.view.number, len(scene.view.tricks)

    def is_fresh(remark: Remark) -> bool:
        if remark.tricks == AFTER_THE_DEAL:
            return remark.deal == deal - 1 and not tricks
        return remark.deal == deal and remark.tricks >= tricks - 1

    return _lines(scene, filter(is_fresh, scene.outlook.remarks))


def after_deal(scene: Scene, number: int) -> list[str]:
    said = scene.outlook.remarks
    return _lines(scene, (r for r in said if (r.deal, r.tricks) == (number, AFTER_THE_DEAL)))


def button(scene: Scene, *, is_open: bool) -> Button | None:
    if scene.outlook.is_solo or scene.viewer is None:
        return None
    if is_open:
        return scene.key("fold", Op.REMARKS, text="close")
    return scene.key("remarks", Op.REMARKS, text="open")


def rows(scene: Scene) -> list[list[Button]]:
    """They open above their button, so a double tap lands on «Свернуть»."""
    wish = "unmute" if scene.outlook.mutes_remarks else "mute"
    phrases = (scene.button(scene.texts(f"phrase-{own}"), Op.REMARK, text=own) for own in Phrase)
    return [*packed(phrases), [scene.key(wish, Op.REMARKS, text=wish)]]


def _lines(scene: Scene, remarks: Iterable[Remark]) -> list[str]:
    """Each player's latest."""
    latest = sorted({remark.seat: remark for remark in remarks}.values(), key=lambda r: r.said_at)
    return [
        scene.texts("remark", name=scene.name(own.seat), says=scene.texts(f"phrase-{own.phrase}"))
        for own in latest[-MOST_SHOWN:]
    ]
