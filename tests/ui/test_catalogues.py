"""The catalogues hold the same messages: all that the code asks for, and no others."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl

import bot
from bot.features.admin.alerts import Concern
from bot.tables.course import Topic
from bot.tables.options import options_of
from bot.tables.table import Closure, Pause
from bot.telegram.delivery.replies import TOAST_LENGTH
from bot.ui.narration.answers import denial_text
from bot.ui.wording.markup import length
from bot.ui.wording.texts import LANGUAGES, Texts
from kozel_core import Ending, Verb
from kozel_core.computer.reasons import Why
from kozel_core.games import GAMES
from kozel_core.model.refusals import Reason
from tests.support.buttons import DENIALS, MENU
from tests.support.catalogues import (
    each_language,
    entries,
    messages,
    nodes,
    variables,
    with_references,
)

ORIGINAL, *TRANSLATIONS = LANGUAGES
LANGUAGE_BUTTONS = {"button-language-chat", "button-language-own"}
LANGUAGE_PICKER = {*LANGUAGE_BUTTONS, "language-question", "menu-language"}
CYRILLIC = re.compile("[\u0400-\u04ff]")
MENU_ENTRY_LENGTH = 256

# The calls whose first argument names a message, and what each puts in front of it.
LOOKUPS = {
    "texts": "",
    ".texts": "",
    ".of()": "",
    ".taken": "",
    ".worded": "",
    "say": "",
    ".say": "toast-",
    ".key": "button-",
}

each_translation = pytest.mark.parametrize("language", TRANSLATIONS)


@cache
def code():
    """Every node of the bot's source. The sandbox plays Telegram, and has no catalogue."""
    root = Path(bot.__file__).parent
    paths = [path for path in root.rglob("*.py") if root / "sandbox" not in path.parents]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def branches(node):
    return branches(node.body) + branches(node.orelse) if isinstance(node, ast.IfExp) else [node]


def callee(node):
    """`texts`, `.texts` for `scene.texts`, or `.of()` for `languages.of(user)`."""
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(attr=name):
            return f".{name}"
        case ast.Call(func=inner):
            return f"{callee(inner)}()"
    return None


def lookups():
    """The prefix and the argument of each call that names a message."""
    for call in code():
        if isinstance(call, ast.Call) and call.args and (name := callee(call.func)) in LOOKUPS:
            yield from ((LOOKUPS[name], node) for node in branches(call.args[0]))


def literal_keys():
    return {prefix + node.value for prefix, node in lookups() if isinstance(node, ast.Constant)}


def families():
    """A pattern for each key that is an f-string, such as `ending-{…}`."""
    patterns = {"toast-.*-cancelled"} | {
        prefix
        + "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".*" for p in node.values)
        for prefix, node in lookups()
        if isinstance(node, ast.JoinedStr)
    }
    # A bare `button-{…}` or `toast-{…}` would excuse them all; `reachable` knows them by name.
    return patterns - {re.escape(prefix) + ".*" for prefix in LOOKUPS.values()}


def reachable(language):
    # A key may travel in a variable or be the value of an enum, so any string may be one.
    strings = {n.value for n in code() if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    named = {prefix + string for prefix in LOOKUPS.values() for string in strings | {*Verb}}
    family = re.compile("|".join(families()))
    asked = [key for key in messages(language) if key in named or family.fullmatch(key)]
    return with_references(language, asked)


@each_language
def test_every_entry_parses_and_is_defined_once(language):
    assert [e.content for e in entries(language) if isinstance(e, ftl.Junk)] == []
    counts = Counter(e.id.name for e in entries(language) if isinstance(e, ftl.Message | ftl.Term))
    assert [key for key, count in counts.items() if count > 1] == []


@each_translation
def test_the_languages_have_the_same_messages(language):
    assert set(messages(language)) == set(messages(ORIGINAL))


@each_translation
def test_a_translation_needs_no_variable_that_the_original_does_without(language):
    extra = {
        key: names
        for key in messages(language).keys() & messages(ORIGINAL).keys()
        if (names := variables(language, key) - variables(ORIGINAL, key))
    }
    assert extra == {}


def test_english_has_no_cyrillic_outside_the_language_picker():
    with_cyrillic = {
        key
        for key, value in messages("en").items()
        for text in nodes(value, ftl.TextElement | ftl.StringLiteral)
        if CYRILLIC.search(text.value)
    }
    assert with_cyrillic - LANGUAGE_PICKER == set()


@each_translation
def test_the_language_buttons_never_change(language):
    for key in LANGUAGE_BUTTONS:
        assert messages(language)[key].equals(messages(ORIGINAL)[key])


def test_the_search_of_the_code_finds_each_kind_of_key():
    assert {"help", "hand-left", "last-trick", "button-sit", "toast-winked"} <= literal_keys()
    assert any(re.fullmatch(family, "ending-eggs") for family in families())
    for dead in ("unheard-of", "button-unheard-of", "toast-unheard-of"):
        assert not any(re.fullmatch(family, dead) for family in families())


@each_language
def test_every_message_named_by_the_code_or_by_another_message_exists(language):
    named = with_references(language, {*literal_keys(), *messages(language)})
    assert sorted(named - messages(language).keys()) == []


@each_language
def test_the_families_are_whole(language):
    options = [option.name for game in GAMES for option in options_of(game)]
    members = {
        "alert-{}": Concern,
        "all-clear-{}": Concern,
        "closed-{}": Closure,
        "denied-{}": DENIALS,
        "ending-{}": Ending,
        "lesson-{}": Topic,
        "why-{}": Why,
        "menu-{}": MENU,
        "paused-{}": Pause,
        "refused-{}": Reason,
        "game-{}": GAMES,
        "game-{}-line": GAMES,
        "rules-{}": GAMES,
        "option-{}": options,
        "option-{}-line": options,
    }
    wanted = {form.format(member) for form, family in members.items() for member in family}
    assert sorted(wanted - messages(language).keys()) == []


@each_language
def test_no_message_is_dead(language):
    assert sorted(messages(language).keys() - reachable(language)) == []


@each_language
def test_the_menu_and_the_denials_fit(language):
    texts = Texts(language)
    for key in messages(language):
        if key.startswith("menu-"):
            assert length(texts(key)) <= MENU_ENTRY_LENGTH, key
    for denial in DENIALS:
        assert length(denial_text(texts, denial)) <= TOAST_LENGTH, denial
