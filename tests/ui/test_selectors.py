"""Every selector of every catalogue finds its key, whether it is given a number or its digits."""

from collections import defaultdict
from itertools import product

import pytest
from fluent.syntax import ast as ftl

from bot.ui.wording.texts import Texts
from bot.web.drawing.differ import vocabulary
from kozel_core import Rank
from tests.support.catalogues import each_language, messages, nodes, variables, with_references

PLURAL_FORMS = {"one": 1, "few": 3, "many": 11}


def keys_by_variable(language, key):
    """Gives a value for each key of each variable that the message selects by."""
    found = defaultdict(dict)
    patterns = [messages(language)[name] for name in sorted(with_references(language, [key]))]
    for selector in nodes(patterns, ftl.SelectExpression):
        own = found[selector.selector.id.name]
        for variant in selector.variants:
            if isinstance(variant.key, ftl.NumberLiteral):
                own[int(variant.key.value)] = None
            elif (word := variant.key.name) != "other":
                own[PLURAL_FORMS.get(word, word)] = None
    return {name: [*own] for name, own in found.items()}


@each_language
def test_every_numeric_key_is_found_by_its_digits_too(language):
    texts, tried = Texts(language), 0
    for key in messages(language):
        keys = keys_by_variable(language, key)
        rest = dict.fromkeys(variables(language, key), "x")
        for chosen in product(*keys.values()):
            values = dict(zip(keys, chosen, strict=True))
            written = {name: str(value) for name, value in values.items()}
            assert texts(key, **rest | written) == texts(key, **rest | values), (key, values)
            tried += written != values
    assert tried > 500


@each_language
@pytest.mark.logs_errors
def test_every_selector_reports_a_value_that_none_of_its_keys_could_match(language, caplog):
    """Any test that logs an error fails, so no caller that a test reaches can do this."""
    texts = Texts(language)
    for key in messages(language):
        keys = keys_by_variable(language, key)
        right = dict.fromkeys(variables(language, key), "x") | {n: k[0] for n, k in keys.items()}
        for name, own in keys.items():
            if len({type(value) for value in own}) == 1:
                logged = len(caplog.records)
                texts(key, **right | {name: 1 if isinstance(own[0], str) else "on"})
                assert len(caplog.records) == logged + 1, (key, name)


def test_digits_that_are_only_shown_stay_as_they_were_given():
    assert Texts()("page-turn", name="1234567", leads=0) == "Ходит 1234567"


@each_language
def test_every_card_and_every_rank_has_a_name_of_its_own(language):
    texts = Texts(language)
    names = vocabulary(texts)["cards"]
    assert len({*names.values()}) == len(names)
    assert names["7h"] == {"ru": "семёрка червей", "en": "seven of hearts"}[language]
    assert len({texts("rank-plural", rank=rank.value) for rank in Rank}) == len(Rank)
