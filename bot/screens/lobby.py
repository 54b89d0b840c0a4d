from collections.abc import Sequence

from bot.screens.buttons import Op, Panel
from bot.screens.controls import free_button
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.screens.toasts import denial_text
from bot.tables.denials import Denial
from bot.tables.options import LEVEL, TEMPO, option_values, options_of, what_forbids
from bot.values import Button, Screen
from kozel_core.computer.levels import Level, available
from kozel_core.games import GAMES
from kozel_core.rules import Option

Row = Sequence[Button | None]


def lobby(scene: Scene, panel: Panel) -> Screen:
    texts, game = scene.texts, scene.rules.id
    denial = what_forbids(game, scene.outlook.options, len(_seated(scene)))
    games = [
        texts("game-line", name=texts(f"game-{g}"), about=texts(f"game-{g}-line")) for g in GAMES
    ]
    text = paragraphs(
        [texts("lobby-title", game=texts(f"game-{game}")), texts(f"game-{game}-line")],
        _seat_lines(scene),
        games if panel is Panel.GAMES else _option_lines(scene, every=panel is Panel.OPTIONS),
        [_status(scene, denial), texts("lobby-free-whom") * (panel is Panel.FREE)],
    )
    start = scene.key("start", Op.START, style=None if denial else "success")
    seating = _private_rows if scene.outlook.in_private else _group_rows
    return Screen(text, keyboard(*seating(scene, start), *_panel(scene, panel)))


def _seated(scene: Scene) -> list[int]:
    return [number for number, seat in enumerate(scene.outlook.seats) if seat]


def _computers(scene: Scene) -> list[int]:
    people = (scene.seat(number).person for number in _seated(scene))
    return [person.id for person in people if person.is_computer]


def _seat_lines(scene: Scene) -> list[str]:
    seats, free = scene.outlook.seats, scene.texts("seat-free")
    if len(_seated(scene)) > scene.rules.players:  # too many to have sides
        return [", ".join(map(scene.name, _seated(scene)))]
    return [
        f"{scene.mark(side)} "
        + scene.listed([scene.name(n) if seats[n] else free for n in scene.rules.seats_of(side)])
        for side in scene.sides
    ]


def _status(scene: Scene, denial: Denial | None) -> str:
    if denial is Denial.SEATS_EMPTY and scene.outlook.in_private:
        return scene.texts("lobby-add-computer")
    if denial is Denial.SEATS_EMPTY:
        return scene.texts("lobby-waiting", missing=scene.rules.players - len(_seated(scene)))
    if denial:
        return scene.texts("lobby-impossible", reason=denial_text(scene.texts, denial))
    if None in scene.outlook.seats and not scene.outlook.in_private:
        return scene.texts("lobby-has-room", most=len(scene.outlook.seats))
    return scene.texts("lobby-waiting", missing=0)


def _group_rows(scene: Scene, start: Button) -> list[Row]:
    rules = scene.rules
    sit = scene.key("sit", Op.SIT, style="primary" if None in scene.outlook.seats else None)
    teams = []
    if rules.palette and len(rules.player_counts) > 1:  # there the teams shift as people sit down
        teams = [scene.key("shift", Op.SHIFT)]
    elif rules.palette and len(scene.outlook.seats) == rules.players:
        teams = [scene.button(scene.texts("button-side", side=s), Op.SIDE, s) for s in scene.sides]
    return [
        [sit, scene.key("computer", Op.COMPUTER), start],
        [*teams, scene.key("stand", Op.STAND)],
    ]


def _private_rows(scene: Scene, start: Button) -> list[Row]:
    if len(scene.rules.player_counts) == 1:
        return [[start]]
    more = scene.key("computer", Op.COMPUTER) if None in scene.outlook.seats else None
    fewer = [scene.key("fewer", Op.FREE, computer) for computer in _computers(scene)[-1:]]
    return [[start], [more, *fewer]]


def _options(scene: Scene) -> list[Option]:
    """Those that can make a difference at this table."""
    idle = {TEMPO.name: scene.outlook.in_private, "signals": not scene.rules.palette}
    return [option for option in options_of(scene.rules.id) if not idle.get(option.name)]


def _chosen(scene: Scene, option: Option) -> str:
    value = scene.outlook.options[option.name]
    return available(scene.rules, Level(value)).value if option is LEVEL else value


def _worded(scene: Scene, option: Option, suffix: str = "") -> str:
    value = option_values({"value": _chosen(scene, option)})
    return scene.texts(f"option-{option.name}{suffix}", **value)


def _option_lines(scene: Scene, *, every: bool) -> list[str]:
    """Unless asked for all, those that players must know: what differs from the usual game."""

    def matters(option: Option) -> bool:
        if option is LEVEL:
            return bool(_computers(scene))
        return option is TEMPO or _chosen(scene, option) != option.values[0]

    return [_worded(scene, o, "-line") for o in _options(scene) if every or matters(o)]


def _panel(scene: Scene, panel: Panel) -> Sequence[Row]:
    fold = [scene.key("fold", Op.PANEL, text=Panel.NONE)]
    if panel is Panel.OPTIONS:
        return [*([_option_button(scene, option)] for option in _options(scene)), fold]
    if panel is Panel.FREE:
        return [*([free_button(scene, scene.seat(n).person.id)] for n in _seated(scene)), fold]
    if panel is Panel.GAMES:
        games = [scene.button(scene.texts(f"game-{game}"), Op.GAME, text=game) for game in GAMES]
        return [*(games[start : start + 2] for start in range(0, len(games), 2)), fold]
    return [
        [_option_button(scene, LEVEL) if _computers(scene) else None],
        [scene.key(p, Op.PANEL, text=p) for p in (Panel.GAMES, Panel.OPTIONS)],
        [None if scene.outlook.in_private else scene.key("free", Op.PANEL, text=Panel.FREE)],
    ]


def _option_button(scene: Scene, option: Option) -> Button:
    # It names the value to set, not "the next one", so a double tap changes it once.
    values = list(option.values)
    if option is LEVEL:
        values = [level for level in Level if available(scene.rules, level) is level]
    following = values[(values.index(_chosen(scene, option)) + 1) % len(values)]
    return scene.button(_worded(scene, option), Op.OPTION, text=f"{option.name}={following}")
