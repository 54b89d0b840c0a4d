"""What the real Telegram does, or may do, that a kinder stand-in would let pass."""

import asyncio
import re

import aiosqlite
import pytest

from bot.platform.storage import receipts
from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.telegram import Glitch
from tests.support.openings import under_a_post
from tests.support.pace import play_deals
from tests.support.players import button
from tests.support.scenes import another_bot_posts, blind_deal, quick_match, replies
from tests.support.virtual_time import now, until

either_answer = pytest.mark.parametrize("one_answer", [True, False])
either_length = pytest.mark.parametrize("longest", [1024, 4096])


async def read_to_the_end(player, command):
    """Every part of the reply, tapping for more while there is any."""
    before = len(replies(player))
    await player.type(command)
    while more := button(replies(player)[-1], "Дальше") or button(replies(player)[-1], "Картинкой"):
        assert len(replies(player)) - before < 5
        await player.press(replies(player)[-1], more)
        await player.party.settle()
    return replies(player)[before:]


def words(messages):
    return " ".join(message.text for message in messages).split()


@either_answer
@either_length
async def test_a_reply_to_an_ephemeral_command_is_whole_and_private(club, one_answer, longest):
    await club.open(one_answer_a_command=one_answer, longest_ephemeral_send=longest)
    party = await quick_match(club, club.party(forum=True))
    anya = party.players[0]
    commands = ("/rules", "/rules bura", "/me", "/history", "/help", "/forget", "/language")
    in_public = [await read_to_the_end(anya, command) for command in commands]
    club.switches.ephemeral_commands_after, club.switches.ephemeral_thread_ids = 0, True
    seen_by_all = party.messages

    for command, expected in zip(commands, in_public, strict=True):
        whispered = await read_to_the_end(anya, command)

        assert {message.only_for for message in whispered} == {anya.user}
        assert words(whispered) == words(expected)
        assert [m.photo for m in whispered if m.photo] == [m.photo for m in expected if m.photo]
    assert party.messages == seen_by_all
    assert len(club.errors()) <= 3  # it learns what is refused
    assert max(len(message.text) for reply in in_public for message in reply) > 1024


async def test_the_rest_of_a_reply_is_for_its_asker_alone(club):
    await club.open(ephemeral_commands_after=0)
    party = club.party()
    anya, boris, *_ = party.players
    await anya.type("/rules")
    more = button(replies(anya)[-1], "Дальше")["callback_data"]
    assert "не работает" in (await boris.forge(more, party.messages[0])).text


async def test_a_reply_that_the_group_will_not_take_comes_in_private(club):
    await club.open(ephemeral_commands_after=0)
    party = club.party()
    anya = party.players[0]
    await anya.type_privately("/start")
    party.chat.write_refusal = bad_request("CHAT_RESTRICTED")
    await anya.type("/history")
    assert "Последние партии" in anya.in_private()[-1].text


@pytest.mark.parametrize("edits_count", [False, True])
async def test_what_a_group_is_told_to_do_works_after_another_bot_has_posted(club, edits_count):
    await club.open(edits_count_as_posts=edits_count)
    party = club.party()
    anya = party.players[0]
    (greeting,) = await until(lambda: party.messages)
    another_bot_posts(party.chat)
    await anya.type("/kozel")
    assert party.table is None

    await anya.click("Собрать стол", greeting)
    assert "🔴 Аня" in party.table.text
    await anya.type("/stop")
    another_bot_posts(party.chat)
    await anya.type(re.search(r"/\S+", party.messages[-1].text)[0])
    assert button(party.messages[-1], "Сесть")


async def test_private_help_addresses_the_command_for_the_group_and_no_other(club):
    await club.open()
    anya = club.party().players[0]
    await anya.type_privately("/help")
    assert re.findall(r"/\w+@\w+", anya.in_private()[-1].text) == ["/kozel@kozel_sandbox_bot"]


