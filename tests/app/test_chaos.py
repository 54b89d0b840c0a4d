"""The chaos benchmarks in small, on the injected clock."""

import asyncio
from contextlib import nullcontext
from itertools import count
from unittest.mock import AsyncMock, Mock, patch

import pytest

from bot.tables.clock.fair_clock import FairClock
from bot.telegram.recovery import ChatRecovery
from tests.benchmarks.real_chaos import RealChaos
from tests.support.chaos import programme
from tests.support.chaos.accounts import FAULTS
from tests.support.chaos.evenings import Doomed, Evening, Practice, Yard
from tests.support.chaos.faults import Chaos
from tests.support.chaos.gatherings import Cup, Daily, Invited, Planned, Queue, Strangers
from tests.support.chaos.setups import Setup
from tests.support.chaos.simulation import simulate
from tests.support.chaos.witness import Began
from tests.support.evenings import moment, planned, sit_down, skip_to
from tests.support.pages import page_settings
from tests.support.players import taps_to_play
from tests.support.processes import started
from tests.support.regulars import Friends
from tests.support.scenes import second_deal
from tests.support.virtual_time import now, until


@pytest.mark.one_thread
@pytest.mark.logs_errors
@pytest.mark.parametrize("club", [1, 2], indirect=True)
async def test_matches_finish_through_every_kind_of_fault(club):
    await club.open(settings=page_settings(pause_seconds=0.5))
    chaos = Chaos(club, think_seconds=2)
    kinds = [Cup, Queue, Invited, Planned, Strangers, Practice, Yard, *[Doomed] * 2, *[Evening] * 2]
    playing = asyncio.create_task(programme.play(chaos, kinds, len(kinds), patience=7200))

    with chaos.fairness.watching():
        for down_for in (0, 0, 0, 0, 0, 200):
            await asyncio.sleep(club.random.uniform(5, 40))
            await chaos.crash(down_for)
        await asyncio.sleep(20)
        await chaos.fill_disk(40)
        await chaos.lock_database(3)
        await chaos.cut_network(120)
        chaos.hang_polls(2)
        await playing

    audit = chaos.accounts.audit()
    assert chaos.accounts.evidence() == []
    assert [fault for fault in FAULTS if audit[fault]] == []
    assert (chaos.fairness.unfair, bool(chaos.fairness.waits_ended)) == ([], True)
    assert audit["acknowledged"] > 100
    assert audit["finished"] >= 1 + 2 + 2 + 1 + 3
    assert chaos.accounts.completed.total() == len(kinds)
    assert club.ledger.end_reasons().count("chat-gone") == 2


@pytest.mark.parametrize("kind", [Evening, Practice])
def test_a_simulation_is_fixed_by_its_seed(caplog, kind):
    first, other = (simulate(seed, [kind], thinking=False) for seed in (1, 2))
    with patch("aiohttp.connector.monotonic", count(step=5).__next__):  # on a very slow machine
        again = simulate(1, [kind], thinking=False)
    caplog.clear()  # the simulation tells the errors that its faults cause from the rest

    assert first == again
    assert first.digest != other.digest
    assert (first.audit["finished"], first.evidence) == (1, [])


@pytest.mark.xdist_group("compiled")
def test_the_deal_of_the_day_is_played_alike_through_faults(caplog, background):
    outcome = simulate(4, [Daily])
    caplog.clear()

    assert (outcome.audit["finished"], outcome.evidence) == (3, [])


@pytest.mark.one_thread
async def test_in_a_hurry_people_claim_so_that_a_match_with_hidden_points_ends(club):
    await club.open(settings=page_settings(pause_seconds=0.5))
    chaos = Chaos(club, think_seconds=2)
    chaos.wind_down()
    evening = Evening(chaos, Setup("bura31", {"closed": "on", "wins": "11"}, 2))
    await asyncio.wait_for(evening.play(), 600)

    assert any(action.endswith("claim") for action in club.ledger.actions())
    assert chaos.accounts.evidence() == []
    assert [fault for fault in FAULTS if chaos.accounts.audit()[fault]] == []


