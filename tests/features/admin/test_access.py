"""/ban, /unban and ALLOWED_CHATS."""

import asyncio

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.operators import asked, heard, with_operator
from tests.support.players import button
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until

SHUT_OUT, PRIVATE_BOT = "закрыл вам доступ", "закрытый бот"
TURNED_OFF = "Владелец бота отключил его в этой группе."


async def test_a_banned_players_match_goes_on_and_they_stay_out_until_unbanned(club):
    operator = await with_operator(club)
    party = await club.party().start()
    anya, boris, *others = party.players
    old_hand = boris.hand.buttons[0]["callback_data"]

    assert "Борис" in await asked(operator, f"/ban {boris.user.id}")
    assert SHUT_OUT in heard(boris)[-1]
    await club.restart()

    assert SHUT_OUT in (await boris.forge(old_hand)).text
    assert SHUT_OUT in (await boris.click("Сесть вместо")).text
    await party.play_out([anya, *others])
    assert club.ledger.end_reasons() == ["finished"]
    assert SHUT_OUT in await asked(boris, "/kozel")

    assert "снова открыт" in await asked(operator, f"/unban {boris.user.id}")
    await club.restart()
    await club.alone(boris.user).start_alone()


async def test_a_ban_takes_someone_from_lobbies_queues_cups_and_practice(club):
    operator = await with_operator(club)
    lobby, queue, cup = club.party(), await club.party().start(), club.party()
    pest = lobby.players[0]
    await pest.type("/kozel")
    await lobby.players[1].click("Сесть")
    await club.alone(pest.user).start_alone()
    for chat in (queue.chat, cup.chat):
        chat.members.add(pest.user.id)
    await pest.press(queue.table, button(queue.table, "Я следующий"))
    await cup.admin.type("/cup")
    await pest.press(cup.messages[-1], button(cup.messages[-1], "Участвую"))
    await club.settle()

    def naming_them():
        sql = "SELECT state FROM live_tables UNION ALL SELECT state FROM live_cups"
        states = [state.replace(" ", "") for (state,) in club.ledger.rows(sql)]
        return sum(f'"player":{pest.user.id}' in state for state in states)

    assert naming_them() == 4
    await operator.type_privately(f"/ban {pest.user.id}")
    await asyncio.sleep(2)

    assert naming_them() == 0
    assert "Борис" in lobby.table.text
    assert club.ledger.end_reasons() == [None, "stopped"]


@pytest.mark.parametrize("has_entered", [False, True])
@pytest.mark.parametrize("how", ["banned", "left", "forgotten"])
async def test_an_entry_list_whose_host_is_gone_is_anyones_to_start(club, how, has_entered):
    operator = await with_operator(club)
    friends = await Friends(club, 5).greet_the_bot()
    _, host, *others = friends
    await host.type("/cup bura")
    for person in [host] * has_entered + others:
        await person.click("Участвую")
    assert "кто объявил кубок" in (await others[0].click("Начать")).text

    if how == "banned":
        await operator.type_privately(f"/ban {host.user.id}")
    elif how == "left":
        host.leave(friends.chat)
    else:
        await host.type_privately("/forget")
        question = host.in_private()[-1]
        await host.press(question, question.buttons[0])
    await club.settle()
    await club.restart()

    await others[0].click("На ход", about="может любой")
    await others[0].click("Начать")
    await until(lambda: sum(bool(person.call()) for person in others) == 2, 120)


async def test_a_former_operator_loses_the_menu_at_the_first_start_that_can_take_it(club):
    operator = await with_operator(club)

    def has_the_menu():
        menu = club.telegram.menu(operator.private, operator.user)
        return "ban" in [entry["command"] for entry in menu]

    await club.restart()
    await skip(90 * 24 * 3600)
    assert has_the_menu()
    del club.settings["operator_ids"]
    club.telegram.glitch = lambda c: Glitch.NETWORK_DOWN if "Commands" in c.method else None
    await club.restart()
    await skip(3600)
    club.telegram.glitch = lambda call: None
    await club.restart()
    assert not has_the_menu()

    club.calls.clear()
    await club.restart()
    assert "deleteMyCommands" not in [call.method for call in club.calls]
    club.settings["operator_ids"] = str(operator.user.id)
    await club.restart()
    assert has_the_menu()