@pytest.mark.parametrize(
    "refusal",
    [
        bad_request("have no write access to the chat"),
        bad_request("CHAT_RESTRICTED"),
        bad_request("A_REFUSAL_OF_NEXT_YEAR"),
        forbidden("A_REFUSAL_OF_NEXT_YEAR"),
    ],
    ids=str,
)
async def test_any_refusal_to_write_pauses_the_table(club, refusal):
    await club.open()
    party = await blind_deal(club)
    anya = party.players[0]
    party.chat.write_refusal = refusal
    await party.play("Ad")
    await asyncio.sleep(5)
    since = now()
    await asyncio.sleep(600)
    assert ("на паузе" in anya.hand.text, club.calls_in(party.chat, since)) == (True, [])
    assert club.ledger.actions() == ["2 play Ad"]

    party.chat.write_refusal = None
    await anya.click("Продолжить", anya.hand)
    await party.play("Kd")
    assert "Гена — К♦️" in party.table.text


async def test_a_hand_that_a_private_chat_refuses_is_offered_in_the_group(club):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    gena.private.write_refusal = bad_request("A_REFUSAL_OF_NEXT_YEAR")
    await party.play("Ad")
    await asyncio.sleep(21)
    assert party.messages[-1].content.mentions == {gena.user.id}


@pytest.mark.parametrize("hands", ["private", "group"])
async def test_an_eager_company_meets_no_429_under_five_calls_in_five_seconds(club, hands):
    await club.open(real_limits=True, deletions_count=True)
    party = club.party()
    await party.start(hands, options=["Спас", "Яйца"])
    for command in ("/table", "/rules", "/score", "/help", "/history"):
        await party.admin.type(command)
    await play_deals(club, party, deals=1, think_seconds=1)
    await party.admin.type("/stop")
    await asyncio.sleep(90)

    counted = [c.at for c in club.calls_in(party.chat) if c.message and not c.message.only_for]
    assert min(later - at for at, later in zip(counted, counted[5:], strict=False)) >= 5
    assert club.errors(429) == []


async def hanging_admin_check(club):
    party = await blind_deal(club)
    club.telegram.glitch = lambda call: Glitch.HANG if call.method == "getChatMember" else None
    await party.admin.type("/stop")
    return party


async def test_a_slow_handler_holds_up_no_other_chat(club):
    await club.open()
    others = await blind_deal(club)
    party = await hanging_admin_check(club)
    started = now()

    await others.play("Ad Kd Kc 6d Ah Th")

    assert now() - started < 1
    await until(lambda: "не успел ответить" in party.messages[-1].text, 2.5)
    await until(lambda: not club.ledger.rows("SELECT * FROM parked_updates"))


async def test_a_slow_handler_keeps_the_next_updates_at_telegram_only_for_a_moment(club):
    await club.open()
    others, party = await blind_deal(club), await blind_deal(club)
    on_turn = await others.on_turn()
    club.telegram.glitch = lambda call: Glitch.HANG if call.method == "getChatMember" else None
    party.admin.say(party.chat, "/stop")
    await asyncio.sleep(0.005)
    tapped_at, answered_at = now(), []
    club.telegram.watchers.append(
        lambda call: call.method == "answerCallbackQuery" and answered_at.append(now())
    )

    await on_turn.click("Ad")

    assert 0 < answered_at[0] - tapped_at < 0.05


async def test_a_move_that_waits_only_for_a_slow_disk_is_not_parked(club, monkeypatch):
    commit, park, parked = aiosqlite.Connection.commit, receipts.park, []

    async def commit_slowly(connection):
        await asyncio.sleep(0.03)
        await commit(connection)

    await club.open()
    party = await blind_deal(club)
    monkeypatch.setattr(aiosqlite.Connection, "commit", commit_slowly)
    await party.play("Ad")
    monkeypatch.setattr(receipts, "park", lambda *what: parked.append(what) or park(*what))

    await party.play("Kd Kc 6d Ah Th")

    assert parked == []


async def test_a_parked_update_that_changed_nothing_is_stored_as_done_at_once(club):
    await club.open()
    party = await hanging_admin_check(club)
    await until(lambda: club.ledger.rows("SELECT * FROM parked_updates"))
    ((receipt,),) = club.ledger.rows("SELECT receipt FROM parked_updates")

    await until(lambda: "не успел ответить" in party.messages[-1].text, 2.5)
    await asyncio.sleep(0.05)

    assert club.ledger.rows("SELECT 1 FROM receipts WHERE receipt = ?", receipt)


async def test_an_update_confirmed_while_its_handler_waited_survives_a_crash(club):
    await club.open()
    await hanging_admin_check(club)
    await club.confirmed()
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await club.crash()
    assert club.ledger.end_reasons() == [None]

    club.telegram.glitch = lambda call: None
    await club.start_bot()

    await until(lambda: club.ledger.end_reasons() == ["stopped"])
    await until(lambda: not club.ledger.rows("SELECT * FROM parked_updates"))


