from bot.screens.buttons import Op, Panel
from bot.screens.controls import free_button
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.tables.options import TABLE_OPTIONS, options_of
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
    rows = keyboard(
        [
            scene.key("sit", Op.SIT, style="primary" if missing else None),
            scene.key("stand", Op.STAND),
            scene.key("start", Op.START, style=None if missing else "success"),
        ],
        [scene.button(texts("button-side", side=side), Op.SIDE, side) for side in scene.sides],
        *_panel(scene, panel),
    )
    return Screen(text, rows)


def _option_lines(scene: Scene, *, every: bool) -> list[str]:
    """Unless asked for all, the table's own and those that differ from the usual game."""
    chosen = scene.outlook.options
    return [
        scene.texts(f"option-{option.name}-line", value=chosen[option.name])
        for option in options_of(scene.rules.id)
        if every or option in TABLE_OPTIONS or chosen[option.name] != option.values[0]
    ]


def _panel(scene: Scene, panel: Panel) -> list[list[Button]]:
    fold = [scene.key("fold", Op.PANEL, text=Panel.NONE)]
    if panel is Panel.OPTIONS:
        return [*([_option_button(scene, option)] for option in options_of(scene.rules.id)), fold]
    if panel is Panel.FREE:
        people = [seat.person.id for seat in scene.outlook.seats if seat]
        return [*([free_button(scene, user_id)] for user_id in people), fold]
    return [
        [
            scene.key("options", Op.PANEL, text=Panel.OPTIONS),
            scene.key("free", Op.PANEL, text=Panel.FREE),
        ]
    ]


def _option_button(scene: Scene, option: Option) -> Button:
    # It names the value to set, not "the next one", so a double tap changes it once.
    value = scene.outlook.options[option.name]
    following = option.values[(option.values.index(value) + 1) % len(option.values)]
    label = scene.texts(f"option-{option.name}", value=value)
    return scene.button(label, Op.OPTION, text=f"{option.name}={following}")
