"""Table talk."""

import asyncio

from tests.support.buttons import ButtonData, Code
from tests.support.players import button, words
from tests.support.regulars import Friends
from tests.support.scenes import QUICK_CATCH, blind_deal, second_deal
from tests.support.virtual_time import now, until


async def remark(player, phrase):
    await player.click("💬")
    return await player.click(phrase)


async def test_a_remark_shows_in_the_tables_own_screens_and_posts_nothing(club):
    await club.open()
    party = await second_deal(club)
    anya, *others = party.players
    since = now()
    await remark(anya, "Красиво!")
    for screen in (party.table, *(player.hand for player in others)):
        await until(lambda screen=screen: "💬 Аня: Красиво!" in words(screen))
    assert [c.method for c in club.calls if c.at >= since and c.method.startswith("send")] == []
    for _ in range(8):
        await party.move()
    assert "Красиво" not in others[0].hand.text


async def test_in_the_blind_deal_nobody_gets_so_much_as_an_edit_until_it_ends(club):
    await club.open()
    club.stack(*QUICK_CATCH)
    party = await club.party().start()
    anya, *others = party.players
    await asyncio.sleep(5)
    since = now()
    assert "после раздачи" in (await remark(anya, "Ну ты козёл")).text
    await asyncio.sleep(5)
    chats = [party.chat, *(player.private for player in others)]
    assert [call for chat in chats for call in club.calls_in(chat, since)] == []
    await club.kill_and_restart()
    await party.play("Ad 6c Qc")
    for player in others:
        await until(lambda p=player: any("Аня: Ну ты козёл" in words(m) for m in p.in_private()))


async def test_muting_cannot_serve_as_a_signal_in_the_blind_deal(club):
    await club.open()
    party = await blind_deal(club)
    await asyncio.sleep(5)
    since = now()
    await remark(party.players[0], "Не показывать реплики")
    await asyncio.sleep(5)
    chats = [party.chat, *(player.private for player in party.players[1:])]
    assert [call for chat in chats for call in club.calls_in(chat, since)] == []


async def test_remarks_are_limited_in_rate_and_in_number(club):
    await club.open()
    anya = (await blind_deal(club, options=["На ход"] * 2)).players[0]
    for _ in range(4):
        assert "услышат" in (await remark(anya, "Бывает")).text
        again = await anya.forge(
            ButtonData(anya.party.table_id, Code.REMARK, 0, "oops").pack(), anya.hand
        )
        assert "Не так часто" in again.text
        await asyncio.sleep(15)
    await anya.click("💬")
    assert "хватит разговоров" in (await anya.tap_withheld(Code.REMARK, 0, "oops", anya.hand)).text


async def test_one_who_has_muted_them_sees_none_and_the_others_still_do(club):
    await club.open()
    party = await second_deal(club)
    anya, boris, vera, _ = party.players
    await remark(boris, "Не показывать реплики")
    await remark(anya, "Везёт же!")
    await until(lambda: "Везёт же" in vera.hand.text)
    assert "Везёт же" not in boris.hand.text + party.table.text
    await remark(boris, "Показывать реплики")
    assert "Везёт же" in boris.hand.text


async def test_a_company_says_thanks_after_the_match_and_practice_has_no_talk(club):
    await club.open()
    friends = Friends(club, 2, group=False)
    await friends[1].follow(await friends.invite("/invite bura"))
    await friends[0].click("Начать")
    await friends.play_until(lambda: friends[0].newest("Реванш"))
    await remark(friends[0], "Спасибо за игру")
    await until(lambda: friends[1].newest("Реванш", "Аня: Спасибо за игру"))
    alone = await club.alone().start_alone()
    assert not button(alone.players[0].hand, "💬")
