"""The list of games to choose from: a line each, so that all fit one screen."""

from functools import cache

from bot.tables.options import completed, option_values
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from kozel_core.games import GAMES


def game_list(texts: Texts) -> list[str]:
    lines = []
    for several in (False, True):
        lines.append(texts("games-by-cards", several=int(several)))
        lines += [_line(texts, game) for game in GAMES if GAMES[game].several_cards == several]
    return lines


@cache
def game_note(texts: Texts, game: str) -> str:
    """Say in plain text who plays a game and how, for where its name is already shown."""
    return plain(_line(texts, game, "game-note"))


def _line(texts: Texts, game: str, key: str = "game-line") -> str:
    counts = sorted(GAMES[game].player_counts)
    is_range = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]}–{counts[-1]}" if is_range else ", ".join(map(str, counts))
    tag, usual = f"game-{game}-tag", option_values(completed(game, {}))
    about = texts(tag if texts.has(tag) else f"game-{game}-line", **usual)
    return texts(key, name=texts(f"game-{game}"), players=players, about=about)
