"""A table's options in words."""

from collections.abc import Mapping

from bot.tables.house_rules import HouseRules
from bot.tables.options import LEVEL, TEMPO, option_values
from bot.ui.narration.narrator import Narrator, chat_name
from bot.ui.wording.markup import capitalised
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


def unusual_lines(texts: Texts, rules: Rules, most: int = 99) -> list[str]:
    """List the differences under a heading or, if there are more than `most`, only name them."""
    lines = [f"• {line}" for line in differences(texts, rules)]
    if len(lines) > most:
        return [in_force_line(texts, rules)]
    return [texts("rules-unusual"), *lines] if lines else []


def in_force_line(texts: Texts, rules: Rules, *, beside_record: bool = False) -> str:
    """Name the differences in one short line. A record has already said how far it goes."""
    target = str(rules.target) if beside_record else None
    unusual = {name: value for name, value in rules.unusual_options.items() if value != target}
    return texts("in-force", options=capitalised(_phrases(texts, unusual))) if unusual else ""


def _phrases(texts: Texts, options: Mapping[str, str]) -> str:
    """Turn buttons' labels into running text: «Даму: не ловят» becomes «даму не ловят»."""
    labels = (label(texts, name, value).replace(": ", " ", 1) for name, value in options.items())
    return "; ".join(own[0].lower() + own[1:] for own in labels)


def house_title(texts: Texts, house: HouseRules) -> str:
    name = chat_name(texts, house.name)
    return texts("house-title", name=name, named=int(bool(name)), locked=int(house.is_locked))


def house_line(texts: Texts, house: HouseRules | None, rules: Rules) -> str:
    """Name a chat's house rules, and say how these rules depart from them."""
    if not house or house.game != rules.id:
        return texts("house-departed") if house else ""
    changed = {name: own for name, own in rules.options.items() if own != house.options[name]}
    title = house_title(texts, house)
    return texts("house-but", title=title, changes=_phrases(texts, changed)) if changed else title
