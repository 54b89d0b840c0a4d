"""A game in a few words: who plays it, with how many cards, and what sets it apart."""

from functools import cache

from bot.tables.options import completed, option_values
from bot.ui.wording.texts import Texts
from kozel_core import rules_for
from kozel_core.games import GAMES


@cache
def cards_of(game: str) -> tuple[int, int]:
    """Return the number of cards in a hand and in the deck, at the game's usual table."""
    rules = rules_for(game)
    return rules.hand_size, len(rules.deck)


@cache
def about(texts: Texts, game: str) -> str:
    counts, (hand, deck) = sorted(GAMES[game].player_counts), cards_of(game)
    is_range = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
    players = f"{counts[0]}–{counts[-1]}" if is_range else ", ".join(map(str, counts))
    tag = texts(f"game-{game}-tag", **option_values(completed(game, {})))
    return texts("game-about", players=players, most=counts[-1], hand=hand, deck=deck, tag=tag)
