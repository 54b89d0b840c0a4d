"""На вылет."""

from bot.features.play.commands import Leave
from bot.features.play.rematch import WantRematch
from bot.features.queue.commands import JoinQueue, PassOver
from bot.tables.command import THE_CLOCK
from bot.tables.denials import Denial
from tests.support.hall import hall_in
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
    EGOR,
    GENA,
    PRIVATE,
    VERA,
    Sitting,
    denied,
    gathered,
    playing,
    sweep,
)


async def ended(hall, *queuing, **how):
    """Аня and Вера have won."""
    table = await hall.put(playing(sweep(23), **how))
    for user in queuing:
        await hall.give(table, user, JoinQueue())
    return await hall.do(table, lambda t: t.move_automatically())


async def stay(hall, table, *winners):
    for user in winners:
        await hall.give(table, user, JoinQueue())


async def time_is_up(hall, table):
    await hall.service.submit(table.id, PassOver(), THE_CLOCK)


def standing(hall):
    (table,) = hall.tables.in_chat(-100)
    return Sitting(table)


def test_only_a_match_in_a_group_has_a_queue_and_it_holds_twenty():
    for table in (gathered(), playing(place=PRIVATE, computers=(1, 2, 3))):
        with denied(Denial.STALE_BUTTON):
            table.join_queue(ANYA)
    table = playing()
    for user in range(10, 30):
        table = table.join_queue(user)
    with denied(Denial.QUEUE_FULL):
        table.join_queue(30)


def test_taking_a_seat_or_being_forgotten_takes_one_out_of_the_queue():
    table = playing().join_queue(DASHA).leave(GENA)
    assert table.take_over(DASHA, 3).queue.waiting == table.forget(DASHA).queue.waiting == ()
    assert table.rename(DASHA, "Дарья").queue.waiting[0].person.name == "Дарья"


async def test_the_last_card_and_the_call_are_one_commit(tmp_path):
    async with hall_in(tmp_path) as hall:
        await ended(hall, DASHA, EGOR, 7)
        await hall.restart()
        assert [waiting.called for waiting in standing(hall).queue.waiting] == [True, True, False]


async def test_a_loser_who_is_quick_takes_the_seat_that_the_queue_leaves(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA)
        await stay(hall, table, ANYA, VERA)
        await hall.give(table, GENA, WantRematch())
        await hall.give(table, BORIS, JoinQueue())
        await hall.give(table, DASHA, JoinQueue())
        new = standing(hall)
        assert (new.ids, [w.person.id for w in new.queue.waiting]) == (
            [ANYA, DASHA, VERA, GENA],
            [BORIS],
        )
        assert ([seat.streak for seat in new.seats], new.is_running) == ([1, 0, 1, 0], True)


async def test_with_a_seat_left_over_the_next_table_waits_as_a_lobby(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA)
        await stay(hall, table, ANYA, VERA)
        await hall.give(table, DASHA, JoinQueue())
        await time_is_up(hall, table)
        assert (standing(hall).ids, standing(hall).match) == ([ANYA, DASHA, VERA, None], None)


async def test_a_losing_computer_keeps_its_seat_only_if_nobody_wants_it(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA, computers=(1, 3))
        await stay(hall, table, ANYA, VERA)
        await hall.give(table, DASHA, JoinQueue())
        assert standing(hall).ids == [ANYA, DASHA, VERA, -2]


async def test_a_winner_who_leaves_frees_a_seat_for_the_next_in_line(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA, EGOR, 7)
        await hall.give(table, ANYA, Leave())
        await stay(hall, table, VERA)
        for user in (DASHA, EGOR, 7):
            await hall.give(table, user, JoinQueue())
        assert standing(hall).ids == [DASHA, EGOR, VERA, 7]


async def test_the_losers_cannot_close_the_table_on_the_queue(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA)
        with denied(Denial.QUEUE_IS_UP):
            table.stop(BORIS)
        assert (await hall.open(BORIS)).id != table.id
        assert not hall.now(table).closed


async def test_one_called_to_a_seat_whose_owner_comes_back_waits_again(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await ended(hall, DASHA, EGOR, 7)
        await hall.do(table, lambda t: t.asleep(ANYA))
        assert [waiting.called for waiting in standing(hall).queue.waiting] == [True] * 3
        await hall.do(table, lambda t: t.marked(ANYA, misses=0, cards_missed=0))
        assert [waiting.called for waiting in standing(hall).queue.waiting] == [True, True, False]
