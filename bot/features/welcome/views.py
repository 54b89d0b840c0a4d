"""The screens that say the same to everyone: the welcome, and the choice of a language."""

from collections.abc import Callable, Iterable

from bot.features.lobby.commands import Invite, OpenLobby, Practise
from bot.features.play.commands import ShowRules
from bot.features.welcome.commands import ConfirmForget, SetLanguage, Whose
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.wording.texts import LANGUAGES, Texts


def welcome(
    texts: Texts, bot_username: str, others: Iterable[Callable[[Texts], Choice]] = ()
) -> Screen:
    rows = keyboard(
        [Choice(texts("button-practice"), Practise(), "primary")],
        *([way(texts)] for way in others),
        [Choice(texts("button-invite"), Invite())],
        [Choice(texts("button-add"), url=f"https://t.me/{bot_username}?startgroup=kozel")],
        _last_row(texts, Whose.WELCOMED),
    )
    return Screen(texts("private-welcome"), rows)


def greeting(texts: Texts) -> Screen:
    opening = Choice(texts("button-open"), OpenLobby(), "primary")
    return Screen(texts("greeting"), keyboard([opening], _last_row(texts, Whose.GREETED_CHAT)))


def language_question(texts: Texts, *, in_group: bool) -> Screen:
    owners = (Whose.CHAT, Whose.OWN) if in_group else (Whose.OWN,)
    rows = keyboard(*([_language(texts, whose, code) for code in LANGUAGES] for whose in owners))
    return Screen(texts("language-question", group=int(in_group)), rows)


def forget_question(texts: Texts, user_id: int, asked_at: float) -> Screen:
    yes = Choice(texts("button-forget"), ConfirmForget(user_id, int(asked_at)), "danger")
    return Screen(texts("forget-question"), keyboard([yes]))


def _last_row(texts: Texts, whose: Whose) -> list[Choice]:
    others = (_language(texts, whose, code) for code in LANGUAGES if code != texts.language)
    return [Choice(texts("button-rules"), ShowRules()), *others]


def _language(texts: Texts, whose: Whose, code: str) -> Choice:
    label = texts("button-language-own" if whose.is_own else "button-language-chat", language=code)
    is_chosen = whose is Whose.OWN and code == texts.language
    return Choice(label, SetLanguage(whose, code), "primary" if is_chosen else None)
