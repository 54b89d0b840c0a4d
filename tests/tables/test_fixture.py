"""The length of a tournament's match."""

from types import SimpleNamespace

import pytest

from bot.tables.fixture import Fixture
from kozel_core import Ending


@pytest.mark.parametrize("ending", Ending)
def test_every_deal_counts_but_one_that_is_dealt_again(ending):
    left = Fixture(1, 1, deals=3).deals_left([SimpleNamespace(ending=ending)])
    assert left == (3 if ending.value in ("redeal", "weak-hand") else 2)
