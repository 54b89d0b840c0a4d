import asyncio

import pytest

from bot.sandbox.telegram import Glitch
from tests.core.kozel24_positions import ONE_TRUMP, QUEENLESS
from tests.support.pages import open_table
from tests.support.players import button, cards_in, labels, words
from tests.support.scenes import blind_deal, second_deal
from tests.support.secrecy import deals_of_a_toast
from tests.support.virtual_time import now, until


async def test_trumps_come_first_and_a_played_card_leaves_a_gap(club):
    await club.open()
    party = await blind_deal(club)
    vera = party.players[2]
    assert labels(vera.hand) == ["Д♦️", "В♠️", "10♣️", "Т♠️", "10♠️", "Т♦️", "💬", "🔄"]
    await party.play("Ad Kd Kc 6d Kh Th Tc")
    assert labels(vera.hand)[:6] == ["Д♦️", "В♠️", "·", "Т♠️", "10♠️", "·"]


async def test_the_table_and_the_hand_show_the_deal(club):
    await club.open()
    party = await second_deal(club)
    await party.play("Kh Th As 6h")
    assert "🔵 Борис — 10♥️ берёт 25\n" in party.table.text  # until the next lead
    await party.play("Ks Ts")
    assert words(party.table) == (
        "🐐 Стол 1 · Козёл · раздача 2\n\nВзятка 2 из 6:\n"
        "🔵 Борис — К♠️\n🔴 Вера — 10♠️ берёт\n🔵 Гена ⏳ ходит\n🔴 Аня\n\n"
        "Прошлая взятка: Борис, К♥️ 10♥️ Т♠️ 6♥️ (25)\n"
        "Очки: 🔴 0 · 🔵 25\n"
        "Запись (до 12): 🔴 0 · 🔵 4"
    )
    assert words(party.players[3].hand) == (
        "Ваш ход. Заход в пики, у вас их нет — можно любую.\nВзятка 2 из 6:\n"
        "🔵 Борис — К♠️\n🔴 Вера — 10♠️ берёт\n🔵 Вы ⏳ ходите\n🔴 Аня\n\n"
        "Прошлая взятка: Борис, К♥️ 10♥️ Т♠️ 6♥️ (25)\n"
        "Запись 4 : 0 (до 12) · очки 25 : 0\n"
        "«Дача» · Стол 1 · Козёл · раздача 2"
    )


async def test_a_deal_ends_in_a_summary_and_the_next_opens_with_its_result(club):
    await club.open()
    party = await second_deal(club)
    outcome = "Шоха поймала даму крестей — синим пишется\u00a04."
    summary, table = party.messages[-2:]
    assert (outcome in summary.text, labels(summary)) == (True, ["🔍 Разбор"])
    assert outcome in table.text
    assert outcome in party.players[0].hand.text


async def test_the_last_trick_plays_itself(club):
    await club.open()
    party = await second_deal(club)
    await party.play("Ah Th Tc 6h As Kd 6s Ks Ts Td Kh 6d Ad Jh Kc Ac Qc Jd Jc Js")
    await asyncio.sleep(4 * 1.5)
    assert "Раздача 2 · итог" in party.table.text


async def test_a_hand_comes_unasked_only_to_those_who_started_the_bot(club):
    await club.open()
    party = club.party()
    anya, boris, *_ = party.players
    await anya.type_privately("/start")
    await blind_deal(club, hands=None, party=party)
    assert (anya.hand.chat, boris.hand) == (anya.private, None)

    await boris.click("В личку")

    assert (boris.hand.chat, boris.cards) == (boris.private, ["Qh", "Jc", "Ac", "Th", "Ks", "6d"])


async def test_only_the_copy_last_opened_is_kept_up_and_the_other_says_where_it_went(club):
    await club.open()
    party = await blind_deal(club)
    vera = party.players[2]
    private = vera.hand

    assert "В личку" in (await vera.click("Мои карты")).text
    whisper = vera.hand
    assert whisper.only_for is vera.user
    assert ("теперь в группе" in private.text, cards_in(str(private.content))) == (True, [])

    await vera.click("В личку", party.table)
    assert vera.hand.chat is vera.private
    assert ("теперь в личке" in whisper.text, cards_in(str(whisper.content))) == (True, [])


