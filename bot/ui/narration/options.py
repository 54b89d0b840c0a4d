"""A table's options in words."""

from bot.tables.options import LEVEL, TEMPO, option_values, options_of
from bot.ui.narration.narrator import Narrator
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Option
from kozel_core.rules.signals import SIGNALS_OPTION


def relevant(narrator: Narrator) -> list[Option]:
    """Return the options that can make a difference at this table."""
    idle = {TEMPO.name: narrator.table.is_practice, SIGNALS_OPTION.name: not narrator.rules.palette}
    return [option for option in options_of(narrator.rules.id) if not idle.get(option.name)]


def chosen(narrator: Narrator, option: Option) -> str:
    value = narrator.table.options[option.name]
    return available(narrator.rules, Level(value)).value if option is LEVEL else value


def is_unusual(narrator: Narrator, option: Option) -> bool:
    return chosen(narrator, option) != option.values[0]


def worded(narrator: Narrator, option: Option, suffix: str = "") -> str:
    value = option_values({"value": chosen(narrator, option)})
    return narrator.texts(f"option-{option.name}{suffix}", **value)


def in_force_line(narrator: Narrator) -> str:
    """Say how this game differs from the usual one, since the lobby that said so is gone."""
    own = [option for option in relevant(narrator) if option in narrator.rules.known_options]
    unusual = [worded(narrator, option) for option in own if is_unusual(narrator, option)]
    return narrator.texts("in-force", options=" · ".join(unusual)) if unusual else ""
