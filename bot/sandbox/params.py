"""A call's parameters, which all come as text."""

import json
from typing import Any

from bot.sandbox.errors import bad_request
from bot.sandbox.telegram import Call


def number(call: Call, name: str) -> int:
    try:
        return int(call.params.get(name, 0))
    except ValueError:
        raise bad_request(f"{name} is not a number") from None


def flag(call: Call, name: str) -> bool:
    return str(call.params.get(name)).lower() in ("true", "1")


def structure(call: Call, name: str) -> Any:
    """An object or a list."""
    value = call.params.get(name)
    try:
        return None if value is None else json.loads(value)
    except ValueError:
        raise bad_request(f"can't parse {name} JSON object") from None
