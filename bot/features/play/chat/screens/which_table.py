"""The question of which table somebody means."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.play.chat.commands import PickTable, ShowHelp
from bot.features.play.commands import ShowRules
from bot.tables.command import Command
from bot.tables.tournament import Cancel, Tournament
from bot.ui.narration.fit import fits
from bot.ui.narration.narrator import Narrator, chat_name
from bot.ui.screens import Choice, Screen, in_pairs, keyboard
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, fitting


def question(
    texts: Texts,
    command: str,
    narrators: Sequence[Narrator],
    tournaments: Sequence[Tournament] = (),
    *,
    asked: int = 0,
    with_chat: bool,
    showing: Command | None = None,
) -> Screen:
    """Ask which table is meant. With chats' names the answers are numbered, to fit on buttons."""
    lines: list[str] = []
    buttons: list[Choice] = []

    def offer(own_id: int, name: str, short_name: str, game: str, people: str = "") -> None:
        number = f"{len(lines) + 1}. " if with_chat else ""
        line = texts("which-line", name=number + name, game=texts(f"game-{game}"))
        lines.append(f"{line}: {people}" if people else line)
        label = number + (name if fits(number + name) else short_name)
        # The answers that only show something have commands of their own.
        answer = {"rules": ShowRules(), "help": ShowHelp()}.get(command, PickTable(asked, command))
        buttons.append(Choice(plain(label), showing or answer, subject_id=own_id))

    for narrator in narrators:
        table = narrator.table
        people = ", ".join(narrator.name(n) for n, seat in enumerate(table.seats) if seat)
        name = narrator.table_label(with_chat=with_chat)
        offer(table.table_id, name, narrator.table_label(), table.game, people)
    for tournament in tournaments:
        chat = chat_name(texts, tournament.venue.title) if with_chat else ""
        short = texts(f"which-{tournament.kind}")
        offer(tournament.id, " · ".join(filter(None, [chat, short])), short, tournament.game)
    text = fitting([texts("which-table", command=command)], lines, spare=lines[::-1])
    return Screen(text, keyboard(*in_pairs(buttons)))


def table_line(narrator: Narrator, *, with_chat: bool) -> str:
    """Return the line that says which table an answer is about."""
    game = narrator.texts(f"game-{narrator.table.game}")
    return f"<i>{narrator.table_label(with_chat=with_chat)} · {game}</i>"


def with_cancel_choice(texts: Texts, tournament: Tournament, screen: Screen) -> Screen:
    label = texts(f"button-cancel-{tournament.kind}")
    cancel = Choice(label, Cancel(), "danger", subject_id=tournament.id)
    return replace(screen, keyboard=(*screen.keyboard, (cancel,)))
