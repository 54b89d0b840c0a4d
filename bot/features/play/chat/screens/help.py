"""/help: how to play in three steps, and behind a button, every command."""

from collections.abc import Iterable

from bot.features.play.chat.commands import ShowCommands
from bot.features.play.commands import ShowRules
from bot.telegram.handlers.requests import Slash
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core.rules import Rules, signals


def how_to_play(texts: Texts, rules: Rules, bot_username: str) -> Screen:
    text = texts(
        "help",
        opener=f"/kozel@{bot_username}",  # it is to be sent in a group, wherever this is read
        several=int(rules.several_cards),
        signals=rules.options["signals"] if signals.palette(rules) else "off",
        blind=int(rules.has_blind_deal),
    )
    more = [
        Choice(texts("button-rules"), ShowRules(rules.id)),
        Choice(texts("button-commands"), ShowCommands()),
    ]
    return Screen(text, keyboard(more))


def command_list(texts: Texts, slashes: Iterable[Slash], *, in_private: bool) -> Screen:
    """List what Telegram's menu lists there. In a group, only that menu addresses them to us."""
    listed = (
        own for own in slashes if own.rank and (own.in_private if in_private else own.in_groups)
    )
    lines = [
        f"/{own.name} — {texts(f'menu-{own.private_label or own.name}')}"
        if in_private
        else f"<b>{own.name}</b> — {texts(f'menu-{own.name}')}"
        for own in listed
    ]
    return Screen(paragraphs([texts("commands-in-the-menu") * (not in_private)], lines))
