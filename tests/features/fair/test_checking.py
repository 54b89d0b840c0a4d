import re
import subprocess
import sys

import pytest

from bot.platform.storage.files import back_up, restore
from bot.tables.keys import seal_of
from kozel_core.games import GAMES
from tests.support.fair import SCRIPT, checked, figure, figures_in, keys_in
from tests.support.players import button, words
from tests.support.virtual_time import until


async def asked(player, argument=""):
    before = player.in_private()[-1:]
    await player.type_privately(f"/fair {argument}".strip())
    return await until(lambda: (new := player.in_private()[-1]) not in before and new)


async def open_private_chats(party):
    for player in party.players:
        await player.type_privately("/start")


async def past_a_deal(club, party, among=None):
    await party.play_until(lambda: club.ledger.match().results, among)
    await until(lambda: party.is_over or len(club.ledger.records()) > 1)


async def test_a_deal_fits_the_lobbys_seal_and_a_tampered_one_does_not(club):
    await club.open()
    party = club.party()
    await party.gather()
    (seal,), anya = keys_in(party.table.text), party.players[0]
    await open_private_chats(party)
    await anya.click("Начать")
    held = await until(lambda: anya.hand and anya.cards)
    assert "Сыграйте раздачу" in (await asked(anya)).text
    await past_a_deal(club, party)

    answer = await asked(anya)

    figures = figures_in(answer.text)
    assert figure(figures, "seal") == seal
    assert any(figure(figures, "key") in m.text for m in party.messages if "итог" in m.text)
    assert {*held} in [{*hand} for hand in checked(figures)]
    places = re.search(r"по счёту: ([\d, ]+)", answer.text)[1].split(", ")
    assert {figure(figures, "deck").split()[int(n) - 1] for n in places} == {*held}
    assert "владелец бота может заглянуть" in answer.text
    first, second, *_ = figure(figures, "deck").split()
    run = [sys.executable, "-I", "-S", "-c", SCRIPT]
    for text, status in (
        (figures, 0),
        (figures.replace("\n", " \r\n") + "\r\n\r\n", 0),
        (figures.replace(f"deck {first} {second}", f"deck {second} {first}"), 1),
        (figures.replace(f"deck {first} {second}", f"deck {first} {first}"), 1),
        (figures.replace("players ", "players 1"), 1),
        (figures.replace(figure(figures, "key"), seal), 1),
    ):
        done = subprocess.run(run, input=text.encode(), capture_output=True, check=False)  # noqa: ASYNC221
        assert done.returncode == status


async def test_no_key_is_shown_to_anyone_while_its_deal_goes_on(club):
    await club.open()
    party = await club.party().start()
    anya = party.players[0]
    await past_a_deal(club, party)
    await anya.type("/fair")
    brief = await until(lambda: next((m for m in party.messages if button(m, "Проверить")), 0))
    await anya.click("Проверить", brief)
    proof = await until(lambda: next((m for m in anya.in_group() if "deck " in m.text), 0))
    assert (proof.only_for, "deck " in brief.text) == (anya.user, False)
    await asked(anya)
    await anya.forge(f"{party.table_id:x}:fair:2:", anya.in_private()[-1])
    ((key,),) = club.ledger.rows("SELECT key FROM shuffles WHERE deal = 2")
    assert not any(key in str(call.params) for call in club.calls)

    await anya.type("/resign")
    await party.players[2].click("Сдаёмся")
    await until(lambda: key in party.table.text)
    await club.restart()
    for player in party.players:
        await player.click("Реванш", party.table)
    await until(lambda: len(club.ledger.starters()) == 2)

    ((following,),) = club.ledger.rows("SELECT key FROM shuffles ORDER BY match_id DESC LIMIT 1")
    assert seal_of(following) == key
    assert not any(following in str(call.params) for call in club.calls)


async def test_a_players_own_number_goes_into_the_shuffle(club):
    await club.open()
    party = club.party()
    await party.gather()
    vera = party.players[2]
    await open_private_chats(party)
    await vera.type("/fair 48 17")
    await until(lambda: any("Принято: 4817" in m.text for m in vera.in_group()))
    await vera.type(f"/fair {'1' * 21}")
    await until(lambda: any("от 4 до 20 цифр" in m.text for m in vera.in_group()))
    await vera.click("Начать")
    await past_a_deal(club, party)
    assert figure(figures_in((await asked(vera)).text), "players") == "3:4817"