@pytest.mark.parametrize("hands", ["private", "group"])
async def test_a_table_opened_in_a_posts_comments_stays_there(club, hands):
    await club.open()
    group = club.party()
    await club.settle()
    party = await blind_deal(club, hands, party=under_a_post(club, group))
    await club.restart()

    await party.play("Ad")
    await asyncio.sleep(21)
    await party.admin.type("/table")
    await party.admin.type("/score")

    assert "Вера — Т♦️" in party.table.text
    assert len(group.messages) == 1  # the greeting
    await party.play("Kd")


async def test_a_command_in_reply_to_a_comment_is_answered_under_the_post(club):
    await club.open()
    party = under_a_post(club, club.party())
    anya, boris, *_ = party.players
    await anya.type("/kozel", reply_to=boris.say(party.chat, "сыграем?", party.thread))
    assert "собираем стол" in party.table.text


async def test_a_reply_to_a_reply_in_an_ordinary_group_opens_the_groups_table(club):
    await club.open()
    party = club.party()
    anya, boris, *_ = party.players
    first = anya.say(party.chat, "привет")
    anya.say(party.chat, "/kozel", first.id, reply_to=boris.say(party.chat, "и тебе", first.id))
    await club.settle()
    assert party.table.thread is None


async def test_a_table_whose_post_is_deleted_goes_on_in_the_main_stream(club):
    await club.open()
    party = await blind_deal(club, party=under_a_post(club, club.party()))
    party.chat.messages.clear()
    await party.players[2].click("Ad", party.players[2].in_private()[-1])
    party.thread = None
    assert (club.ledger.end_reasons(), "Т♦" in party.table.text) == ([None], True)


async def test_an_onlookers_hidden_command_is_answered_in_the_topic_of_the_only_table(club):
    await club.open(ephemeral_commands_after=0)
    party = await blind_deal(club, party=club.party(forum=True))
    await party.admin.type("/history")
    assert replies(party.admin)[-1].only_for is party.admin.user


@pytest.mark.parametrize("delay", [0, 2])
async def test_an_upgraded_group_is_not_greeted(club, delay):
    await club.open()
    party = club.party(basic=True)
    await until(lambda: party.messages)
    old, party.chat = party.chat, party.admin.upgrade(party.chat, announced=False)
    await asyncio.sleep(delay)
    party.admin.announce_upgrade(old)
    await asyncio.sleep(60)
    assert party.messages == []


async def test_a_group_is_greeted_once_even_if_no_service_message_comes(club):
    await club.open(run_bot=False)
    silent, usual = club.party(), club.party()
    del club.telegram.updates.unconfirmed[1]
    await club.start_bot()
    await asyncio.sleep(60)
    assert (len(silent.messages), len(usual.messages)) == (1, 1)


async def test_an_old_server_still_tells_who_is_an_admin_and_that_the_bot_is_muted(club):
    await club.open(old_server=True)
    party = await blind_deal(club)
    party.admin.set_bot_status(party.chat, "restricted")
    await until(lambda: "на паузе" in party.players[0].hand.text)
    party.admin.set_bot_status(party.chat, "administrator")
    party.chat.statuses[party.admin.user.id] = "administrator"
    await party.admin.type("/stop")
    assert club.ledger.end_reasons() == ["stopped"]


async def test_a_command_in_reply_to_a_message_of_an_unknown_shape_is_obeyed(club):
    await club.open()
    party = club.party()
    anya = party.players[0]
    anya.say(party.chat, "/kozel", reply_to=anya.say(party.chat, "опрос"))
    club.telegram.updates.unconfirmed[-1].update["message"]["reply_to_message"]["poll"] = {}
    await until(lambda: party.table)


async def test_a_tap_under_formatting_of_an_unknown_shape_is_obeyed(club):
    await club.open()
    party = club.party()
    anya, borya = party.players[:2]
    await anya.type("/kozel")
    borya.tap(party.table, button(party.table, "Сесть")["callback_data"])
    tapped = club.telegram.updates.unconfirmed[-1].update["callback_query"]["message"]
    tapped["entities"] = [{"type": "text_mention", "offset": 0, "length": 1, "user": {}}]
    await until(lambda: borya.user.first_name in party.table.text)
