from tests.support.buttons import Code
from tests.support.players import button
from tests.support.scenes import blind_deal, second_deal


async def wink(player, label):
    await player.click("Моргнуть")
    return await player.click(label)


async def test_the_blind_deal_refuses_signals_with_the_reason(club):
    await club.open()
    anya = (await blind_deal(club)).players[0]
    assert (
        "слепая, моргать нельзя"
        in (await anya.tap_withheld(Code.PALETTE, 1, "0 open", anya.hand)).text
    )
    assert not button(anya.hand, "Прицеп")


async def test_a_signal_reaches_the_partner_alone_and_stays_through_their_next_move(club):
    await club.open()
    party = await second_deal(club)
    anya, boris, vera, gena = party.players
    await party.play("Ah")
    calls_before = len(club.calls)

    await wink(anya, "Прицеп")

    said = "😉 Аня: 🚚 прицеп, ещё есть ♥️"
    assert said in vera.hand.text
    chats = {call.params.get("chat_id") for call in club.calls[calls_before:]}
    assert chats == {None, str(anya.user.id), str(vera.user.id)}
    await party.play("Th Tc 6h")
    assert said in vera.hand.text
    assert "прицеп" not in boris.hand.text + gena.hand.text
    await party.play("As")
    assert said not in vera.hand.text


async def test_a_third_signal_in_a_trick_is_refused(club):
    await club.open()
    party = await second_deal(club)
    boris = party.players[1]
    await wink(boris, "Козырей полно")
    await boris.click("Моргнуть")
    third = button(boris.hand, "♠️ Зайди")
    await boris.click("👸 Дама")
    assert "не больше двух раз" in (await boris.press(boris.hand, third)).text
    assert (
        "не больше двух раз"
        in (await boris.tap_withheld(Code.PALETTE, 2, "1 open", boris.hand)).text
    )


async def test_an_open_palette_survives_a_redraw(club):
    await club.open()
    party = await second_deal(club, hands="group")
    gena = party.players[3]
    await gena.click("Моргнуть")
    await party.play("Ah Th")
    assert ("10♥️" in gena.hand.text, bool(button(gena.hand, "Прицеп"))) == (True, True)
    await gena.click("Свернуть")
    assert not button(gena.hand, "Прицеп")


async def test_open_signals_show_in_every_hand_but_not_in_the_group(club):
    await club.open()
    party = await second_deal(club, options=["Моргания"])
    await wink(party.players[0], "С козыря")
    assert all("зайди с козыря" in player.hand.text for player in party.players)
    assert "зайди" not in party.table.text
