"""How wide things are on a 360 px phone, reckoned in letters and apart from the bot's own sums."""

import re
import unicodedata

PHONE = 35  # so a label gets 17 in a row of two, and 11 in a row of three


def width(text):
    """An emoji is two letters wide, whether by nature or by the selector after it."""
    visible = re.sub("(?s).\ufe0f", "WW", text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in visible
        if unicodedata.category(char)[0] not in "MC"
    )


def cut_off(rows):
    """The labels that are too wide for their share of a row. Each row is a list of labels."""
    return [label for row in rows for label in row if width(label) > PHONE // len(row)]


def wrapped(text):
    """The lines that a phone makes of a text. It never breaks at a no-break space."""
    lines = []
    for paragraph in text.split("\n"):
        first, *rest = paragraph.split(" ")
        lines.append(first)
        for word in rest:
            if width(longer := f"{lines[-1]} {word}") <= PHONE:
                lines[-1] = longer
            else:
                lines.append(word)
    return [line.replace("\u00a0", " ") for line in lines]


def height(text, rows):
    """In pixels, as Telegram for Android draws a message with so many rows of buttons."""
    return 19 * len(wrapped(text)) + 48 * rows + 22


SCREEN = 640 - 24 - 56 - 48  # less the status bar, the chat's title and the field for typing
