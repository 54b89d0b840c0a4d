"""A game, its options and a number of players that go together, drawn by lot."""

from typing import NamedTuple

from bot.tables.options import LEVEL, completed, seat_counts
from kozel_core.games import GAMES

UNUSUAL_CHANCE = 0.3  # for each option


class Setup(NamedTuple):
    game: str
    options: dict  # those that differ from the usual
    seats: int


def drawn_setup(game, random):
    while True:
        options = {
            option.name: random.choice(option.values[1:])
            for option in (*GAMES[game].known_options, LEVEL)
            if random.random() < UNUSUAL_CHANCE
        }
        if counts := seat_counts(game, completed(game, options)):
            return Setup(game, options, random.choice(counts))


def games_for_four_at_most():
    return [game for game in GAMES if max(seat_counts(game, completed(game, {}))) == 4]