@pytest.mark.parametrize("reuse_ephemeral_ids", [False, True])
async def test_opening_the_hand_again_leaves_one_copy(club, reuse_ephemeral_ids):
    await club.open(reuse_ephemeral_ids=reuse_ephemeral_ids)
    party = await blind_deal(club, "group")
    gena = party.players[3]
    for app_restarts in (True, False):
        if app_restarts:
            gena.restart_app(party.chat)
        await gena.click("Мои карты")
        assert [m for m in gena.in_group() if m.only_for] == [gena.hand]
    await party.play("Ad Td")


async def test_an_old_server_never_gets_cards_for_the_group(club):
    await club.open(old_server=True)
    party = await blind_deal(club, hands=None)

    for player in party.players:
        assert (await player.click("Мои карты")).url
        assert player.hand.chat is player.private

    in_public = [call for call in club.calls if "ephemeral_message_parameters" in call.params]
    assert [call.params["text"] for call in in_public] == ["🃏 Открываю карты…"]
    assert in_public[0].message not in party.chat.messages


async def test_a_server_replaced_by_an_old_one_gets_no_cards_for_the_group_either(club):
    await club.open()
    party = await blind_deal(club, "group")
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await asyncio.sleep(30)
    club.telegram.glitch, club.switches.old_server = lambda call: None, True
    assert (await party.players[0].click("Мои карты", party.table)).url


async def test_when_an_ephemeral_send_is_refused_the_tap_opens_the_private_chat(club):
    await club.open()
    party = await blind_deal(club, hands=None)
    anya = party.players[0]
    party.chat.members.remove(anya.user.id)
    answer = await anya.click("Мои карты", party.table)
    assert answer.url.startswith("https://t.me/kozel_sandbox_bot?start=")
    assert anya.hand.chat is anya.private


async def test_my_cards_waits_two_seconds_at_most(club):
    await club.open()
    party = await blind_deal(club, hands=None)
    club.telegram.glitch = lambda call: Glitch.HANG if call.method == "sendMessage" else None
    tapped = now()
    answer = await party.players[0].click("Мои карты")
    assert now() - tapped < 2.1
    assert "В личку" in answer.text
    await until(lambda: party.players[0].hand)


@pytest.mark.parametrize("shows", ["nothing", "placeholder"])
@pytest.mark.parametrize("disabled", ["inert", "hidden"])
async def test_an_old_app_plays_from_the_private_chat(club, shows, disabled):
    await club.open(old_app_ephemeral=shows, old_app_disabled_button=disabled)
    party = await blind_deal(club, hands=None)
    vera = party.players[2]
    vera.user.old_app = True
    assert "В личку" in (await vera.click("Мои карты")).text
    assert vera.hand is None
    await vera.click("В личку")
    assert "Можно только с Т♦️" in vera.hand.text  # in words, since it shows no colours
    await vera.click("Ad")
    assert club.ledger.actions() == ["2 play Ad"]


@pytest.mark.parametrize("error", ["message to edit not found", "MESSAGE_EXPIRED"])
async def test_a_hand_that_can_no_longer_be_edited_is_posted_again_by_the_next_tap(club, error):
    await club.open(ephemeral_edit_seconds=5, late_edit_error=error)
    party = await blind_deal(club, "group")
    _, _, vera, gena = party.players
    await asyncio.sleep(6)
    await vera.click("Ad")
    stale = gena.hand
    assert not gena.choices

    assert "Вера\u00a0Т♦️" in (await gena.click("🔄", stale)).text

    assert gena.hand is not stale
    assert gena.choices


async def test_a_hand_whose_edits_are_lost_still_works_and_one_tap_redraws_it(club):
    await club.open()
    party = await blind_deal(club, "group")
    anya, _, vera, gena = party.players
    club.switches.lose_ephemeral_edits = True
    await vera.click("Ad")
    assert (await gena.click("Kd")).text == "Ходит Аня. На столе: Вера\u00a0Т♦️ · Вы\u00a0К♦️"
    club.switches.lose_ephemeral_edits = False
    assert not anya.choices
    await anya.click("🔄")
    assert anya.choices


async def test_a_deleted_table_message_or_hand_is_posted_again(club):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    party.chat.messages.remove(party.table)
    gena.private.messages.clear()
    await party.players[2].click("Ad")
    assert "Вера — Т♦️" in party.table.text
    assert gena.choices


