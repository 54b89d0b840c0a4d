import pytest

from kozel_core import Ending
from tests.core.positions import CASES, dealt


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_the_core_agrees_with_an_independent_engine(case):
    result = dealt(*case["hands"]).after(case["plays"]).result

    assert list(result.points) == case["points"]
    assert (result.ending is Ending.CATCH) == case["caught"]
    by_our_rules = [{0: 4, 30: 2}.get(points, 0) for points in case["points"]]
    assert list(result.written) == (case["written"] or by_our_rules)
