"""Sets what Telegram shows in the bot's empty chat and on its profile, unless the operator has."""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from aiogram import methods
from aiogram.methods import TelegramMethod

from bot.platform.storage.memos import UNTIL_DROPPED, Memos
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.persist import persist
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import LANGUAGES, Texts

PATIENCE_SECONDS = 600


class _Field(NamedTuple):
    name: str  # in the Bot API
    getter: Callable[..., TelegramMethod[Any]]
    setter: Callable[..., TelegramMethod[bool]]


_LONG = _Field("description", methods.GetMyDescription, methods.SetMyDescription)
_SHORT = _Field("short_description", methods.GetMyShortDescription, methods.SetMyShortDescription)


class Descriptions:
    def __init__(self, gate: RateGate, memos: Memos, catalogues: Mapping[str, Texts]) -> None:
        self._gate = gate
        self._memos = memos
        self._catalogues = catalogues

    async def set_all(self) -> None:
        """What fails is tried again by the next start."""
        catalogues = self._catalogues.items()
        await self._set(_LONG, {code: texts("bot-description") for code, texts in catalogues})
        await self._set(_SHORT, {code: texts("bot-about") for code, texts in catalogues})

    async def _set(self, field: _Field, wording: Mapping[str, str]) -> None:
        ours = {language: plain(html) for language, html in wording.items()}
        has_operators_text = False
        for language in LANGUAGES:
            code = None if language == LANGUAGES[0] else language  # the first is for everyone else
            if (answer := await self._call(field.getter(language_code=code))) is None:
                return
            present = getattr(answer, field.name)
            if present and present not in ours.values() and not self._memos.holds(_memo(present)):
                has_operators_text |= code is None
                continue
            # BotFather sets one text for all, and a translation of ours would hide it.
            wanted = "" if has_operators_text else ours[language]
            if wanted and not self._memos.holds(_memo(wanted)):
                self._memos.keep(_memo(wanted), UNTIL_DROPPED)
            if wanted != present:
                await self._call(field.setter(language_code=code, **{field.name: wanted}))

    async def _call(self, method: TelegramMethod[Any]) -> Any:
        return await persist(partial(self._gate.call, method), PATIENCE_SECONDS)


def _memo(text: str) -> str:
    """Name the memo by which a later release, worded otherwise, knows this text for the bot's."""
    return f"has set the description {hashlib.blake2b(text.encode(), digest_size=8).hexdigest()}"