async def test_the_audit_tells_a_computers_signal_from_one_that_was_applied_twice(club):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    accounts = Chaos(club, think_seconds=2).accounts
    anya, *others = party.players
    await party.play("Ah")
    await anya.click("Моргнуть")
    await anya.click("Масти нет")
    await party.play_until(lambda: club.ledger.actions().count("0 wink no-more") > 1, others)

    bluff = int(party.table_prefix[:-1], 16), 2, "0 wink no-more"
    for times_tapped, surplus in ((1, 0), (0, 1)):
        accounts.sent[bluff] = times_tapped
        assert accounts.audit()["applied twice"] == surplus


@pytest.mark.parametrize("game", ["kozel24", "kozel36"])
@pytest.mark.parametrize("fault", ["never stored", "taken back"])
async def test_the_audit_finds_a_lost_move_even_if_it_is_made_later(club, game, fault):
    await club.open()
    party = await club.party().start(game=game)
    chaos, player = Chaos(club, think_seconds=2), await party.on_turn()
    (dealt,) = club.ledger.records()
    if fault == "taken back":
        await chaos.play_from(player, player.hand)
    else:
        pressed = taps_to_play(player.hand, club.random)[-1]
        chaos.accounts.note_tap(tap := Mock(data=pressed["callback_data"], answer=asyncio.Future()))
        tap.answer.set_result(Mock(text=""))
        await club.settle()
        await party.move()
    assert chaos.accounts.acknowledged.total() == 1

    if fault == "taken back":
        assert chaos.accounts.audit()["lost"] == 0
        club.ledger.rows("UPDATE deals SET record = ?", dealt)
        club.ledger.rows("COMMIT")
    assert chaos.accounts.audit()["lost"] == 1
    club.secrecy = None  # the record no longer fits the screens


def calm_chaos(club, monkeypatch, *, has_broken_clock):
    """Nothing goes wrong in it by chance. A broken clock knows of no outage."""
    chaos = Chaos(club, think_seconds=2)
    chaos.wind_down()
    monkeypatch.setattr("tests.support.chaos.faults.HOLD_UP_CHANCE", 0)
    if has_broken_clock:
        monkeypatch.setattr(FairClock, "_is_in_outage", Mock(return_value=False))
        monkeypatch.setattr(FairClock, "catch_up", AsyncMock())
    return chaos


@pytest.mark.parametrize("is_broken", [False, True])
@pytest.mark.parametrize(
    ("fault", "complaint"), [("outage", "s of 30"), ("hung poll", "still at Telegram")]
)
async def test_the_audit_finds_a_move_that_the_clock_took_unfairly(
    club, monkeypatch, fault, complaint, is_broken
):
    await club.open()
    chaos = calm_chaos(club, monkeypatch, has_broken_clock=is_broken)
    with chaos.fairness.watching():
        party = await second_deal(club, options=["На ход"])
        if fault == "outage":
            await asyncio.sleep(21)
            await chaos.cut_network(20)
        else:
            chaos.hang_polls(1)
            await party.admin.type_privately("привет")
            await chaos.play_from(party.players[0], party.players[0].hand)
        await asyncio.sleep(60)
    assert chaos.fairness.waits_ended
    assert any(complaint in line for line in chaos.fairness.unfair) == is_broken
    assert bool(chaos.fairness.unfair) == is_broken


@pytest.mark.parametrize("is_broken", [False, True])
@pytest.mark.parametrize(
    ("sitting", "leaving", "wait"),
    [(3, 0, "an evening's call"), (0, 0, "an unanswered evening"), (4, 4, "a break in the rounds")],
)
async def test_the_audit_finds_an_evenings_wait_that_an_outage_cut_short(
    club, monkeypatch, sitting, leaving, wait, is_broken
):
    friends = await planned(club, 4)
    chaos = calm_chaos(club, monkeypatch, has_broken_clock=is_broken)
    with chaos.fairness.watching():
        await skip_to(club, moment(15, 20))
        await sit_down(friends[:sitting])
        for person in friends[:leaving]:
            await person.type_privately("/leave")
        await chaos.cut_network(100)
        await until(lambda: chaos.fairness.waits_ended[wait], 2000, step=5)
    assert any(wait in line for line in chaos.fairness.unfair) == is_broken


