import re

import pytest

from tests.support.players import button, labels, words
from tests.support.virtual_time import until

REVIEWS = ["🔍 Разбор", "📊 Разбор партии"]


def assert_played_to_the_titles(club, party):
    ((titles,),) = club.ledger.rows("SELECT titles FROM matches WHERE end_reason = 'finished'")
    assert "goats" in titles
    assert "победа" in party.table.text
    assert labels(party.table) == ["🔁 Реванш", "🔀 Смешать команды", "✋ Я следующий", *REVIEWS]
    summaries = [m.text for m in party.messages if "итог" in m.text]
    numbers = [int(re.search(r"Раздача (\d+)", text)[1]) for text in summaries]
    assert numbers == list(range(1, len(club.ledger.records()) + 1))
    assert all("пишется" in text for text in summaries)
    assert club.secrecy.checked > 4 * len(club.ledger.actions()) * 0.8


@pytest.mark.parametrize("club", range(2), indirect=True)
async def test_a_whole_match_with_hands_in_private_chats(club):
    await club.open()
    party = await club.party().start("private")

    await party.play_out()

    assert_played_to_the_titles(club, party)
    assert club.errors() == []
    for player in party.players:
        own_summaries = [m for m in player.in_private() if "итог" in m.text]
        assert len(own_summaries) == len(club.ledger.records())
        assert "козлы" in own_summaries[-1].text
        assert button(own_summaries[-1], "Реванш")


@pytest.mark.parametrize("answer_closes_window", [False, True])
async def test_a_whole_match_with_hands_in_the_group_in_a_forum_topic(club, answer_closes_window):
    await club.open(answer_closes_window=answer_closes_window)
    party = await club.party(forum=True).start("group")

    await party.play_out()

    assert_played_to_the_titles(club, party)
    in_general = [m.text for m in party.chat.messages if m.thread is None]
    assert len(in_general) == 1  # the greeting
    for player in party.players:
        assert player.in_private() == []
        (whisper,) = [m for m in player.in_group() if m.only_for]
        assert "козлы" in whisper.text


async def test_a_rematch_starts_when_each_player_has_confirmed(club):
    await club.open()
    party = await club.party().start()
    await party.play_out()
    result, (anya, boris, vera, gena) = party.table, party.players

    assert "не за этим столом" in (await party.admin.click("Реванш")).text
    for player in (gena, anya, vera):
        await player.click("Реванш")
    assert "уже за реванш" in (await anya.click("Реванш")).text
    assert "Ещё ждём: Борис" in result.text

    await boris.click("Реванш", boris.in_private()[-1])

    assert "слепая раздача" in party.table.text
    assert "Аня и Вера 0" in words(party.table)
    assert ("козлы" in result.text, labels(result)) == (True, REVIEWS)
    assert club.ledger.records()[-1].startswith("deal 1\ndealer 1\n")
    await party.move()


async def test_one_person_plays_in_several_chats_and_topics_at_once(club):
    await club.open()
    first = club.party(forum=True)
    users = [player.user for player in (first.admin, *first.players)]
    parties = [first, club.next_topic(first), club.party(users=users, title="Работа")]
    for party in parties:
        await party.start()

    for _ in range(3):
        for party in parties:
            await party.move()

    assert [len(record.splitlines()) for record in club.ledger.records()] == [6, 6, 6]
    assert "Дача" in parties[0].players[0].hand.text
    assert "Работа" in parties[2].players[0].hand.text


async def test_a_restart_resumes_every_table_and_redraws_nothing_that_is_current(club):
    await club.open()
    private, grouped, lobby = club.party(), club.party(), club.party()
    await private.start("private")
    await grouped.start("group")
    await lobby.gather()
    for party in (private, grouped):
        await party.play_until(lambda party=party: "раздача 2" in party.table.text)
    await private.on_turn()

    await club.stop_bot()
    calls_before = len(club.calls)
    await club.start_bot()

    assert [c for c in club.calls[calls_before:] if "chat_id" in c.params] == []
    await lobby.players[0].click("Начать")
    await until(lambda: "слепая" in lobby.table.text)
    await private.play_out()
    await grouped.play_out()
