"""The flat fields that `Deal` and `View` had before each mechanic got a value of its own."""

import dataclasses
from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from operator import attrgetter
from typing import Any

from kozel_core.model.deal import Deal
from kozel_core.view import View

# In their released order, those without a default first. `old=value.field` says where one went.
_DEAL = (
    "number dealer deck ranking opener hands",
    """offers=questions.open declined=questions.declined swaps=swapping.swaps thrown_in_by tricks
    trick signals actions blind stock=pack.stock shown=pack.shown shown_to=pack.shown_to slots
    given_lead last_card_swapped_by=swapping.last_card_by cut_offered=street.cut_offered call
    waiting=street.waiting over""",
)
_VIEW = (
    """rules seat number dealer opener blind ranking tricks trick tricks_in_deal points record
    offer_open=questions.is_open swapped_sides=swapping.sides palette results verdict turn hand
    moves offer=questions.own swap=swapping.own signals""",
    """declined=questions.declined slots cut_offered=street.cut_offered leader hand_sizes open_hands
    stock=pack.stock shown=pack.shown shown_to=pack.shown_to half=pack.half sets no_trump_leads
    last_card_swapped_by=swapping.last_card_by waiting=street.waiting""",
)


def install() -> None:
    _flatten(View, *_VIEW)
    moved, changed = _flatten(Deal, *_DEAL), Deal.changed

    def changed_by_any_name(self: Deal, **fields: Any) -> Deal:
        if not moved.keys().isdisjoint(fields):
            _regroup(fields, moved, self.__getattribute__)
        return changed(self, **fields)

    Deal.changed = changed_by_any_name  # type: ignore[method-assign]


def _flatten(cls: Any, required: str, optional: str) -> Mapping[str, str]:
    """Let the old fields be read, and be given to the constructor and so to `replace`."""
    entries = [entry.partition("=") for entry in f"{required} {optional}".split()]
    order, moved = [old for old, _, _ in entries], {old: new for old, _, new in entries if new}
    defaults = {field.name: field.default for field in dataclasses.fields(cls)}
    own_init = cls.__init__

    def init(self: object, *in_order: Any, **fields: Any) -> None:
        if in_order or not moved.keys().isdisjoint(fields):
            fields = dict(signature.bind_partial(self, *in_order, **fields).arguments)
            del fields["self"]
            _regroup(fields, moved, defaults.__getitem__)
        own_init(self, **fields)

    def parameter(name: str) -> Parameter:
        value, _, part = moved.get(name, name).partition(".")
        if name in order[: len(required.split())]:
            return Parameter(name, Parameter.POSITIONAL_OR_KEYWORD)
        kind = Parameter.POSITIONAL_OR_KEYWORD if name in order else Parameter.KEYWORD_ONLY
        default = getattr(defaults[value], part) if part else defaults[value]
        return Parameter(name, kind, default=default)

    names = [*order, *(name for name in defaults if name not in order)]
    signature = Signature(
        [Parameter("self", Parameter.POSITIONAL_OR_KEYWORD), *map(parameter, names)]
    )
    init.__signature__ = signature  # type: ignore[attr-defined]
    cls.__init__ = init
    setattr(cls, "__match_args__", tuple(order))  # noqa: B010 (mypy forbids the assignment)
    for old, new in moved.items():
        setattr(cls, old, property(attrgetter(new)))
    return moved


def _regroup(fields: dict[str, Any], moved: Mapping[str, str], was: Callable[[str], Any]) -> None:
    for old in moved.keys() & fields.keys():
        value, _, part = moved[old].partition(".")
        fields[value] = fields.get(value, was(value))._replace(**{part: fields.pop(old)})
