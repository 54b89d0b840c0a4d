"""Replies that say the same to everyone: the welcome, a choice to make."""

from bot.screens import names
from bot.screens.buttons import Op, Press, start_link
from bot.screens.scene import keyboard
from bot.screens.texts import LANGUAGES, Texts, paragraphs
from bot.values import Button, Screen, Style
from kozel_core.games import GAMES

CALL_ME_PAYLOAD = "callme-"  # and the language in which it was asked


def invitation(texts: Texts, bot_username: str) -> Screen:
    add = Button(texts("button-add"), url=f"https://t.me/{bot_username}?startgroup=kozel")
    other = [_language(texts, "own", code) for code in LANGUAGES if code != texts.language]
    rows = keyboard(
        [_button(texts("button-practice"), Op.PRACTICE, style="primary")],
        [add],
        [_button(texts("button-rules"), Op.RULES), *other],
    )
    return Screen(texts("private-welcome"), rows)


def unknown_game(texts: Texts) -> Screen:
    games = [
        texts("game-choice", id=game, name=texts(f"game-{game}"), about=texts(f"game-{game}-line"))
        for game in GAMES
    ]
    return Screen(paragraphs([texts("unknown-game"), *games]))


def languages(texts: Texts, *, in_group: bool) -> Screen:
    whose = ("chat", "own") if in_group else ("own",)
    rows = keyboard(*([_language(texts, owner, code) for code in LANGUAGES] for owner in whose))
    return Screen(texts("language-question", group=int(in_group)), rows)


def forget_question(texts: Texts, user_id: int, asked_at: float) -> Screen:
    yes = _button(texts("button-forget"), Op.FORGET, user_id, str(int(asked_at)), "danger")
    return Screen(texts("forget-question"), keyboard([yes]))


def call_me_link(texts: Texts, bot_username: str) -> str:
    return start_link(bot_username, CALL_ME_PAYLOAD + texts.language)


def will_call(texts: Texts, bot_username: str) -> Screen:
    """A bot cannot write first, so it offers the way to its private chat."""
    private = Button(texts("button-allow-calls"), url=call_me_link(texts, bot_username))
    return Screen(texts("will-call-if"), keyboard([private]))


def summons(texts: Texts, game: str, chat_title: str, link: str | None) -> Screen:
    title = names.as_html(names.clean(chat_title, names.TITLE_WIDTH))
    rows = keyboard([Button(texts("button-to-table"), url=link) if link else None])
    return Screen(texts("summons", game=texts(f"game-{game}"), title=title), rows)


def _language(texts: Texts, owner: str, code: str) -> Button:
    label = texts(f"button-language-{owner}", language=code)
    return _button(label, Op.LANGUAGE, int(owner == "chat"), code)


def _button(label: str, op: Op, number: int = 0, text: str = "", style: Style = None) -> Button:
    return Button(label, Press(0, op, number, text).pack(), style=style)
