"""Carries out a person's wish to be forgotten."""

from dataclasses import dataclass

from bot.features.welcome.commands import FORGET_SECONDS, ConfirmForget, erase
from bot.tables.denials import Denial
from bot.ui.languages import Languages
from bot.ui.narration.answers import denial_text
from bot.ui.requests import Press, handles
from bot.ui.screens import Screen, Toast, toast


@dataclass(frozen=True)
class Forgetting:
    languages: Languages

    @handles(ConfirmForget)
    async def forget(self, press: Press, command: ConfirmForget) -> Toast:
        # Taken now, since the person's choice of language is about to be forgotten too.
        texts = press.texts_for_all
        if press.service.now() >= command.asked_at + FORGET_SECONDS:
            press.revise(Screen(texts("forget-too-late")))
            return toast(denial_text(press.texts, Denial.STALE_BUTTON), is_done=False)
        await erase(press.service, press.sender, press.receipt)
        self.languages.forget(press.sender.id)
        press.revise(Screen(texts("toast-forgotten")))
        return toast(press.texts("toast-forgotten"), alert=True)
