"""Choosing options: the few that most tables change, and the rest in short groups."""

import html
from collections.abc import Callable, Sequence

from bot.tables.command import Command
from bot.tables.options import LEVEL
from bot.ui.narration import options
from bot.ui.screens import Choice, Keyboard, in_pairs, keyboard, one_a_row
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Aspect, Option, Rules


def option_choice(
    texts: Texts, rules: Rules, option: Option, value: str, setting: Callable[[str, str], Command]
) -> Choice:
    """Show an option's value and its effect. A tap sets the next value, numbers in rising order.

    The command names that value, and not "the next one", so a double tap changes it once.
    """
    values = sorted(option.values, key=lambda own: int(own) if own.isdigit() else 0)
    if option is LEVEL:
        values = [level for level in Level if available(rules, level) is level]
        value = available(rules, Level(value)).value
    return Choice(
        plain(options.label(texts, option.name, value)),
        setting(option.name, values[(values.index(value) + 1) % len(values)]),
        note=plain(options.effect(texts, option.name, value)),
        fold="" if option.aspect is Aspect.MAIN else option.aspect.value,
    )


def one_group(
    texts: Texts, choices: Sequence[Choice], fold: str, opening: Callable[[str], Choice]
) -> tuple[list[str], Keyboard]:
    """Return the effects and the buttons of one group. The main one leads to the others.

    `opening` makes the button for a group, whose label is then put in.
    """
    folds = dict.fromkeys(choice.fold for choice in choices if choice.fold)
    own = [choice for choice in choices if choice.fold == (fold if fold in folds else "")]
    lines = [f"• {html.escape(choice.note, quote=False)}" for choice in own if choice.note]
    own = [choice._replace(note="") for choice in own]  # or the page would say each twice
    if fold in folds:
        back = opening("")._replace(label=texts("button-games-back"))
        return [f"<b>{texts(f'fold-{fold}')}</b>", *lines], one_a_row([*own, back])
    ways = [opening(name)._replace(label=f"{texts(f'fold-{name}')} ▸") for name in folds]
    return lines, keyboard(*in_pairs(own), ways)
