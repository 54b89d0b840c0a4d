"""Choosing a game: first the reader's own and the commonest, and then two ways to the rest.

What is shown depends on a `search`, which is one of these:

    ""        the first few
    "rest"    the names of the others
    "who"     the question of how many will play
    "4"       the games for four or, if they are many, the question of their cards
    "4-6-24"  the games for four, with six cards each from a deck of 24
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.tables.command import BY_CODE, Command, Role
from bot.tables.denials import Denial, Denied
from bot.ui.narration.games import about, cards_of
from bot.ui.requests import Operation, Press, Showing, handles
from bot.ui.screens import Choice, Keyboard, Screen, Toast, in_pairs, keyboard, packed
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core.games import COMMONEST, GAMES

MOST_LISTED = 4


def first_games(own: str, among: Sequence[str] = tuple(GAMES)) -> list[str]:
    return [game for game in dict.fromkeys((own, *COMMONEST)) if game in among]


class GamePicker(NamedTuple):
    texts: Texts
    own: str  # This game is marked, and comes first.
    among: Sequence[str]
    choosing: Callable[[str], Command]  # It makes the command that chooses a game.
    searching: Callable[[str], Command]  # It makes the command that shows another search.
    subject_id: int = 0

    def draw(self, search: str) -> tuple[list[str], Keyboard]:
        first, back = first_games(self.own, self.among), self._step("back", "")
        if search == "rest":
            rest = [game for game in self.among if game not in first]
            lines = [self._line(game, about=self._cards_line(*cards_of(game))) for game in rest]
            return lines, keyboard(*packed(map(self._game, rest)), [back])
        if search == "who":
            counts = sorted({count for game in self.among for count in GAMES[game].player_counts})
            answers = [self._choice(str(count), self.searching(str(count))) for count in counts]
            return [self.texts("games-how-many")], keyboard(answers, [back])
        players, _, cards = search.partition("-")
        found = [
            game
            for game in self.among
            if players in map(str, GAMES[game].player_counts) and cards in ("", _cards(game))
        ]
        if not found:
            return self._listed(first, [self._step("find", "who"), self._step("rest", "rest")])
        if cards or len(found) <= MOST_LISTED:
            return self._listed(found, [self._step("back", players if cards else "who")])
        answers = [
            self._choice(
                self._cards_line(hand, deck),
                self.searching(f"{players}-{hand}-{deck}"),
            )
            for hand, deck in dict.fromkeys(map(cards_of, found))
        ]
        rows = keyboard(*in_pairs(answers), [self._step("back", "who")])
        return [self.texts("games-which-cards")], rows

    def _listed(self, games: Sequence[str], ways: list[Choice]) -> tuple[list[str], Keyboard]:
        lines = [self._line(game, about(self.texts, game)) for game in games]
        return lines, keyboard(*packed(map(self._game, games)), ways)

    def _line(self, game: str, about: str) -> str:
        return self.texts("game-line", name=self.texts(f"game-{game}"), about=about)

    def _cards_line(self, hand: int, deck: int) -> str:
        return self.texts("games-cards", hand=hand, deck=deck)

    def _game(self, game: str) -> Choice:
        choice = self._choice(self.texts(f"game-{game}"), self.choosing(game))
        return choice._replace(style="primary") if game == self.own else choice

    def _step(self, name: str, search: str) -> Choice:
        return self._choice(self.texts(f"button-games-{name}"), self.searching(search))

    def _choice(self, label: str, command: Command) -> Choice:
        return Choice(label, command, subject_id=self.subject_id)


def _cards(game: str) -> str:
    return "{}-{}".format(*cards_of(game))


class FindGame(Showing, code="find"):
    """Shows a picker as a screen of its own. Its games give the command that `kind` names."""

    number: int  # that command's number, if it has one
    kind: str
    own: str = ""
    search: str = ""
    roles = (Role.ANYONE,)

    def __post_init__(self) -> None:
        if self.own not in ("", *GAMES):
            raise ValueError("no such game")

    @classmethod
    def for_command(cls, command: Command, own: str = "") -> "FindGame":
        return cls(command.arguments()[0], command.code, own)

    def screen(self, texts: Texts, subject_id: int = 0, title: str = "") -> Screen:
        kind = BY_CODE.get(self.kind)
        if not kind or not issubclass(kind, Operation) or not kind.games_offered:
            raise Denied(Denial.STALE_BUTTON)
        lines, rows = GamePicker(
            texts,
            self.own,
            kind.games_offered,
            lambda game: kind.from_arguments(self.number, game),
            lambda search: replace(self, search=search),
            subject_id,
        ).draw(self.search)
        if self.own and not self.search:  # Going back is choosing the game that is already chosen.
            staying = kind.from_arguments(self.number, self.own)
            rows = (*rows, (Choice(texts("button-games-back"), staying, subject_id=subject_id),))
        return Screen(paragraphs([title or texts("games-title")], lines), rows)


class GameSearches:
    @handles(FindGame)
    async def find(self, press: Press, command: FindGame) -> Toast:
        press.revise(command.screen(press.texts_for_all, press.subject_id))
        return Toast()
