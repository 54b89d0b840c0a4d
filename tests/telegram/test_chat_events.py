"""Links that add the bot, posts, private topics, departures, missed upgrades and descriptions."""

import asyncio
from unittest.mock import patch

import pytest

from bot.sandbox.phone import Phone
from bot.sandbox.telegram import Glitch
from bot.tables.reports import MemberGone
from bot.telegram.recovery import ChatRecovery
from bot.ui.wording.texts import Texts
from tests.support.openings import under_a_post
from tests.support.players import Party, button
from tests.support.scenes import blind_deal, quick_match, replies
from tests.support.virtual_time import skip, until

DAY = 24 * 3600


@pytest.mark.parametrize("command_first", [False, True])
@pytest.mark.parametrize("basic", [False, True])
async def test_the_link_that_adds_the_bot_greets_the_group_once(club, command_first, basic):
    await club.open(real_limits=True, round_trip=0.1)
    (anya,) = club.alone().players
    await anya.type("/start")
    (welcome,) = await until(lambda: replies(anya))
    link = button(welcome, "Добавить в группу")["url"]
    group = club.telegram.add_group("Дача", [anya.user], basic=basic)
    push, delays = club.telegram.updates.push, iter(range(3))

    def one_by_one(*update):
        asyncio.get_running_loop().call_later(next(delays), push, *update)

    with patch.object(club.telegram.updates, "push", one_by_one):
        anya.add_bot_by_link(group, link, command_first=command_first)
    await asyncio.sleep(40)
    assert len(replies(anya, group)) == 1

    anya.say(group, "/start")  # whoever asks is still answered
    await until(lambda: len(replies(anya, group)) == 2)


async def test_the_link_greets_a_group_that_has_long_had_the_bot(club):
    await club.open()
    party = club.party()
    await asyncio.sleep(120)
    party.admin.add_bot_by_link(party.chat, "https://t.me/kozel_sandbox_bot?startgroup=kozel")
    await club.settle()
    assert len(party.messages) == 2


async def test_hands_and_rules_are_shown_in_the_group_after_the_post_is_deleted(club):
    await club.open()
    party = await blind_deal(club, None, party=under_a_post(club, club.party()))
    vera, table = party.players[2], party.table
    party.chat.messages.remove(party.chat.find(party.thread))

    assert (await vera.click("Мои карты", table)).url is None
    (hand,) = (message for message in vera.sees(party.chat) if message.only_for)
    await vera.click("Ad", hand)
    await vera.click("⋯", table)
    await vera.click("Правила", table)

    assert club.ledger.actions() == ["2 play Ad"]
    assert sum(bool(message.only_for) for message in vera.sees(party.chat)) > 1


async def test_an_ephemeral_command_under_a_post_is_answered_there_about_its_table(club):
    await club.open(ephemeral_commands_after=0, ephemeral_thread_ids=True)
    party = under_a_post(club, club.party())
    await party.players[0].type("/bura")
    await party.admin.type("/rules")
    answer = replies(party.admin)[-1]
    assert (answer.only_for, "Бура" in answer.text) == (party.admin.user, True)
    assert [call for call in club.errors() if "thread" in call.error.description] == []


async def in_a_private_topic(club):
    await club.open(private_topics=True)
    (anya,) = club.alone().players
    anya.private.bot_status = "member"
    return Party(club, anya.private, anya.open_topic(anya.private), [anya.user, anya.user])


def said_to(player):
    return replies(player, player.private)


async def test_a_practice_game_begun_in_a_private_topic_stays_in_it(club):
    alone = await in_a_private_topic(club)
    (anya,) = alone.players
    await club.settle()
    assert said_to(anya) == []  # opening a topic asks for nothing
    await alone.start_alone()
    await until(lambda: anya.choices)
    await until(lambda: "Ваш " in said_to(anya)[-1].text, 60)
    await anya.type("как ходить?")
    assert {call.message.thread for call in club.calls if call.message} == {alone.thread}


async def test_a_person_has_one_practice_game_and_it_follows_them_to_another_topic(club):
    alone = await (await in_a_private_topic(club)).start_alone()
    (anya,) = alone.players
    other = anya.open_topic(anya.private)
    anya.say(anya.private, "/kozel", other)
    await club.settle()
    assert len(club.ledger.rows("SELECT * FROM live_tables")) == 1
    assert anya.hand.thread == other


async def test_a_groups_hand_comes_to_the_private_topic_that_asked_for_it(club):
    await club.open(private_topics=True)
    party = await blind_deal(club, None)
    vera = party.players[2]
    topic = vera.open_topic(vera.private)
    vera.say(vera.private, "/start t" + party.table_prefix[:-1], topic)
    await club.settle()
    assert vera.hand.thread == topic


async def test_a_game_goes_on_in_the_main_stream_when_its_private_topic_is_deleted(club):
    alone = await (await in_a_private_topic(club)).start_alone()
    (anya,) = alone.players
    anya.delete_topic(anya.private, alone.thread)
    await asyncio.sleep(610)  # nothing tells of the deletion until the table pauses
    (hand,) = (message for message in said_to(anya) if button(message, "🔄"))
    assert (hand.thread, club.ledger.end_reasons()) == (None, [None])


async def under_an_admin_bot(club):
    await club.open()
    party = await blind_deal(club)
    party.admin.set_bot_status(party.chat, "administrator")
    await club.settle()
    return party


