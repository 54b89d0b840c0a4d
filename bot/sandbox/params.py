"""A call's parameters, which come as text in a form or as values in JSON."""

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
    """An object or a list: JSON text in a form, or already decoded in a JSON body."""
    value = call.params.get(name)
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        raise bad_request(f"can't parse {name} JSON object") from None
