"""Sets what Telegram shows in the bot's empty chat and on its profile, unless the operator has."""

import hashlib
from typing import Any

from aiogram.methods import (
    GetMyDescription,
    GetMyShortDescription,
    SetMyDescription,
    SetMyShortDescription,
)

from bot.platform.storage.memos import UNTIL_DROPPED
from bot.telegram.delivery.gate import RateGate
from bot.telegram.menus import call_patiently
from bot.ui.shared import Shared
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import LANGUAGES

# Each text has its name in the Bot API, its message, and the methods that get and set it.
_TEXTS: tuple[tuple[str, str, Any, Any], ...] = (
    ("description", "bot-description", GetMyDescription, SetMyDescription),
    ("short_description", "bot-about", GetMyShortDescription, SetMyShortDescription),
)


async def set_descriptions(shared: Shared, gate: RateGate) -> None:
    """Set both descriptions in every language. What fails is tried again by the next start."""
    memos, catalogues = shared.memos, shared.languages.catalogues
    for field, message, getter, setter in _TEXTS:
        ours = {language: plain(texts(message)) for language, texts in catalogues.items()}
        has_operators_text = False
        for language in LANGUAGES:
            code = None if language == LANGUAGES[0] else language  # The first is for everyone else.
            if (answer := await call_patiently(gate, getter(language_code=code))) is None:
                break
            present = getattr(answer, field)
            if present and present not in ours.values() and not memos.holds(_memo(present)):
                has_operators_text |= code is None
                continue
            # BotFather sets one text for all, and a translation of ours would hide it.
            wanted = "" if has_operators_text else ours[language]
            if wanted and not memos.holds(_memo(wanted)):
                memos.keep(_memo(wanted), UNTIL_DROPPED)
            if wanted != present:
                await call_patiently(gate, setter(language_code=code, **{field: wanted}))


def _memo(text: str) -> str:
    """Name the memo by which a later release, worded otherwise, knows this text for the bot's."""
    return f"has set the description {hashlib.blake2b(text.encode(), digest_size=8).hexdigest()}"