@pytest.mark.parametrize("is_broken", [False, True])
async def test_the_audit_finds_a_stranger_who_was_left_behind_because_of_an_outage(
    club, monkeypatch, is_broken
):
    await club.open()
    anya, _ = friends = Friends(club, 2, group=False)
    for person in friends:
        await person.type_privately("/play")
    chaos = calm_chaos(club, monkeypatch, has_broken_clock=is_broken)
    with chaos.fairness.watching():
        await friends.play_until(lambda: anya.newest("Реванш"))
        await anya.click("Реванш")
        await chaos.cut_network(25)
        await until(lambda: anya.hand, 100)
    assert chaos.fairness.waits_ended["staying on"] == 1
    assert any("s of 30" in line for line in chaos.fairness.unfair) == is_broken


@pytest.mark.parametrize(("is_an_outage", "stuck"), [(False, 1), (True, 0)])
async def test_a_stall_is_stuck_even_if_it_would_end_by_itself(club, is_an_outage, stuck):
    await club.open()
    chaos = Chaos(club, think_seconds=2)

    async def stall(_):
        with chaos.fairness.outage() if is_an_outage else nullcontext():
            await asyncio.sleep(30 * 60)

    with patch.object(Planned, "play", stall):
        await programme.play(chaos, [Planned], 1)
    assert (len(chaos.accounts.stuck), chaos.accounts.completed.total()) == (stuck, 1 - stuck)


@pytest.mark.parametrize("club", [7], indirect=True)  # The topic goes on the person's turn.
@pytest.mark.parametrize("is_broken", [False, True])
async def test_restarts_put_off_the_end_of_a_lone_players_table_in_a_deleted_topic(
    club, monkeypatch, is_broken
):
    await club.open(settings=page_settings(pause_seconds=0.5))
    chaos = calm_chaos(club, monkeypatch, has_broken_clock=False)
    party = club.party(["Аня"], forum=True)
    monkeypatch.setattr(Doomed, "_party", Mock(return_value=party))
    if is_broken:
        monkeypatch.setattr(ChatRecovery, "_recover", AsyncMock())
    playing = asyncio.create_task(programme.play(chaos, [Doomed], 1))
    for _ in range(6):
        await asyncio.sleep(5 * 60)
        await chaos.crash()
    assert (chaos.faults["the topic is deleted"], club.ledger.end_reasons()) == (1, [None])
    assert not playing.done()

    await asyncio.wait_for(playing, 27 * 60 if is_broken else 11 * 60)
    assert len(chaos.accounts.stuck) == is_broken
    assert club.ledger.end_reasons() == [None if is_broken else "chat-gone"]


@pytest.mark.real_time
async def test_the_real_process_reports_its_waits(tmp_path):
    chaos = await RealChaos.open(tmp_path, seed=0)
    chaos.wind_down()
    chaos.fairness.hear = Mock()
    try:
        async with chaos.bot("witnessed_bot") as bot:
            await started(bot)
            party = chaos.club.party()
            party.admin.say(party.chat, "/kozel")
            while not chaos.fairness.hear.called:
                chaos.read_log_line(await asyncio.wait_for(bot.stdout.readuntil(), 60))
        tables = chaos.club.ledger.rows("SELECT id FROM live_tables")
    finally:
        await chaos.club.close()
    (report,) = chaos.fairness.hear.call_args.args
    assert (type(report), [(report.subject,)]) == (Began, tables)
    assert chaos.started < report.at < now()  # Both processes read one clock.