async def test_a_player_who_deleted_the_hand_on_their_turn_gets_it_back_from_the_nudge(club):
    await club.open()
    party = await blind_deal(club)
    vera = party.players[2]
    vera.private.messages.clear()
    (nudge,) = await until(vera.in_private)
    await vera.click("Мои карты", nudge)
    assert vera.choices


async def test_a_player_who_blocks_the_bot_is_offered_the_hand_in_the_group(club):
    await club.open()
    party = await blind_deal(club)
    gena = party.players[3]
    gena.set_bot_status(gena.private, "kicked")
    await party.play("Ad")
    await asyncio.sleep(21)

    nudge = party.messages[-1]
    assert nudge.content.mentions == {gena.user.id}
    assert len(club.errors(403)) <= 2  # and no more tries
    await gena.click("Мои карты", nudge)
    assert gena.choices


async def test_a_forwarded_link_seats_nobody_and_opens_nobody_elses_hand(club):
    await club.open()
    party = await blind_deal(club, hands=None)
    anya, boris, *_ = party.players
    command = "/start " + (await anya.click("В личку")).url.partition("=")[2]
    before = club.ledger.game_state()

    await party.admin.type_privately(command)
    assert party.admin.in_private()[-1].text == "Вы не за этим столом."
    assert club.ledger.game_state() == before
    await boris.type_privately(command)
    assert boris.cards[0] == "Qh"


async def test_a_redeal_is_offered_in_private_and_the_table_names_nobody(club):
    await club.open()
    party = await second_deal(club, QUEENLESS)
    anya, boris, _, gena = party.players
    assert "Смотрим карты" in party.table.text
    assert "⏳" not in party.table.text + gena.hand.text
    assert [b["text"] for b in boris.choices] == ["Пересдать", "Пас"]
    assert (await anya.click("Ah")).text == "Подождите: ещё смотрят карты."
    await boris.click("Пересдать")
    assert "Синие без дам — пересдача" in party.table.text


async def test_a_swap_is_seen_by_the_side_and_announced_to_the_rest(club):
    await club.open()
    party = await second_deal(club, ONE_TRUMP, hands="group")
    _, boris, _, gena = party.players
    table_before = party.table.content

    await boris.click("Отдать козырь")
    assert party.table.content == table_before
    assert "свой единственный козырь, К♣️" in gena.hand.text
    assert (await gena.click("Jd")).text == (
        "Взамен отдают простую карту, не козырь. В♦️ — это козырь."
    )
    await gena.click("6d")

    assert "вы отдали К♣️, получили 6♦️" in boris.hand.text
    assert "вы отдали 6♦️, получили К♣️" in gena.hand.text
    assert "Синие обменялись картами" in party.table.text


async def test_the_trump_order_is_one_tap_away(club):
    await club.open()
    party = await blind_deal(club)
    await party.players[0].click("⋯")
    answer = await party.admin.click("Козыри")
    assert answer.alert
    assert " ".join(cards_in(answer.text)) == "6c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc"
    assert button(party.table, "Выйти")


async def test_the_watch_for_leaks_sees_one(club):
    await club.open()
    party = await blind_deal(club)
    sent = next(c for c in club.calls if c.message is party.players[0].hand)
    sent.message.chat = party.chat
    for watcher in club.telegram.watchers:
        watcher(sent)
    assert len(club.secrecy.leaks) == 1
    club.secrecy.leaks.clear()


async def test_the_watch_for_leaks_allows_an_open_hand_that_arrives_late_but_not_the_stock(club):
    party = await open_table(club, "bura", 3, closed="on", open_hands="all")
    deals, dealt = [(party.table_id, 1)], club.ledger.match().deal
    in_hands = {str(card) for hand in dealt.hands for card in hand}
    club.secrecy.check({*map(str, dealt.deck)}, None, deals, "the stock")
    await party.play_until(lambda: len(club.ledger.actions()) >= 9)
    club.secrecy.check(in_hands, None, deals, "the first hands")

    assert club.secrecy.leaks == [(None, "the stock")]
    club.secrecy.leaks.clear()


def test_the_watch_for_leaks_allows_a_toast_to_be_one_played_deal_late():
    thrown_in = "deal 1\ndealer 0\ndeck Qc Qs"
    played = f"{thrown_in}\n1 play Qc"
    assert [*deals_of_a_toast([played, played, played])] == [3, 2]
    assert [*deals_of_a_toast([played, played, thrown_in, thrown_in, played])] == [5, 4, 3, 2]
