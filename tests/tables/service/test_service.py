"""The live tables: which one stands where, and how a change is committed."""

import asyncio

import pytest

from bot.features.lobby.opening import OpenTable
from bot.features.welcome.commands import erase
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Statement, StorageError
from bot.tables.denials import Denial
from bot.tables.storage import persistence
from bot.tables.storage.usual import usual_choice
from bot.tables.table import Closure, Pause
from bot.tables.venue import Group, Place, Practice
from tests.support.hall import hall_in
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
    EVERYONE,
    GENA,
    GROUP,
    NOW,
    PRIVATE,
    VERA,
    actor,
    denied,
    gathered,
    person,
    played_out,
    playing,
    sweep,
)

SUPERGROUP = Place(-200)
RECEIPTS = "SELECT receipt FROM receipts"


def topic(number):
    return GROUP._replace(thread_id=number)


def ids(tables):
    return [table.id for table in tables]


async def test_whoever_opens_a_lobby_sits_in_it(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.open()
        assert table == gathered(1).but(id=table.id, number=1, keys=table.keys)
        assert (await hall.open(GROUP.chat_id, topic(1), "bura")).ids == [None] * 6
        assert (await hall.open(place=PRIVATE)).ids == [ANYA, -1, -2, -3]
        assert len(await hall.rows(RECEIPTS)) == 3


async def test_a_place_has_one_open_lobby_for_a_game(tmp_path):
    async with hall_in(tmp_path) as hall:
        first, second = await hall.open(), await hall.open(BORIS, topic(1))
        assert await hall.open(BORIS) == await hall.open(BORIS, game="kozel24") == first
        assert ids(hall.tables.in_chat(GROUP.chat_id)) == [first.id, second.id]
        assert (hall.tables.at(topic(1)), hall.tables.at(topic(2))) == (second.table, None)
        assert (await hall.open(BORIS, game="bura")).ids[0] == BORIS
        assert await hall.open(VERA) == first


async def test_a_player_is_shown_their_own_table_and_anyone_else_gets_a_new_one(tmp_path):
    async with hall_in(tmp_path) as hall:
        started = await hall.put(playing().but(number=1))
        new = await hall.open(DASHA)
        assert (new.ids, new.number) == ([DASHA, None, None, None], 2)
        assert await hall.open(BORIS) == started


async def test_a_place_holds_twelve_tables_and_a_number_is_free_once_its_table_closes(tmp_path):
    async with hall_in(tmp_path) as hall:
        tables = []
        for user in range(1, 13):
            lobby = await hall.open(user)
            tables.append(await hall.do(lobby, lambda t: t.fill_with_computers().start(t.ids[0])))
        assert [table.number for table in tables] == list(range(1, 13))
        with denied(Denial.PLACE_FULL):
            await hall.open(13)
        assert (await hall.open(13, topic(1))).number == 13
        await hall.do(tables[4], lambda t: t.stop(5))
        assert (await hall.open(13)).number == 5


async def test_opening_tells_a_new_table_from_one_that_was_there(tmp_path):
    async with hall_in(tmp_path) as hall:
        before, table = await OpenTable(Group(GROUP)).carry_out(hall.service, actor(ANYA))
        again = await OpenTable(Group(GROUP)).carry_out(hall.service, actor(ANYA))
        assert (before, again) == (None, (table, table))


async def test_a_lobby_with_no_people_makes_way_only_for_another_game(tmp_path):
    async with hall_in(tmp_path) as hall:
        empty = await hall.open(GROUP.chat_id)
        for game in (None, "kozel24"):
            assert await hall.open(game=game) == empty
        assert (await hall.open(game="bura")).game == "bura"
        assert hall.now(empty).closed is Closure.REPLACED


async def test_a_match_makes_way_only_if_it_is_paused_and_named(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(playing())
        assert (await hall.open(DASHA, replacing=table)).id == table.id
        await hall.do(table, lambda t: t.pause(Pause.QUIET))
        assert (await hall.open(ANYA)).id == table.id
        with denied(Denial.JUST_PAUSED):
            await hall.open(ANYA, replacing=table)
        assert (await hall.open(DASHA, replacing=table)).ids == [DASHA, None, None, None]


async def test_an_onlookers_table_replaces_a_finished_one_ten_minutes_after_the_last_vote(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(played_out())
        await asyncio.sleep(100)
        await hall.agree_to_rematch(table, ANYA)
        await asyncio.sleep(599)
        beside = await hall.open(DASHA)
        assert (beside.ids[0], hall.now(table).closed) == (DASHA, None)
        await hall.do(beside, lambda t: t.stop(DASHA))
        await asyncio.sleep(1)
        assert (await hall.open(DASHA)).ids == [ANYA, DASHA, None, None]


async def test_a_player_opens_a_new_lobby_at_once_and_the_voters_keep_their_seats(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.agree_to_rematch(await hall.put(played_out()), BORIS, GENA)
        assert (await hall.open(GENA)).ids == [None, BORIS, None, GENA]


async def test_a_rematch_starts_with_the_last_vote_in_the_old_tables_place(tmp_path):
    async with hall_in(tmp_path) as hall:
        old = await hall.put(played_out(tempo="day", place=topic(1)))
        assert (await hall.agree_to_rematch(old, GENA, ANYA, VERA)).id == old.id
        new = await hall.agree_to_rematch(old, BORIS)
        assert (new.venue, new.options) == (old.venue, old.options)
        assert (new.ids, new.opened_by, new.match.deal.dealer) == (old.ids, ANYA, 1)
        assert hall.now(old).closed is Closure.REPLACED
        assert hall.tables.in_chat(GROUP.chat_id) == [new.table]
        assert len(await hall.rows(RECEIPTS)) == 5


async def test_the_last_vote_counts_towards_mixing_the_teams(tmp_path):
    async with hall_in(tmp_path) as hall:
        old = await hall.put(played_out())
        await hall.agree_to_rematch(old, ANYA, BORIS)
        assert (await hall.agree_to_rematch(old, VERA, GENA, mix=True)).ids != old.ids


async def test_a_group_remembers_its_last_game_but_no_tables_options(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.put(gathered(4, spas="31", tempo="fast", place=topic(1)).start(ANYA))
        await hall.put(gathered(2, "bura", closed="on", tempo="day", place=topic(2)).start(ANYA))
        last, named = await hall.open(place=topic(3)), await hall.open(game="kozel24")
        assert (last.game, last.options["closed"]) == ("bura", "off")
        assert named.options == gathered().options
        assert (await hall.open(place=SUPERGROUP)).options == gathered().options


async def test_an_id_is_never_used_twice_and_follows_the_clock(tmp_path):
    async with hall_in(tmp_path) as hall:
        opened = [await hall.open(place=topic(number)) for number in range(2)]
        await hall.restart()
        opened.append(await hall.open(place=topic(2)))
        await asyncio.sleep(60)
        opened.append(await hall.open(place=topic(3)))
        assert [table.id - NOW * 10 for table in opened] == [0, 1, 2, 600]


async def test_a_closed_table_takes_no_requests_and_is_kept_until_it_is_forgotten(tmp_path):
    async with hall_in(tmp_path) as hall:
        closed = [await hall.open(place=topic(number)) for number in range(2)]
        for table in closed:
            await hall.do(table, lambda t: t.stop(ANYA))
        with denied(Denial.NO_TABLE):
            await hall.do(table, lambda t: t.sit(BORIS))
        assert hall.tables.in_chat(GROUP.chat_id) == hall.tables.of_player(ANYA) == []
        assert (hall.tables.knowing(ANYA), ids(hall.tables.all())) == ([], ids(closed))

        for table in closed:
            hall.tables.drop(table.id)
        with denied(Denial.NO_TABLE):
            hall.tables.get(table.id)
        await asyncio.sleep(2)
        assert hall.tables.all() == await hall.rows("SELECT id FROM live_tables") == []


async def test_a_players_tables_are_those_that_they_sit_at(tmp_path):
    async with hall_in(tmp_path) as hall:
        opened = [await hall.open(place=topic(number)) for number in range(3)]
        await hall.do(opened[1], lambda t: t.sit(BORIS).stand(ANYA))
        assert ids(hall.tables.of_player(ANYA)) == [opened[0].id, opened[2].id]
        assert (
            ids(hall.tables.of_player(BORIS)) == ids(hall.tables.knowing(BORIS)) == [opened[1].id]
        )


async def test_one_person_has_at_most_twenty_tables_even_if_they_stand_up(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.put(played_out(place=SUPERGROUP))
        left = await hall.put(playing(place=Place(-300)))
        await hall.do(left, lambda t: t.leave(ANYA))
        own = [await hall.open(place=topic(number)) for number in range(20)]
        await hall.do(own[0], lambda t: t.stand(ANYA))
        another = await hall.open(DASHA)
        with denied(Denial.TOO_MANY_TABLES):
            await hall.open(place=topic(20))
        with denied(Denial.TOO_MANY_TABLES):
            await hall.do(another, lambda t: t.sit(ANYA))

        await hall.do(own[1], lambda t: t.stop(ANYA))
        assert (await hall.do(another, lambda t: t.sit(ANYA))).seats.find(ANYA) == 1


async def test_changes_that_come_together_are_made_one_after_another(tmp_path):
    async with hall_in(tmp_path) as hall:
        opened = await asyncio.gather(hall.open(ANYA), hall.open(BORIS))
        await asyncio.gather(
            hall.do(opened[0], lambda t: t.sit(VERA)),
            hall.open(DASHA),
            hall.do(opened[1], lambda t: t.sit(GENA)),
        )
        assert [hall.now(table).ids for table in hall.tables.all()] == [[ANYA, VERA, GENA, None]]


async def test_a_new_table_waits_for_a_change_to_the_old_one(tmp_path):
    async with hall_in(tmp_path) as hall:
        old = await hall.open()
        _, new = await asyncio.gather(hall.do(old, lambda t: t.stop(ANYA)), hall.open(BORIS))
        assert new.ids == [BORIS, None, None, None]


async def test_a_change_that_changes_nothing_is_neither_stored_nor_told(tmp_path):
    async with hall_in(tmp_path) as hall:
        table, receipt = await hall.open(), hall.receipt()
        await asyncio.sleep(5)
        assert await hall.do(table, lambda t: t, receipt) == table
        assert (len(hall.changes), receipt.stored) == (1, False)


async def test_a_receipt_is_stored_once_with_the_first_change_that_it_makes(tmp_path):
    async with hall_in(tmp_path) as hall:
        table, receipt = await hall.open(), hall.receipt()
        await hall.do(table, lambda t: t.sit(BORIS), receipt)
        await hall.do(table, lambda t: t.sit(VERA), receipt)
        assert ((await hall.rows(RECEIPTS))[1:], receipt.stored) == ([(receipt.text,)], True)


@pytest.mark.logs_errors
async def test_a_change_that_cannot_be_stored_has_not_happened(tmp_path):
    async with hall_in(tmp_path) as hall:
        table, receipt = await hall.open(), hall.receipt()
        await hall.database.write([Statement("DROP TABLE receipts")])
        with pytest.raises(StorageError):
            await hall.do(table, lambda t: t.sit(BORIS), receipt)
        assert (hall.now(table), len(hall.changes), receipt.stored) == (table, 1, False)


@pytest.mark.logs_errors
async def test_a_listener_that_fails_undoes_nothing_and_silences_no_other(tmp_path, caplog):
    async with hall_in(tmp_path) as hall:
        heard = []
        hall.service.table_changed.subscribe(lambda change: 1 / 0)
        hall.service.table_changed.subscribe(heard.append)
        table = await hall.open()
        assert heard == [(None, table.table)]
    assert caplog.messages[-1] == f"table {table.id}: a listener failed"


async def test_a_change_names_the_people_whom_it_seats(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.do(await hall.open(), lambda t: t.seat_computer(ANYA).sit(BORIS))
        assert [change.newly_seated for change in hall.changes] == [[person(ANYA)], [person(BORIS)]]


async def test_a_table_is_idle_from_its_last_change_while_no_match_was_running(tmp_path):
    async with hall_in(tmp_path) as hall:
        table, seen = await hall.put(gathered(3)), []
        for step in (lambda t: t.sit(GENA), lambda t: t.start(ANYA), lambda t: t.pause("quiet")):
            await asyncio.sleep(10)
            seen.append((await hall.do(table, step)).timing.idle_since - NOW)
        assert seen == [10, 10, 30]


async def test_consent_that_gets_in_ahead_of_a_late_timer_counts(tmp_path):
    """The timer waits for taps that were made in time, so this one may be among them."""
    async with hall_in(tmp_path) as hall:
        table = await hall.put(playing().stop(ANYA))
        await asyncio.sleep(121)
        assert (await hall.do(table, lambda t: t.stop(BORIS))).closed is Closure.STOPPED


async def test_each_new_stage_is_logged_once(tmp_path, caplog):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(playing(sweep(22)))
        await hall.do(table, lambda t: t.pause(Pause.MUTED))
        await hall.do(table, lambda t: t.resume(ANYA))
        for _ in range(2):
            await hall.do(table, lambda t: t.move_automatically())
        await hall.do(table, lambda t: t.stop(ANYA))
    stages = ("lobby", "playing", "paused (muted)", "playing", "finished", "closed (stopped)")
    logged = [
        record.message for record in caplog.records if record.name == "bot.tables.service.committer"
    ]
    assert logged == [f"table {table.id} in chat -100: {stage}" for stage in stages]


async def test_a_table_moves_to_the_supergroup_with_the_chats_options(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(gathered(2, "bura").start(ANYA))
        for _ in range(2):
            await hall.migrate(GROUP.chat_id, SUPERGROUP.chat_id)
        assert hall.tables.in_chat(SUPERGROUP.chat_id) == [table.but(place=SUPERGROUP).table]
        assert (hall.tables.in_chat(GROUP.chat_id), len(hall.changes)) == ([], 3)
        assert (await hall.open(place=SUPERGROUP._replace(thread_id=1))).game == "bura"


async def test_a_chat_with_no_table_takes_its_options_along_too(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.do(await hall.put(gathered(2, "bura").start(ANYA)), lambda t: t.lose_chat())
        await hall.migrate(GROUP.chat_id, SUPERGROUP.chat_id)
        assert (await hall.open(place=SUPERGROUP)).game == "bura"


async def test_a_moved_chat_keeps_every_table_and_a_newcomer_gives_up_a_number_in_use(tmp_path):
    async with hall_in(tmp_path) as hall:
        old = [await hall.open(), await hall.open(BORIS, game="bura")]
        new = await hall.open(VERA, SUPERGROUP)
        await hall.migrate(GROUP.chat_id, SUPERGROUP.chat_id)
        numbers = {table.id: table.number for table in hall.tables.all_at(SUPERGROUP)}
        assert numbers == {old[0].id: 1, old[1].id: 2, new.id: 3}


async def test_changes_that_meet_a_move_of_the_chat_are_not_lost(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.open()
        moving = asyncio.create_task(hall.migrate(GROUP.chat_id, SUPERGROUP.chat_id))
        early = asyncio.create_task(hall.do(table, lambda t: t.sit(BORIS)))
        await moving
        await asyncio.gather(early, hall.do(table, lambda t: t.sit(VERA)))
        assert (hall.now(table).place, hall.now(table).seats.taken) == (SUPERGROUP, 3)


async def test_an_ordinary_change_does_not_wait_for_the_log_to_be_emptied(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.open()
        assert (tmp_path / "kozel.sqlite3-wal").stat().st_size


async def test_someone_is_forgotten_at_every_table_and_in_the_files_at_once(tmp_path):
    async with hall_in(tmp_path) as hall:
        match, lobby = await hall.put(playing()), await hall.open(place=SUPERGROUP)
        practice, receipt = await hall.open(place=PRIVATE), hall.receipt()
        await asyncio.gather(
            hall.migrate(SUPERGROUP.chat_id, -300),
            erase(hall.service, actor(ANYA), receipt),
            hall.do(match, lambda t: t.leave(BORIS)),
        )
        assert (hall.now(match).stakes.began_with[0], hall.now(match).seats.find(BORIS)) == (
            FORGOTTEN,
            None,
        )
        assert (hall.now(lobby).seats.taken, hall.now(practice).closed) == (0, Closure.STOPPED)
        assert await hall.rows("SELECT id FROM players") == [(user,) for user in EVERYONE[1:]]
        assert receipt.stored
        assert not any("Аня".encode() in file.read_bytes() for file in tmp_path.iterdir())


async def test_a_place_holds_several_tables_each_with_its_own_life(tmp_path):
    async with hall_in(tmp_path) as hall:
        first, second = await hall.put(gathered().start(ANYA)), await hall.open(DASHA)
        await hall.restart()
        assert ids(hall.tables.all_at(GROUP)) == [first.id, second.id]
        await hall.do(second, lambda t: t.stop(DASHA))
        assert hall.tables.all_at(GROUP) == [hall.tables.at(GROUP)] == [first.table]


async def test_a_table_that_is_held_holds_up_no_other_in_its_place(tmp_path):
    async with hall_in(tmp_path) as hall:
        first, second = await hall.open(), await hall.open(DASHA, game="bura")
        async with hall.service.locks.of(first.id):
            waiting = asyncio.create_task(hall.do(first, lambda t: t.sit(BORIS)))
            assert (await hall.do(second, lambda t: t.sit(VERA))).seats.taken == 2
            assert not waiting.done()
        assert (await waiting).seats.taken == 2


async def test_a_table_opened_during_the_last_vote_finds_the_rematch(tmp_path):
    async with hall_in(tmp_path) as hall:
        old = await hall.put(played_out())
        await hall.agree_to_rematch(old, ANYA, BORIS, VERA)
        new, found = await asyncio.gather(hall.agree_to_rematch(old, GENA), hall.open(ANYA))
        assert hall.tables.all_at(GROUP) == [new.table] == [found.table]


async def test_a_front_end_cannot_drop_a_table_that_is_open(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.open()
        hall.tables.drop(table.id)
        assert hall.now(table) == table


async def test_practice_remembers_each_games_options(tmp_path):
    async with hall_in(tmp_path) as hall:
        for own, script in enumerate([gathered(4, spas="31"), gathered(2, "bura", level="novice")]):
            table = script.but(id=own + 1, venue=Practice(Place(ANYA))).start(ANYA).table
            await hall.database.write(persistence.statements(None, table, 0))
        _, options = await usual_choice(hall.database, ANYA, "kozel24")
        assert (options["spas"], options["level"]) == ("31", "novice")