async def test_practice_goes_on_with_the_last_key_shown_until_its_player_is_forgotten(club):
    await club.open()
    alone = await club.alone().start_alone()
    (anya,) = alone.players
    await anya.type("/stop")
    answer = await asked(anya)
    shown = figure(figures_in(answer.text), "key")
    assert "Этот же ключ служит печатью" in answer.text
    await anya.type("/start")
    await anya.click_in_private("Сыграть с компьютером")
    await anya.type("/stop")
    assert figure(figures_in((await asked(anya)).text), "seal") == shown

    await anya.type("/forget")
    await anya.click_in_private("забыть")
    await until(lambda: not club.ledger.rows("SELECT 1 FROM players"))
    for table in ("shuffles", "spare_keys", "luck"):
        assert club.ledger.rows(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("way", ["/start", "/kozel"])
async def test_a_deal_whose_seal_nobody_could_see_is_said_to_prove_nothing(club, way):
    await club.open()
    (anya,) = club.alone().players
    await anya.type(way)
    await anya.click_in_private("Начать" if way == "/kozel" else "Сыграть с компьютером")
    await anya.type("/stop")
    assert ("ничего не доказывает" in (await asked(anya)).text) == (way == "/start")


async def test_a_restored_table_does_not_deal_by_keys_that_have_been_shown(club):
    await club.open()
    party = await club.party().start()
    back_up(club.path, club.folder / "backup")
    await past_a_deal(club, party)
    ((used,),) = club.ledger.rows("SELECT key FROM shuffles WHERE deal = 2")
    await club.stop_bot()
    club.ledger.close()
    restore(club.folder / "backup", club.path)
    await club.start_bot()
    for player in party.players:
        await player.type_privately("/table")
    await past_a_deal(club, party)
    assert club.ledger.rows("SELECT key != ?, is_late FROM shuffles WHERE deal = 2", used) == [
        (1, 1)
    ]


async def test_an_outsider_is_shown_no_deal_of_another_chat(club):
    await club.open()
    party = await club.party().start()
    await past_a_deal(club, party)
    (outsider,) = club.alone(club.telegram.add_user("Даша")).players
    await outsider.type("/fair")
    assert not keys_in(outsider.in_private()[-1].text)
    await outsider.type("/start")
    await outsider.forge(f"{party.table_id:x}:fair:1:", outsider.in_private()[-1])
    assert not any(keys_in(message.text) for message in outsider.in_private())


@pytest.mark.parametrize("said", ["раздача подкручена", "Бот ЖУЛЬНИЧАЕТ!", "this is rigged"])
async def test_a_suspicion_is_answered_with_the_way_to_check(club, said):
    await club.open()
    (anya,) = club.alone().players
    await anya.type(said)
    assert "Подкрутить раздачу я не могу" in words(anya.in_private()[-1])
    await anya.click_in_private("Проверить")
    await until(lambda: "Карты я не выбираю" in anya.in_private()[-1].text)


DEALS_OF_A_GAME = 100


@pytest.mark.parametrize("game", GAMES)
async def test_the_script_verifies_a_hundred_deals_of_each_game_from_what_was_shown(club, game):
    """Most deals are given up at once, which is quick. The first match is played to its end."""
    await club.open(watch=False)
    alone = club.alone()
    (anya,) = alone.players
    verified, compared = set(), 0
    while len(verified) < DEALS_OF_A_GAME:
        await anya.type(f"/kozel {game}")
        (seal,) = keys_in(anya.in_private()[-1].text)
        await anya.click("Начать")
        held = {*anya.cards} if anya.hand else None  # A hand may end its deal as it is dealt.
        await (anya.type("/stop") if verified else alone.play_out())
        answer, deals = await asked(anya), []
        while deals.insert(0, figures_in(answer.text)) or button(answer, "◀"):
            await anya.click("◀", answer)
            await until(lambda answer=answer, deals=deals: deals[0] not in answer.text)
        hands = [{*own[: len(held or ())]} for figures in deals for own in checked(figures)]
        compared += bool(held)
        assert not held or held in hands
        for figures in deals:
            assert (figure(figures, "seal"), bool(checked(figures))) == (seal, True)
            verified.add(seal := figure(figures, "key"))
    assert compared > DEALS_OF_A_GAME / 2
