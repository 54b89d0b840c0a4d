"""Makes the values given to a message fit the keys that its selectors compare them with.

Fluent never matches the string "7" with the key [7], nor a number with a word. It says nothing, and
takes the default variant.
"""

import logging
import re
from collections.abc import Iterator, Mapping

from fluent.syntax import ast

log = logging.getLogger(__name__)

Value = str | int

_PLURAL_FORMS = ("zero", "one", "two", "few", "many")
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]*")


class Selectors:
    """The selectors of one catalogue."""

    def __init__(self, messages: Mapping[str, ast.Message]) -> None:
        self._messages = messages
        self._kinds: dict[str, dict[str, set[type]]] = {}

    def fitted(self, key: str, values: Mapping[str, Value]) -> dict[str, Value]:
        """Turn digits into a number wherever the message selects by number.

        A value of a kind that no key could match is a bug. It is logged, and the reader still gets
        the default variant.
        """
        fitted = dict(values)
        for name, kinds in self.kinds(key).items():
            value = values.get(name)
            if isinstance(value, str) and int in kinds and _WHOLE_NUMBER.fullmatch(value):
                fitted[name] = int(value)
            elif value is not None and not isinstance(value, tuple(kinds)):
                log.error("%s has no key for a %s as $%s", key, type(value).__name__, name)
        return fitted

    def kinds(self, key: str) -> dict[str, set[type]]:
        """Say whether each variable that the message selects by meets numbers, words or both."""
        if key not in self._kinds:
            self._kinds[key] = {}
            for name, kind in self._compared(self._messages[key]):
                self._kinds[key].setdefault(name, set()).add(kind)
        return self._kinds[key]

    def _compared(self, node: object) -> Iterator[tuple[str, type]]:
        match node:
            case ast.MessageReference():  # which is given the same values
                yield from self._compared(self._messages.get(node.id.name))
            case ast.SelectExpression(selector=ast.VariableReference() as variable):
                for key in (variant.key for variant in node.variants):
                    if isinstance(key, ast.NumberLiteral) or key.name in _PLURAL_FORMS:
                        yield variable.id.name, int
                    elif key.name != "other":
                        yield variable.id.name, str
                yield from self._compared(node.variants)
            case ast.BaseNode():
                yield from self._compared(list(vars(node).values()))
            case list():
                for child in node:
                    yield from self._compared(child)
