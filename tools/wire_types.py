"""Writes the page's types from the wire schema: `python -m tools.wire_types`."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from bot.web import wire
from bot.web.assets import PAGE

TARGET = PAGE / "wire.d.ts"
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _type(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_type, parts))
    if origin is list:
        return f"{_type(parts[0])}[]"
    if origin is dict:
        return f"Record<string, {_type(parts[1])}>"
    return _SIMPLE.get(kind) or str(kind.__name__)


def _interface(kind: Any) -> str:
    hints = get_type_hints(kind)
    names = hints if is_typeddict(kind) else kind.model_fields
    optional = set(getattr(kind, "__optional_keys__", ()))
    if not is_typeddict(kind):
        optional = {name for name, field in kind.model_fields.items() if not field.is_required()}
    fields = (f"  {name}{'?' * (name in optional)}: {_type(hints[name])};\n" for name in names)
    return f"export interface {kind.__name__} {{\n{''.join(fields)}}}\n"


def declarations() -> str:
    classes = (kind for _, kind in sorted(vars(wire).items()) if isinstance(kind, type))
    own = [kind for kind in classes if kind.__module__.startswith(wire.__name__)]
    kinds = [k for k in own if not issubclass(k, BaseModel) or k.model_fields]
    return "".join(
        [
            "// Made from bot/web/wire/ by `python -m tools.wire_types`.\n\n",
            *map(_interface, kinds),
            f"export type Said = {_type(wire.Said)};\n",
            f"export type Sent = {_type(wire.Sent)};\n",
            "export type State = Required<Shown>;\n",
        ]
    )


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
