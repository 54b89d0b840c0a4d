"""Replies that say the same to everyone: the welcome, a choice to make."""

from collections.abc import Iterable

from bot.telegram.messages import Button, Screen, Style
from bot.telegram.screens.buttons import Op, Press, Whose, start_link
from bot.telegram.screens.games import game_list
from bot.telegram.screens.rows import packed
from bot.telegram.screens.scene import keyboard
from bot.ui.narration import names
from bot.ui.wording.texts import LANGUAGES, Texts, paragraphs
from kozel_core.games import GAMES
from kozel_core.rules import Rules

CALL_ME_PAYLOAD = "callme-"  # and the language in which it was asked


def invitation(texts: Texts, bot_username: str) -> Screen:
    add = Button(texts("button-add"), url=f"https://t.me/{bot_username}?startgroup=kozel")
    other = [_language(texts, Whose.OWN, code) for code in LANGUAGES if code != texts.language]
    rows = keyboard(
        [_button(texts("button-practice"), Op.PRACTICE, style="primary")],
        [_button(texts("button-invite"), Op.INVITE)],
        [add],
        [_button(texts("button-rules"), Op.RULES), *other],
    )
    return Screen(texts("private-welcome"), rows)


def greeting(texts: Texts) -> Screen:
    others = (code for code in LANGUAGES if code != texts.language)
    rows = keyboard(
        [_button(texts("button-open"), Op.OPEN, style="primary")],
        [
            _button(texts("button-rules"), Op.RULES),
            *(_language(texts, Whose.GREETED_CHAT, code) for code in others),
        ],
    )
    return Screen(texts("greeting"), rows)


def how_to_play(texts: Texts, rules: Rules, bot_username: str) -> Screen:
    """True of the game on the table, or of the one that would be opened."""
    signals = rules.options.get("signals", "off") if rules.palette else "off"
    opener = f"/kozel@{bot_username}"  # it is to be sent in a group, wherever this is read
    return Screen(texts("help", opener=opener, several=int(rules.several_cards), signals=signals))


def unknown_game(texts: Texts, op: Op) -> Screen:
    """Each button does for its game what the command would have done."""
    games = [_button(texts(f"game-{game}"), op, text=game) for game in GAMES]
    text = paragraphs(
        [texts("unknown-game")], game_list(texts) if op in (Op.OPEN, Op.INVITE) else []
    )
    return Screen(text, keyboard(*packed(games)))


def more_button(texts: Texts, number: int, following: Screen) -> Button:
    return _button(texts("button-picture" if following.picture else "button-next"), Op.MORE, number)


def languages(texts: Texts, *, in_group: bool) -> Screen:
    owners = (Whose.CHAT, Whose.OWN) if in_group else (Whose.OWN,)
    rows = keyboard(*([_language(texts, whose, code) for code in LANGUAGES] for whose in owners))
    return Screen(texts("language-question", group=int(in_group)), rows)


def offers_languages(screens: Iterable[Screen]) -> bool:
    buttons = (button for screen in screens for row in screen.keyboard for button in row)
    return any(Press.unpack(button.data).op is Op.LANGUAGE for button in buttons if button.data)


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
    return Screen(texts("summons", game=texts(f"game-{game}"), title=title), rows, rings=True)


def _language(texts: Texts, whose: Whose, code: str) -> Button:
    label = texts("button-language-chat" if whose else "button-language-own", language=code)
    return _button(label, Op.LANGUAGE, whose, code)


def _button(label: str, op: Op, number: int = 0, text: str = "", style: Style = None) -> Button:
    return Button(label, Press(0, op, number, text).pack(), style=style)
