"""People's names, made short, visible, distinct and inert, so that the cards stay readable."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, repeat

NAME_WIDTH = 12  # in letters; an emoji counts as three
TITLE_WIDTH = 24  # of a chat

# Letters and symbols that draw nothing, then signs that would pass for a card or one of our marks.
_UNWANTED = re.compile(
    "[\u115f\u1160\u2800\u034f\u17b4\u17b5\U0001d159]|[♠-♧🔴🔵🟢🟡🟣🟠⏳🤖]\ufe0f?"
)
# What Telegram would turn into a command, a mention, a hashtag or a link.
_LINK_SIGN = re.compile(r"(?<![\w<>])[/@#](?=\w)|\$(?=[A-Z])|(?<=\w)\.(?=\w\w)|:(?=//)")
_LOOKALIKES = str.maketrans("авекмнорстух", "abekmhopctyx")
_LEFT_TO_RIGHT_MARK, _WORD_JOINER = "\u200e", "\u2060"


def clean(text: str, width: int = NAME_WIDTH) -> str:
    """Return a short plain name, which is empty if nothing of the text can be seen."""
    kept, marks = "", 0
    for char in " ".join(_UNWANTED.sub("", unicodedata.normalize("NFKC", text)).split()):
        kind = unicodedata.category(char)[0]
        if kind == "M":  # accents need a letter under them, and must not tower over other lines
            marks += 1
            kept += char if kept[-1:].strip() and marks <= 2 else ""
        elif kind != "C" and (char != " " or kept[-1:].strip()):
            width -= _width(char)
            if width < 0:
                return kept.rstrip() + "…"
            kept, marks = kept + char, 0
    return kept.rstrip()


def typed_title(text: str) -> str:
    """Return a name that someone has typed after a command, without its quotation marks."""
    return clean(text.strip("«»\"“”' "), TITLE_WIDTH)


def as_html(name: str) -> str:
    name = html.escape(_LINK_SIGN.sub(rf"\g<0>{_WORD_JOINER}", name), quote=False)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        # The name is fenced in, or the cards and numbers beside it would be reordered.
        return _LEFT_TO_RIGHT_MARK + name + _LEFT_TO_RIGHT_MARK
    return name


def distinct(
    people: Sequence[tuple[str, str]], nameless: str, reserved: str, numbers: Sequence[int] = ()
) -> list[str]:
    """Return HTML for each name and surname. Namesakes get an initial, or else a number.

    `numbers` are those that the first of them have in a longer list, from `namesake_numbers`.
    """
    return [as_html(name) for name, _ in _told_apart(people, nameless, reserved, numbers)]


def namesake_numbers(people: Sequence[tuple[str, str]]) -> list[int]:
    """Return each one's number among those who would be shown alike, or 0 if they have none."""
    return [number for _, number in _told_apart(people, "?", "", ())]


def _told_apart(
    people: Sequence[tuple[str, str]], nameless: str, reserved: str, numbers: Sequence[int]
) -> Iterator[tuple[str, int]]:
    names = [clean(name) or clean(surname) or nameless for name, surname in people]
    shared, taken = Counter(map(_look, names)), {_look(reserved)}
    for name, (_, surname), given in zip(names, people, chain(numbers, repeat(0)), strict=False):
        initial, has_namesakes = clean(surname)[:1], bool(given) or shared[_look(name)] > 1
        first = f"{name} {initial}." if has_namesakes and initial.isalpha() else name
        # A long name with both an initial and a number would not fit a button.
        stem = first if sum(map(_width, first)) <= NAME_WIDTH else name
        forms = ((f"{stem} ({n})" if n > 1 else first, n) for n in count(given or 1))
        shown, number = next(form for form in forms if _look(form[0]) not in taken)
        taken.add(_look(shown))
        yield shown, number * has_namesakes


def _width(char: str) -> int:
    wide_symbol = unicodedata.category(char) == "So" or ord(char) > 0xFFFF
    return 3 if wide_symbol else 2 if unicodedata.east_asian_width(char) == "W" else 1


def _look(name: str) -> str:
    unmarked = (char for char in name.casefold() if unicodedata.category(char)[0] != "M")
    return "".join(unmarked).translate(_LOOKALIKES)
