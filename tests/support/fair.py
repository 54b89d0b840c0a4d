"""Runs the script in the docs, which has none of the bot's code, on what a player was shown."""

import io
import re
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

_DOC = (Path(__file__).parents[2] / "docs" / "fair-deals.md").read_text(encoding="utf-8")
SCRIPT = re.search(r"```python\n(.*?)```", _DOC, re.DOTALL)[1]


def figures_in(text):
    return re.search(r"seal .*\nkey .*\nplayers .*\nseats .*\ndeck .*", text)[0]


def figure(figures, name):
    return re.search(rf"^{name} (.*)", figures, re.MULTILINE)[1]


def checked(figures):
    """Each seat's cards in the order of dealing. It raises `SystemExit` as the script does."""
    with patch("sys.stdin", io.StringIO(figures)), redirect_stdout(io.StringIO()) as printed:
        exec(SCRIPT, {})
    return [line.split() for line in printed.getvalue().splitlines()[1:]]


def keys_in(text):
    return re.findall(r"\b[0-9a-f]{32}\b", text)
