"""Replies to the commands that only inform."""

from bot.screens.buttons import Op, Press
from bot.screens.scene import display_names
from bot.screens.texts import Texts, paragraphs
from bot.tables.options import option_values
from bot.tables.table import Person
from bot.values import Button, Screen, Standing
from kozel_core.games import GAMES
from kozel_core.rules import Rules

STANDINGS_SHOWN = 10


def invitation(texts: Texts, bot_username: str) -> Screen:
    add = Button(texts("button-add"), url=f"https://t.me/{bot_username}?startgroup=kozel")
    practice = Button(texts("button-practice"), Press(0, Op.PRACTICE).pack(), style="primary")
    return Screen(texts("private-welcome"), ((practice,), (add,)))


def rules(texts: Texts, game: Rules) -> Screen:
    partners = int(bool(game.palette))
    return Screen(texts(f"rules-{game.id}", **option_values(game.options), partners=partners))


def unknown_game(texts: Texts) -> Screen:
    games = [
        texts("game-choice", id=game, name=texts(f"game-{game}"), about=texts(f"game-{game}-line"))
        for game in GAMES
    ]
    return Screen(paragraphs([texts("unknown-game"), *games]))


def chat_score(texts: Texts, standings: list[Standing], asker: Person | None) -> Screen:
    if not standings:
        return Screen(texts("score-empty"))
    first_with: dict[tuple[int, int], int] = {}  # equal records share a place
    places = [(first_with.setdefault((s.wins, s.losses), n), s) for n, s in enumerate(standings, 1)]
    own = [(place, s) for place, s in places if asker and s.player_id == asker.id]
    shown = places[:STANDINGS_SHOWN] + [row for row in own if row in places[STANDINGS_SHOWN:]]
    people = [Person(s.player_id, s.name, s.surname) for _, s in shown]
    people += [asker] if asker and not own else []
    names = dict(zip((p.id for p in people), display_names(texts, tuple(people)), strict=True))
    lines = [
        texts("score-line", place=place, name=names[s.player_id], wins=s.wins, losses=s.losses)
        for place, s in shown
    ]
    yours = (
        [
            texts(
                "score-yours",
                name=names[asker.id],
                record=_record(texts, own[0][1] if own else None),
            )
        ]
        if asker
        else []
    )
    return Screen(paragraphs([texts("score-title")], lines, yours))


def own_score(texts: Texts, standing: Standing | None) -> Screen:
    return Screen(texts("score-private", record=_record(texts, standing)))


def _record(texts: Texts, standing: Standing | None) -> str:
    if not standing:
        return texts("score-none")
    wins, losses = standing.wins, standing.losses
    return texts("score-record", matches=wins + losses, wins=wins, losses=losses)