async def test_the_banned_are_told_once_an_hour_and_may_still_be_forgotten(club):
    operator = await with_operator(club)
    party = club.party()
    await party.gather()
    anya = party.players[0]
    await operator.type_privately(f"/ban {anya.user.id}")
    in_group = len(party.messages)

    for text in ("/start", "/kozel", "привет", "/forget@another_bot"):
        await anya.type_privately(text)
    await anya.type("/score")
    anya.say(party.chat, "/help")
    photo = club.telegram.updates.unconfirmed[-1].update["message"]
    photo["caption"], photo["caption_entities"] = photo.pop("text"), photo.pop("entities")
    await club.settle()
    assert (len(heard(anya)), len(party.messages)) == (1, in_group)

    await anya.type_privately("/forget")
    question = anya.in_private()[-1]
    await anya.press(question, question.buttons[0])
    assert club.ledger.rows("SELECT * FROM players WHERE id = ?", anya.user.id) == []
    await skip(3600)
    assert SHUT_OUT in await asked(anya, "/kozel")


async def test_a_banned_group_loses_its_tables_and_cups_and_no_other_does(club):
    operator = await with_operator(club)
    banned, other = await club.party(basic=True).start(), await club.party().start()
    await banned.admin.type("/cup")

    assert "Дача" in await asked(operator, f"/ban −{-banned.chat.id}")
    assert "остановлена" in "".join(message.text for message in banned.messages)
    banned.chat = banned.admin.upgrade(banned.chat)
    for told in (1, 2):
        await asyncio.sleep(10)
        for command in ("/kozel", "/cup"):
            await banned.players[0].type(command)
        assert [message.text for message in banned.messages] == [TURNED_OFF] * told
        await club.restart()

    await other.move()
    assert club.ledger.end_reasons() == ["stopped", None]
    assert club.ledger.rows("SELECT * FROM live_cups") == []
    assert str(banned.chat.id) in await asked(operator, "/ban")
    await operator.type_privately(f"/unban {banned.chat.id}")
    await banned.gather()


async def test_what_a_banned_admin_does_to_a_group_is_still_heard(club):
    operator = await with_operator(club)
    party = await club.party().start()
    await operator.type_privately(f"/ban {party.admin.user.id}")
    party.admin.set_bot_status(party.chat, "kicked")
    await until(lambda: club.ledger.end_reasons() == ["chat-gone"])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/ban @anya", "а не @имя"),
        ("/ban 1 2", "Нужен один номер"),
        ("/ban 0", "Нужен один номер"),
        (f"/ban {2**56}", "Нужен один номер"),
        ("/ban {operator}", "Это оператор"),
        ("/ban {group_without_its_minus}", "Проверьте минус"),
        ("/stats {group_without_its_minus}", "Проверьте минус"),
        ("/unban 77", "и так открыт"),
    ],
)
async def test_a_ban_that_makes_no_sense_says_why_and_bans_nobody(club, typed, answer):
    operator, party = await with_operator(club), club.party()
    await party.gather()
    typed = typed.format(operator=operator.user.id, group_without_its_minus=-party.chat.id)
    assert answer in await asked(operator, typed)
    assert club.ledger.rows("SELECT * FROM bans") == []


async def test_an_id_that_is_not_known_is_banned_with_a_warning(club):
    operator = await with_operator(club)
    assert "нет ли опечатки" in await asked(operator, "/ban 77")
    assert "уже закрыт" in await asked(operator, "/ban 77")


@pytest.mark.parametrize("command", ["stats", "ban {}", "unban {}", "announce Эй", "selftest"])
async def test_to_anyone_else_there_is_no_such_command(club, command, caplog):
    operator, party = await with_operator(club), club.party()
    await party.gather()
    anya, boris, *_ = party.players
    await operator.type_privately(f"/ban {boris.user.id}")
    typed, in_group = f"/{command.format(boris.user.id)}", len(party.messages)

    assert await asked(anya, typed) == await asked(anya, "/nonsense")
    await party.admin.type(typed)
    await party.admin.type(typed, anonymously=True)

    assert len(party.messages) == in_group
    assert club.ledger.rows("SELECT id FROM bans") == [(boris.user.id,)]
    assert f"user {anya.user.id} sent /" in caplog.text
    menus = (club.telegram.menu(own.private, own.user) for own in (operator, anya))
    assert [any(c["command"] == "ban" for c in menu) for menu in menus] == [True, False]


async def test_an_operators_command_in_a_group_or_forwarded_does_nothing(club):
    operator = await with_operator(club)
    party = club.party(users=[operator.user, club.telegram.add_user("Аня")])
    await club.settle()
    greeted = len(party.messages)
    await party.admin.type("/ban 77")
    assert (len(party.messages), "в личке" in heard(operator)[-1]) == (greeted, True)

    operator.say(operator.private, "/ban 77")
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Аня"}
    club.telegram.updates.unconfirmed[-1].update["message"]["forward_origin"] = origin
    await club.settle()
    assert club.ledger.rows("SELECT * FROM bans") == []


