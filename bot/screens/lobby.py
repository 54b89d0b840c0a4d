from collections.abc import Sequence

from bot.screens.buttons import Op, Panel
from bot.screens.controls import free_button
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.tables.options import LEVEL, TEMPO, options_of
from bot.values import Button, Screen
from kozel_core.rules import Option


def lobby(scene: Scene, panel: Panel) -> Screen:
    texts, seats = scene.texts, scene.outlook.seats
    missing = seats.count(None)
    teams = [
        f"{scene.mark(side)} "
        + scene.listed(
            [scene.name(n) if seats[n] else texts("seat-free") for n in scene.rules.seats_of(side)]
        )
        for side in scene.sides
    ]
    text = paragraphs(
        [texts("lobby-title", game=texts(f"game-{scene.rules.id}"))],
        teams,
        _option_lines(scene, every=panel is Panel.OPTIONS),
        [texts("lobby-waiting", missing=missing), texts("lobby-free-whom") * (panel is Panel.FREE)],
    )
    start = scene.key("start", Op.START, style=None if missing else "success")
    if scene.outlook.in_private:
        return Screen(text, keyboard([start], *_panel(scene, panel)))
    rows = keyboard(
        [
            scene.key("sit", Op.SIT, style="primary" if missing else None),
            scene.key("computer", Op.COMPUTER),
            start,
        ],
        [
            *(scene.button(texts("button-side", side=side), Op.SIDE, side) for side in scene.sides),
            scene.key("stand", Op.STAND),
        ],
        *_panel(scene, panel),
    )
    return Screen(text, rows)


def _options(scene: Scene) -> list[Option]:
    """Without a clock where nobody would be kept waiting."""
    return [o for o in options_of(scene.rules.id) if o is not TEMPO or not scene.outlook.in_private]


def _has_computers(scene: Scene) -> bool:
    return any(seat and seat.person.is_computer for seat in scene.outlook.seats)


def _option_lines(scene: Scene, *, every: bool) -> list[str]:
    """Unless asked for all, those that players must know: what differs from the usual game."""
    chosen = scene.outlook.options

    def matters(option: Option) -> bool:
        if option is LEVEL:
            return _has_computers(scene)
        return option is TEMPO or chosen[option.name] != option.values[0]

    return [
        scene.texts(f"option-{option.name}-line", value=chosen[option.name])
        for option in _options(scene)
        if every or matters(option)
    ]


def _panel(scene: Scene, panel: Panel) -> list[Sequence[Button | None]]:
    fold = [scene.key("fold", Op.PANEL, text=Panel.NONE)]
    if panel is Panel.OPTIONS:
        return [*([_option_button(scene, option)] for option in _options(scene)), fold]
    if panel is Panel.FREE:
        people = [seat.person.id for seat in scene.outlook.seats if seat]
        return [*([free_button(scene, user_id)] for user_id in people), fold]
    free = None if scene.outlook.in_private else scene.key("free", Op.PANEL, text=Panel.FREE)
    return [
        [_option_button(scene, LEVEL) if _has_computers(scene) else None],
        [scene.key("options", Op.PANEL, text=Panel.OPTIONS), free],
    ]


def _option_button(scene: Scene, option: Option) -> Button:
    # It names the value to set, not "the next one", so a double tap changes it once.
    value = scene.outlook.options[option.name]
    following = option.values[(option.values.index(value) + 1) % len(option.values)]
    label = scene.texts(f"option-{option.name}", value=value)
    return scene.button(label, Op.OPTION, text=f"{option.name}={following}")
