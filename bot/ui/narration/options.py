"""A table's options in words."""

from bot.tables.house_rules import HouseRules
from bot.tables.options import LEVEL, TEMPO, option_values
from bot.ui.narration.fit import unbroken
from bot.ui.narration.narrator import Narrator, chat_name
from bot.ui.wording.texts import Texts
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Option, Rules


def relevant(narrator: Narrator) -> list[Option]:
    """Return the options that can make a difference at this table."""
    tempo = [] if narrator.table.is_practice else [TEMPO]
    return [*narrator.rules.options_that_matter, *tempo, LEVEL]


def chosen(narrator: Narrator, option: Option) -> str:
    value = narrator.table.options[option.name]
    return available(narrator.rules, Level(value)).value if option is LEVEL else value


def label(texts: Texts, name: str, value: str) -> str:
    return texts(f"option-{name}", **option_values({"value": value}))


def effect(texts: Texts, name: str, value: str) -> str:
    return texts(f"option-{name}-line", **option_values({"value": value}))


def differences(texts: Texts, rules: Rules) -> list[str]:
    """Say, a sentence each, how these rules differ from the game's usual ones."""
    return [effect(texts, name, value) for name, value in rules.unusual_options.items()]


def unusual_lines(texts: Texts, rules: Rules) -> list[str]:
    """List the differences under a heading, if there are any."""
    lines = [f"• {line}" for line in differences(texts, rules)]
    return [texts("rules-unusual"), *lines] if lines else []


def in_force_line(texts: Texts, rules: Rules) -> str:
    """Name the differences in one short line."""
    unusual = [unbroken(label(texts, *option)) for option in rules.unusual_options.items()]
    return texts("in-force", options=" · ".join(unusual)) if unusual else ""


def house_title(texts: Texts, house: HouseRules) -> str:
    name = chat_name(texts, house.name)
    return texts("house-title", name=name, named=int(bool(name)), locked=int(house.is_locked))


def house_line(texts: Texts, house: HouseRules | None, rules: Rules) -> str:
    """Name a chat's house rules, or say that these rules depart from them."""
    if not house or house.are_followed(rules.id, rules.options):
        return house_title(texts, house) if house else ""
    return texts("house-departed")