async def own_group(club, **kind):
    await club.open(run_bot=False)
    party = club.party(**kind)
    club.settings["allowed_chats"] = str(party.chat.id)
    await club.start_bot()
    return party


async def test_another_group_is_told_its_id_once_and_gets_no_table(club):
    ours = await own_group(club)
    theirs = club.party()
    await asyncio.sleep(10)
    for command in ("/kozel", "/cup", "/help"):
        await theirs.players[0].type(command)

    (said,) = theirs.messages
    assert PRIVATE_BOT in said.text
    assert str(theirs.chat.id) in said.text
    assert PRIVATE_BOT in (await theirs.players[0].forge("0:open:0:", said)).text
    assert club.ledger.rows("SELECT * FROM live_tables") == []
    await (await ours.start()).move()


async def test_members_may_practise_and_invite_and_their_guests_may_only_sit(club):
    ours = await own_group(club)
    member, (stranger,) = ours.players[0], club.alone().players
    for command in ("/start", "/kozel", "/invite"):
        assert PRIVATE_BOT in await asked(stranger, command)

    await club.alone(member.user).start_alone()
    invitation = await asked(member, "/invite")
    await stranger.type_privately(f"/start {invitation.partition('?start=')[2].split()[0]}")
    assert f"{stranger.user.id}" in club.ledger.rows("SELECT state FROM live_tables")[-1][0]


async def test_a_person_named_in_allowed_chats_needs_no_group(club):
    await club.open(run_bot=False)
    friends = Friends(club, 1, group=False)
    club.settings["allowed_chats"] = f"-77, {friends[0].user.id}"
    await club.start_bot()
    await club.alone(friends[0].user).start_alone()


async def test_an_allowed_group_stays_so_as_a_supergroup(club):
    ours = await own_group(club, basic=True)
    await club.settle()
    ours.chat = ours.admin.upgrade(ours.chat)
    await asyncio.sleep(10)
    assert ours.messages == []
    await club.restart()
    await ours.gather()


async def test_a_match_in_a_group_that_is_no_longer_allowed_ends_but_has_no_rematch(club):
    await club.open(settings={"pause_seconds": 0})
    party = await club.party().start()
    club.settings["allowed_chats"] = "-77"
    await club.restart()

    assert PRIVATE_BOT in (await party.admin.click("Я следующий")).text
    await party.play_out()
    answers = [await player.click("Реванш") for player in party.players]

    assert PRIVATE_BOT in answers[-1].text
    assert club.ledger.end_reasons() == ["finished"]


async def test_a_strangers_practice_ends_with_its_match_once_the_bot_is_private(club):
    await club.open(settings={"pause_seconds": 0})
    practice = await club.alone().start_alone()
    club.settings["allowed_chats"] = "-77"
    await club.restart()
    await practice.players[0].type("/resign")
    assert PRIVATE_BOT in (await practice.players[0].click("Реванш")).text


@pytest.mark.parametrize("ban_comes_first", [True, False])
async def test_someone_who_sits_down_as_they_are_banned_is_not_left_seated(club, ban_comes_first):
    operator, party = await with_operator(club), club.party()
    anya, boris, *_ = party.players
    await anya.type("/kozel")
    deeds = [
        lambda: operator.say(operator.private, f"/ban {boris.user.id}"),
        lambda: boris.tap(party.table, button(party.table, "Сесть")["callback_data"]),
    ]
    for deed in deeds if ban_comes_first else reversed(deeds):
        deed()
    await asyncio.sleep(1)
    assert "Борис" not in party.table.text


async def test_a_groups_id_from_before_its_upgrade_bans_and_unbans_it(club):
    operator, party = await with_operator(club), club.party(basic=True)
    old_id, party.chat = party.chat.id, party.admin.upgrade(party.chat)
    await club.settle()
    await operator.type_privately(f"/ban {old_id}")
    await party.players[0].type("/kozel")
    assert party.messages[-1].text == TURNED_OFF

    await operator.type_privately(f"/unban {old_id}")
    await club.restart()
    await party.gather()


async def test_an_operator_is_always_told_why_their_group_is_refused(club):
    operator = await with_operator(club, settings={"allowed_chats": "-77"})
    party = club.party(users=[operator.user, operator.user])
    await club.settle()
    await party.admin.type("/kozel")
    assert [str(party.chat.id) in message.text for message in party.messages] == [True, True]
