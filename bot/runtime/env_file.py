"""Makes a line of `.env` mean the same, whether the bot reads the file or Docker passes it on."""

from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

ENV_FILE = Path(".env")


def literal_values() -> dict[str, str]:
    """The values in `.env` by lower-case name, with `${…}` left as it is written."""
    if not ENV_FILE.is_file():
        return {}
    with ENV_FILE.open(encoding="utf-8-sig") as file:
        return {line.key.lower(): line.value or "" for line in parse_stream(file) if line.key}


def unquoted(value: str) -> str:
    """Remove the quotes and the comment that Docker leaves in a value from `.env`."""
    line = next(parse_stream(StringIO(f"NAME={value}")))
    return value if line.error else line.value or ""
