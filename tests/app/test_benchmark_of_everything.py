"""The benchmark of everything must go on covering everything, as commands are added."""

import pytest

from tests.benchmarks.everything import tour
from tests.benchmarks.everything.coverage import left_out
from tests.benchmarks.everything.world import Size


@pytest.mark.xdist_group("compiled")
async def test_its_tour_times_every_command_button_and_screen_and_names_any_left_out(club, masters):
    size = Size(matches=400, chats=len(tour.ROUND) + 8, live_tables=10)
    stopwatch = await tour.open_world(club, size, len(tour.ROUND), {"computer_workers": 1})

    mishaps = await tour.go_round([stopwatch], rounds=1)

    def left_out_without(*names):
        return left_out(stopwatch.times.keys() - names, stopwatch.parts)

    assert left_out_without() == [], mishaps
    assert left_out_without("/me", "/me in private") == ["/me"]
    assert left_out_without("side") == ["side"]
    for name in ("hint", "partners", "yardask", "menu, games", "league, pairs", "league, hall"):
        assert left_out_without(name) == [name]
        assert left_out_without(f"page: {name}") == [f"page: {name}"]
    for name in ("a card", "home", "event, round-robin", "a link to PageEvenings.follow"):
        assert left_out_without(f"page: {name}") == [f"page: {name}"]
