"""The question of which table somebody means."""

from collections.abc import Sequence

from bot.cups.cup import Cup
from bot.telegram.messages import Button, Screen
from bot.telegram.screens.buttons import Op, Press
from bot.telegram.screens.rows import in_pairs
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.fit import fits
from bot.ui.narration.narrator import chat_name
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, fitting

# The answers that only show something have buttons of their own.
_OPS = {"rules": Op.RULES, "help": Op.HELP}


def question(
    texts: Texts,
    command: str,
    scenes: Sequence[Scene],
    cups: Sequence[Cup] = (),
    *,
    asked: int = 0,
    with_chat: bool,
) -> Screen:
    """With the chats' names, the answers are numbered, since a button may have no room for one."""
    lines: list[str] = []
    buttons: list[Button] = []

    def offer(own_id: int, name: str, short_name: str, game: str, people: str = "") -> None:
        number = f"{len(lines) + 1}. " if with_chat else ""
        line = texts("which-line", name=number + name, game=texts(f"game-{game}"))
        lines.append(f"{line}: {people}" if people else line)
        label = number + (name if fits(number + name) else short_name)
        op = _OPS.get(command)
        press = Press(own_id, op) if op else Press(own_id, Op.WHICH, asked, command)
        buttons.append(Button(plain(label), press.pack()))

    for scene in scenes:
        table = scene.table
        people = ", ".join(scene.name(n) for n, seat in enumerate(table.seats) if seat)
        name = scene.table_label(with_chat=with_chat)
        offer(table.table_id, name, scene.table_label(), table.game, people)
    for cup in cups:
        chat, short = chat_name(texts, cup.venue.title) if with_chat else "", texts("which-cup")
        offer(cup.id, " · ".join(filter(None, [chat, short])), short, cup.game)
    text = fitting([texts("which-table", command=command)], lines, spare=lines[::-1])
    return Screen(text, keyboard(*in_pairs(buttons)))


def label(scene: Scene, *, with_chat: bool) -> str:
    """Return the line that says which table an answer is about."""
    game = scene.texts(f"game-{scene.table.game}")
    return f"<i>{scene.table_label(with_chat=with_chat)} · {game}</i>"
