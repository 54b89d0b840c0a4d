"""Which game somebody means: by its id, or by its name in any language and any case ending."""

import re
from collections.abc import Iterable
from itertools import product

from bot.ui.wording.texts import Texts
from kozel_core.games import GAMES

_ENDING = re.compile(r"(ами|ой|ом|ого|ый|ым|ы|а|у|е|и|s)$")
_HOUR = re.compile(
    r"\b(в|к|at) (2[0-3]|1?\d|шесть|семь|восемь|девять|десять|six|seven|eight|nine|ten)\b(:\d+)?",
    re.IGNORECASE,
)
_SMALL_WORDS = {"на", "со", "the", "with", "карт", "card"}
# What people say when they call others to play, less the endings.
_CALLS = {"кто", "мн", "давай", "давайт", "играем", "сыграем", "погнал", "вечер", "play", "anyone"}


def game_named(words: str, catalogues: Iterable[Texts]) -> str | None:
    """Return the game with most of its name in these words, or of two the more fully named.

    Among other words only a whole name counts: "в большой компании" names no game.
    """
    words = _HOUR.sub(" ", words)
    said, fits = _stems(words), {}
    catalogues = list(catalogues)
    for texts, game in product(catalogues, GAMES):
        if any(_stems(other) <= said for other in _other_names(texts, game)):
            return game
    for game, name in [(game, texts(f"game-{game}")) for texts in catalogues for game in GAMES]:
        if _stems("".join(words.split())) == _stems(name):
            return game
        if game in words.casefold().split():
            fits[game, game] = len(_stems(game)), 0
        own = _stems(name)
        # The number in an id counts as a part of the name: "козёл 32".
        found = said & (own | set(re.findall(r"\d+", game)))
        if found and (own <= said or said - _CALLS <= found):
            fits[game, name] = len(found), -len(own - found)
    return max(fits, key=fits.__getitem__)[0] if fits else None


def is_chatter(words: str) -> bool:
    """Say whether words that name no game were never meant to, as in "/kozel кто со мной?"."""
    is_a_word = re.fullmatch(r"[^\s?!)]*\w[^\s?!)]*", words)
    return not is_a_word or words.casefold() in ("го", "go") or bool(_stems(words) & _CALLS)


def _other_names(texts: Texts, game: str) -> list[str]:
    key = f"game-{game}-also"
    return texts(key).split(", ") if texts.has(key) else []


def _stems(text: str) -> set[str]:
    spelled = text.casefold().replace("ё", "е").replace("козел", "козл").replace("вальт", "валет")
    stems = (_ENDING.sub("", word) for word in re.findall(r"[^\W\d]{3,}|\d+", spelled))
    return {stem for stem in stems if stem not in _SMALL_WORDS}
