"""«Отойду на минуту»."""

import asyncio

from tests.support.players import button, choices
from tests.support.regulars import Friends
from tests.support.virtual_time import now, until


async def at_a_public_table(club):
    """Return four people with 30 seconds a move, and the one of them who is on turn."""
    await club.open(settings={"pause_seconds": 0.2})
    people = Friends(club, 4, group=False)
    for person in people:
        await person.type_privately("/play")
    return people, await until(
        lambda: next((p for p in people if p.hand and choices(p.hand)), None)
    )


async def seconds_until_a_move(club):
    began, moves = now(), len(club.ledger.actions())
    await until(lambda: len(club.ledger.actions()) > moves, 400, step=0.5)
    return now() - began


async def test_it_holds_the_clock_for_a_minute_even_after_a_nudge_and_tells_the_others(club):
    people, player = await at_a_public_table(club)
    await asyncio.sleep(25)
    assert "ещё 2 раза" in (await player.click("Отойду")).text
    assert "уже ждут" in (await player.click("Отойду")).text
    assert all(f"☕ {player.name}" in p.hand.text for p in people if p is not player)
    assert 62 < await seconds_until_a_move(club) < 68
    await asyncio.sleep(5)
    assert not any("☕" in person.hand.text for person in people)


async def test_taken_before_ones_turn_it_holds_only_what_is_left_of_the_minute(club):
    people, player = await at_a_public_table(club)
    for person in people:
        if person is not player:
            await person.click("Отойду")
    await asyncio.sleep(20)
    await player.click(choices(player.hand)[0]["text"], "Ваш")
    assert 66 < await seconds_until_a_move(club) < 73


async def test_there_are_three_a_match_and_a_kill_gives_none_back(club):
    _, player = await at_a_public_table(club)
    rows = len(player.hand.content.keyboard)
    for _ in range(3):
        assert "лишнюю минуту" in (await player.click("Отойду")).text
        await asyncio.sleep(61)
    await club.kill_and_restart()
    await asyncio.sleep(5)
    assert (button(player.hand, "Отойду"), len(player.hand.content.keyboard)) == (None, rows)


async def test_a_company_has_it_and_a_group_does_not(club):
    await club.open()
    friends = await Friends(club, 6).greet_the_bot()
    await friends.fill_a_table(friends[2:], 1)
    await friends[1].follow(await friends.invite("/invite бура"))
    await friends[0].click("Начать", "собираем стол")
    assert [bool(button(person.hand, "Отойду")) for person in friends[1:3]] == [True, False]
