"""The demo's clock."""

import asyncio
import time

from bot.sandbox.time_machine import TimeMachine


def test_running_forward_rings_every_timer_on_the_way_at_its_time_and_then_stops():
    async def ring():
        loop, rung = asyncio.get_running_loop(), []
        began = loop.wall_clock()
        for hours in (3, 1, 30):
            loop.call_later(
                hours * 3600, lambda: rung.append(round((loop.wall_clock() - began) / 3600))
            )
        loop.run_forward(24 * 3600)
        await asyncio.sleep(24 * 3600)
        await asyncio.sleep(0.05)
        return rung, loop.is_running_forward, round((loop.wall_clock() - time.time()) / 3600)

    with asyncio.Runner(loop_factory=TimeMachine) as runner:
        assert runner.run(ring()) == ([1, 3], False, 24)
