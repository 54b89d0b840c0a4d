"""The chaos benchmark in small, on the injected clock."""

import asyncio

import pytest

from tests.support.chaos import Chaos, evenings
from tests.support.disk import full_disk
from tests.support.scenes import second_deal


async def crash(club, chaos):
    chaos.network_down = True
    await club.crash()
    chaos.network_down = False
    chaos.redeliver()
    await club.start_bot()


@pytest.mark.logs_errors
@pytest.mark.parametrize("club", [1, 2], indirect=True)
async def test_matches_finish_through_every_kind_of_fault(club):
    await club.open(settings={"pause_seconds": 0.5})
    chaos = Chaos(club, think_seconds=2)
    playing = evenings(chaos, matches=3, doomed=2, others=1)

    for _ in range(6):
        await asyncio.sleep(club.random.uniform(5, 40))
        await crash(club, chaos)
    await asyncio.sleep(20)
    with full_disk():
        await asyncio.sleep(10)
    await chaos.lock_database(3)
    await chaos.cut_network(120)
    await asyncio.wait_for(playing, 7200)

    audit = chaos.audit()
    assert audit.pop("acknowledged") > 100
    assert audit.pop("of those, with two receipts") == 0
    assert audit.pop("completed") == {"Match": 3, "Queue": 1, "Cup": 1, "Invited": 1}
    assert audit.pop("finished") >= 3 + 2 + 1 + 2
    assert audit == {"lost": 0, "applied twice": 0, "cups won twice": 0, "leaked": 0}
    assert club.ledger.end_reasons().count("chat-gone") == 2


async def test_the_audit_tells_a_computers_signal_from_one_that_was_applied_twice(club):
    await club.open()
    party, chaos = await second_deal(club, options=["На ход"]), Chaos(club, think_seconds=2)
    anya, *others = party.players
    await party.play("Ah")
    await anya.click("Моргнуть")
    await anya.click("Этой масти больше нет")
    await party.play_until(lambda: club.ledger.actions().count("0 wink no-more") > 1, others)

    bluff = int(party.table_prefix[:-1], 16), 2, "0 wink no-more"
    for times_tapped, surplus in ((1, 0), (0, 1)):
        chaos.tapped[bluff] = times_tapped
        assert chaos.audit()["applied twice"] == surplus
