"""The messages of the catalogues, as they are parsed."""

from collections.abc import Iterator
from functools import cache

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.ui.wording.texts import LANGUAGES, LOCALES

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    paths = sorted((LOCALES / language).glob("*.ftl"))
    parser = FluentParser(with_spans=False)
    return [entry for path in paths for entry in parser.parse(path.read_text("utf-8")).body]


@cache
def messages(language):
    return {e.id.name: e.value for e in entries(language) if isinstance(e, ftl.Message)}


def nodes(tree, kind) -> Iterator:
    if isinstance(tree, kind):
        yield tree
    if isinstance(tree, ftl.BaseNode | list):
        for child in tree if isinstance(tree, list) else vars(tree).values():
            yield from nodes(child, kind)


def with_references(language, keys):
    """These messages and all that they refer to, however indirectly."""
    found, waiting = set(), set(keys)
    while waiting:
        found |= waiting
        values = [messages(language).get(key) for key in waiting]
        waiting = {node.id.name for node in nodes(values, ftl.MessageReference)} - found
    return found


def variables(language, key):
    values = [messages(language).get(name) for name in with_references(language, [key])]
    return {node.id.name for node in nodes(values, ftl.VariableReference)}
