"""Reads `.env`, so that a line means the same in the file and when Docker passes it on.

Only python-dotenv's undocumented parser tells of broken and repeated lines, so it is pinned.
"""

from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

ENV_FILE = Path(".env")


def lines() -> list[Binding]:
    """Parse `.env`, if there is one. `${…}` in a value is left as it is written."""
    text = ENV_FILE.read_text(encoding="utf-8-sig") if ENV_FILE.is_file() else ""
    return list(parse_stream(StringIO(text)))


def unquoted(value: str) -> str:
    """Remove the quotes and the comment that Docker leaves in a value from `.env`."""
    line = next(parse_stream(StringIO(f"NAME={value}")))
    return value if line.error else line.value or ""
