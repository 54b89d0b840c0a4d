"""The benchmark of everything must go on covering everything, as commands are added."""

import pytest

from tests.benchmarks.everything import tour
from tests.benchmarks.everything.scenes import SCENES
from tests.benchmarks.everything.world import Size


@pytest.mark.xdist_group("compiled")
async def test_its_tour_gives_every_command_and_presses_every_kind_of_button(club, masters):
    size = Size(matches=400, chats=len(SCENES) + 8, live_tables=10)
    world = await tour.open_world(club, size, len(SCENES), {"computer_workers": 1})

    (times,) = await tour.go_round([world], rounds=1)

    assert tour.left_out(times) == []
    del times["/me"], times["/me in private"], times["hint"]
    assert tour.left_out(times) == ["/me", "hint"]
