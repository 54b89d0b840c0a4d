"""A table's options in words."""

from bot.tables.options import LEVEL, TEMPO, option_values, options_of
from bot.telegram.screens.scene import Scene
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Option
from kozel_core.rules.signals import SIGNALS_OPTION


def relevant(scene: Scene) -> list[Option]:
    """Those that can make a difference at this table."""
    idle = {TEMPO.name: scene.table.is_practice, SIGNALS_OPTION.name: not scene.rules.palette}
    return [option for option in options_of(scene.rules.id) if not idle.get(option.name)]


def chosen(scene: Scene, option: Option) -> str:
    value = scene.table.options[option.name]
    return available(scene.rules, Level(value)).value if option is LEVEL else value


def is_unusual(scene: Scene, option: Option) -> bool:
    return chosen(scene, option) != option.values[0]


def worded(scene: Scene, option: Option, suffix: str = "") -> str:
    value = option_values({"value": chosen(scene, option)})
    return scene.texts(f"option-{option.name}{suffix}", **value)


def in_force_line(scene: Scene) -> str:
    """How this game differs from the usual one. The lobby, which said so, is gone by now."""
    own = [option for option in relevant(scene) if option in scene.rules.known_options]
    unusual = [worded(scene, option) for option in own if is_unusual(scene, option)]
    return scene.texts("in-force", options=" · ".join(unusual)) if unusual else ""
