"""A slip in a call of `Deal.changed` is caught before anything runs."""

from dataclasses import fields

from mypy import api

from kozel_core.model.deal import Changes, Deal

SLIPS = """
from kozel_core.rules import Deal

def step(deal: Deal) -> None:
    deal.changed(over=True)
    deal.changed(ovre=True)
    deal.changed(over="yes")
"""


def test_mypy_refuses_an_unknown_field_and_a_wrong_type():
    said, *_ = api.run(
        ["--config-file=", "--strict", "--follow-imports=silent", "--command", SLIPS]
    )
    assert [line.split(":")[1] for line in said.splitlines() if ": error:" in line] == ["6", "7"]


def test_every_field_that_may_change_is_listed_with_its_type():
    fixed = {"number", "dealer", "deck", "blind"}
    assert Changes.__annotations__ == {f.name: f.type for f in fields(Deal) if f.name not in fixed}