@pytest.mark.parametrize("is_removed", [False, True])
async def test_an_admin_bot_hears_of_a_departure_that_no_message_tells_of(club, is_removed):
    party = await under_an_admin_bot(club)
    vera = party.players[2]
    (party.admin if is_removed else vera).remove(party.chat, vera.user, announced=False)
    await until(club.ledger.actions, 10)  # the computer leads in her place


async def test_each_departure_is_reported_once_though_two_updates_tell_of_it(club):
    party = await under_an_admin_bot(club)
    vera = party.players[2]
    with patch.object(ChatRecovery, "report_to_chat") as member_left:
        for _ in range(2):
            vera.leave(party.chat)
            vera.join(party.chat)
        await club.settle()
    reported = (party.chat.id, MemberGone(vera.user.id, vera.user.id))
    assert [call.args for call in member_left.call_args_list] == [reported] * 2


async def upgraded_unheard(club, party):
    """The group becomes a supergroup while the bot is down, and the updates expire."""
    await party.admin.type("/stop")
    await skip(2 * 3600)
    await until(lambda: not club.ledger.rows("SELECT * FROM live_tables"), 4000, step=10)
    await club.stop_bot()
    party.chat = party.admin.upgrade(party.chat)
    await skip(3 * DAY)
    await club.start_bot()


@pytest.mark.parametrize("asker", ["a player", "a stranger", "a stranger, under a new title"])
async def test_a_league_follows_an_upgrade_that_the_bot_never_heard_of(club, asker):
    await club.open()
    await quick_match(club, club.party(basic=True, title="Соседи"))
    party = await quick_match(club, club.party(basic=True))
    await upgraded_unheard(club, party)
    if "title" in asker:
        party.chat.title = "Новая дача"
    await (party.players[0] if asker == "a player" else party.admin).type("/score")
    (score,) = await until(lambda: party.messages, 3)
    assert "1 партия, 1 победа" in score.text


async def test_a_missed_upgrade_keeps_a_group_allowed(club):
    await club.open(run_bot=False)
    party = club.party(basic=True)
    club.settings["allowed_chats"] = str(party.chat.id)
    party.chat = party.admin.upgrade(party.chat)
    await skip(3 * DAY)
    await club.start_bot()
    await party.players[0].type("/kozel")
    await until(lambda: party.table, 3)


async def test_the_search_for_a_missed_upgrade_outlasts_an_outage(club):
    await club.open()
    party = await quick_match(club, club.party(basic=True))
    await upgraded_unheard(club, party)
    club.telegram.glitch = lambda c: Glitch.SERVER_ERROR if c.method == "getChatMember" else None
    await party.admin.type("/score")
    await until(lambda: party.messages, 4)
    club.telegram.glitch = lambda call: None
    await asyncio.sleep(16)
    await party.admin.type("/score")
    assert "1 партия, 1 победа" in party.messages[-1].text


async def test_new_supergroups_do_not_have_every_group_asked_about_again(club):
    await club.open()
    await quick_match(club, club.party(basic=True, title="Соседи"))
    for _ in range(3):
        club.party()
        await asyncio.sleep(1)
        await club.restart()
    assert sum(call.method == "getChatMember" for call in club.calls) == 1


def shown_to(club, language):
    user = Phone(club.telegram, club.telegram.add_user("Ann", language_code=language)).user
    return [club.telegram.description(name, user) for name in ("description", "short_description")]


async def test_the_bot_describes_itself_in_both_languages_once(club):
    await club.open()
    assert all("с компьютером" in text for text in shown_to(club, "uk"))
    assert all("against the computer" in text for text in shown_to(club, "en"))
    club.calls.clear()
    await club.restart()
    assert [c for c in club.calls if c.method.startswith("set") and "Descr" in c.method] == []


@pytest.mark.parametrize("has_run", [False, True])
async def test_the_operators_own_description_is_what_everyone_sees(club, has_run):
    await club.open(run_bot=has_run)
    club.telegram.descriptions["description", ""] = "Клуб «Дача»"
    await club.restart()
    for language in ("ru", "en"):
        description, short = shown_to(club, language)
        assert (description, bool(short)) == ("Клуб «Дача»", True)


async def test_the_operators_own_translation_stays(club):
    await club.open(run_bot=False)
    club.telegram.descriptions["description", "en"] = "The Dacha club"
    await club.start_bot()
    assert (shown_to(club, "en")[0], "козла" in shown_to(club, "ru")[0]) == ("The Dacha club", True)


async def test_the_description_of_an_earlier_release_is_replaced(club):
    say = Texts.__call__

    def old_wording(texts, key, **values):
        return "Старое " + texts.language if key == "bot-description" else say(texts, key, **values)

    with patch.object(Texts, "__call__", old_wording):
        await club.open()
    assert shown_to(club, "en")[0] == "Старое en"
    await club.restart()
    assert "I deal" in shown_to(club, "en")[0]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_groups_language_governs_only_what_is_in_or_about_that_group(club, restarted):
    await club.open()
    party = club.party()
    john = party.players[1]
    john.user.language_code = "en"
    alone = club.alone(john.user)
    await alone.players[0].type("/kozel")
    await alone.players[0].click("Start")
    await party.gather()
    if restarted:
        await club.restart()

    await alone.players[0].click("🔄")
    assert "deal" in alone.players[0].hand.text
    await john.type_privately("/help")
    assert "взятк" not in " ".join(message.text for message in said_to(john))
    await party.players[0].click("Начать")
    assert "Взятка" in (await until(lambda: john.hand)).text
