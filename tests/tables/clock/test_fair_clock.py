"""Nobody loses by an outage, a hung poll or the night."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.club import EPOCH, NAMES
from tests.support.disk import full_disk
from tests.support.pages import open_table
from tests.support.players import button, cards_in
from tests.support.regulars import Friends
from tests.support.scenes import second_deal
from tests.support.virtual_time import freeze, now, skip, until

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
FAST, BY_THE_HOUR, BY_THE_DAY = 1, 2, 3  # taps on «На ход»


def hour_of_day():
    return (EPOCH + now() + 3 * HOUR) % DAY / HOUR


async def skip_to(hour):
    await skip((hour - hour_of_day()) % 24 * HOUR - 1)


def rung(club, since):
    sent = (c.message for c in club.calls if c.method.startswith("send") and c.at >= since)
    return [message for message in sent if message and not message.silent]


@asynccontextmanager
async def network_down(club):
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    club.telegram.updates.end_poll("a cut cable")
    await asyncio.sleep(1)
    yield
    club.telegram.glitch = lambda call: None


@asynccontextmanager
async def disk_full(club):
    with full_disk():
        yield


@asynccontextmanager
async def bot_down(club):
    await club.stop_bot()
    yield
    await club.start_bot()


async def hang_one_poll(club):
    """The poll that the bot is waiting on from now on gets no answer for a minute."""
    hung = []

    def glitch(call):
        if call.method == "getUpdates" and int(call.params["timeout"]) and not hung:
            hung.append(call)
            return Glitch.TIME_OUT
        return None

    club.telegram.glitch = glitch
    passer_by = Friends(club, 1, group=False)[0]
    passer_by.say(passer_by.private, "привет")
    await until(lambda: hung)


async def cup(club, tempo=0, people=4):
    friends = await Friends(club, people).greet_the_bot()
    await friends[0].type("/cup bura31")
    for person in friends:
        await person.click("Участвую")
    for _ in range(tempo):
        await friends[0].click("На ход")
    await friends[0].click("Начать")
    await until(lambda: sum(bool(person.call()) for person in friends) >= 2)
    return friends


async def paused_cup_match(club):
    await club.open()
    friends = await cup(club, FAST, people=3)
    players = [person for person in friends if person.call()]
    for person in players:
        await person.click("Сесть")
    await until(lambda: friends.said("на паузе"), 200)
    return players


def outcomes(club):
    return club.ledger.end_reasons()


@pytest.mark.parametrize("outage", [network_down, bot_down])
async def test_a_cups_call_keeps_the_time_that_was_left_and_rings_again(club, outage):
    await club.open()
    friends = await cup(club)
    await asyncio.sleep(10)
    async with outage(club):
        await asyncio.sleep(6 * MINUTE)
        back_at = now()
    await asyncio.sleep(165)
    assert len(rung(club, back_at)) == 4
    assert [sum("Ваша партия" in m.text for m in p.in_private()) for p in friends] == [1] * 4
    for person in friends[:3]:
        await person.click("Сесть")
    assert outcomes(club) == [None]
    await until(lambda: friends.said("пришли не все"), 25)


@pytest.mark.parametrize(
    "outage", [network_down, pytest.param(disk_full, marks=pytest.mark.logs_errors)]
)
async def test_a_paused_cup_match_waits_while_nobody_can_resume_it(club, outage):
    players = await paused_cup_match(club)
    async with outage(club):
        for _ in range(8):
            for person in players:
                message = person.newest("Продолжить")
                person.tap(message, button(message, "Продолжить")["callback_data"])
            await asyncio.sleep(2 * MINUTE)
        await asyncio.sleep(3 * MINUTE)  # so that Telegram has dropped every tap
    await asyncio.sleep(9 * MINUTE)
    assert outcomes(club) == [None]
    await until(lambda: outcomes(club)[0] == "expired", 2 * MINUTE, 1)


async def test_a_cup_match_waits_while_the_bot_is_muted(club):
    await club.open()
    friends = await cup(club, people=3)
    for person in [person for person in friends if person.call()]:
        await person.click("Сесть")
    friends[0].set_bot_status(friends.chat, "restricted")
    await club.settle()
    await skip(HOUR)
    assert outcomes(club) == [None]


@pytest.mark.parametrize("how", ["stopped", "killed", "frozen"])
async def test_a_paused_rated_match_outlasts_eight_days_without_the_bot(club, how):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    await until(lambda: "на паузе" in party.table.text, 300, 1)
    await skip(2 * DAY)
    if how != "frozen":
        await (club.stop_bot() if how == "stopped" else club.crash())
    await freeze(8 * DAY)
    if how != "frozen":
        await club.start_bot()
    await asyncio.sleep(MINUTE)
    await skip(5 * DAY - 5 * MINUTE)
    assert outcomes(club) == [None]
    await skip(5 * MINUTE)
    assert outcomes(club) == ["expired"]


@pytest.mark.parametrize("hours_used", [0, 23.99])
async def test_after_days_of_outage_a_slow_player_is_warned_in_the_morning(club, hours_used):
    await club.open()
    await skip_to(10)
    party = await second_deal(club, options=["На ход"] * BY_THE_DAY)
    anya, played = party.players[0], len(club.ledger.actions())
    if hours_used:
        await skip((20 + 9) * HOUR + MINUTE)
        await skip((hours_used - 20) * HOUR - 2 * MINUTE)
    promised = anya.hand.text
    async with bot_down(club):
        await freeze(2 * DAY + (3 - hour_of_day()) % 24 * HOUR)
    back_at = now()
    await asyncio.sleep(MINUTE)
    await skip_to(7.99)
    assert (rung(club, back_at), len(club.ledger.actions())) == ([], played)
    assert anya.hand.text != promised

    while len(club.ledger.actions()) == played:
        await skip(HOUR / 2)
    (warning, *_) = rung(club, back_at)
    assert (warning.chat, warning.text[0]) == (anya.private, "⏳")
    assert now() - warning.sent_at > 3.4 * HOUR


@pytest.mark.parametrize("tapped_after", [1, 19, 29])
async def test_a_move_made_in_time_counts_though_the_poll_hangs(club, tapped_after):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    played = len(club.ledger.actions())
    await party.play("Ah")
    await asyncio.sleep(tapped_after - 0.5)
    await hang_one_poll(club)
    boris = party.players[1]
    boris.tap(boris.hand, button(boris.hand, "Th")["callback_data"])
    await until(lambda: len(club.ledger.actions()) == played + 2, 40)
    await club.settle()
    assert club.ledger.actions()[played:] == ["0 play Ah", "1 play Th"]
    assert "вернуться в игру" not in boris.hand.text


async def test_an_answer_to_a_cups_call_counts_though_the_poll_hangs(club):
    await club.open()
    friends = await cup(club, people=3)
    first, last = [person for person in friends if person.call()]
    await first.click("Сесть")
    await asyncio.sleep(150)
    await hang_one_poll(club)
    message, sit = last.call()
    last.tap(message, sit["callback_data"])
    await until(lambda: last.hand, 60)
    assert outcomes(club) == [None]


async def test_consent_to_stop_counts_though_the_poll_hangs(club):
    await club.open()
    party = await second_deal(club, options=["На ход"] * BY_THE_HOUR)
    await party.players[0].type("/stop")
    request = party.messages[-1]
    await skip(HOUR - 10)
    await hang_one_poll(club)
    party.players[1].tap(request, button(request, "Закончить")["callback_data"])
    await until(lambda: outcomes(club) == ["stopped"], 60)


async def test_a_cup_that_starts_at_night_calls_in_the_morning(club):
    await club.open()
    await skip_to(23.5)
    began_at = now()
    friends = await cup(club, BY_THE_HOUR)
    await skip_to(7.99)
    assert rung(club, began_at) == []
    await asyncio.sleep(MINUTE)
    assert {call.chat.id for call in rung(club, began_at)} == {p.user.id for p in friends}
    await club.restart()
    await skip_to(8.98)
    assert len(rung(club, began_at)) == 4
    assert all(person.call() for person in friends)
    await until(lambda: friends.said("Не пришёл никто"), 99)


@pytest.mark.parametrize("command", ["/stop", "/resign"])
async def test_a_request_made_at_night_can_be_answered_in_the_morning(club, command):
    await club.open()
    await skip_to(23.4)
    party = await second_deal(club, options=["На ход"] * BY_THE_HOUR)
    anya, boris, vera, _ = party.players
    asked_at = now()
    await anya.type(command)
    await skip_to(8.01)
    await skip_to(8.5)
    (request,) = [m for m in rung(club, asked_at) if m.chat is party.chat]
    await (boris.click("Закончить", request) if command == "/stop" else vera.click("Сдаёмся"))
    assert outcomes(club) == ["stopped" if command == "/stop" else "resigned"]


async def test_an_invitation_at_a_day_a_move_lasts_a_move(club):
    await club.open()
    await skip_to(19)
    friends = Friends(club, 3, group=False)
    link = await friends.invite()
    await friends[0].click("Настройки")
    for _ in range(BY_THE_DAY):
        await friends[0].click("На ход")
    await skip(27 * HOUR)
    await friends[1].follow(link)
    assert "Аня" in friends[1].last_heard
    await skip(2 * DAY)
    await friends[2].follow(link)
    assert "больше не работает" in friends[2].last_heard


async def test_an_entry_list_at_a_day_a_move_lasts_a_move(club):
    await club.open()
    await skip_to(19)
    friends = Friends(club, 2)
    await friends[0].type("/cup bura31")
    for _ in range(BY_THE_DAY):
        await friends[0].click("На ход")
    await skip(27 * HOUR)
    assert (await friends[1].click("Участвую")).text == "Вы в списке."


async def test_the_leader_cannot_replace_a_paused_match_on_the_strength_of_an_outage(club):
    await club.open()
    party = await second_deal(club, options=["На ход"])
    await until(lambda: "на паузе" in party.table.text, 300, 1)
    async with bot_down(club):
        await freeze(HOUR)
    assert "совсем недавно" in (await party.players[0].click("Новый стол")).text


async def test_a_rematch_can_still_be_agreed_after_an_outage(club):
    await club.open()
    party = await second_deal(club)
    await party.players[0].type("/resign")
    await party.players[2].click("Сдаёмся")
    async with bot_down(club):
        await freeze(2 * HOUR)
    await asyncio.sleep(50 * MINUTE)
    for player in party.players:
        await player.click("Реванш")
    assert outcomes(club) == ["resigned", None]


@pytest.mark.parametrize("gap", [0, 2])
async def test_taps_that_arrive_after_the_clock_has_moved_only_take_the_seat_back(club, gap):
    """In Bura the late player may well lead the next trick, with the card meant as a discard."""
    await club.open()
    party = await club.party(NAMES[:2]).start(options=["На ход"], game="bura")
    for _ in range(20):
        late = await party.on_turn()
        hand, played = late.hand, len(club.ledger.actions())
        marks = [pressed["callback_data"] for pressed in late.choices if cards_in(pressed["text"])]
        go = button(hand, "Ходить")["callback_data"]
        await until(lambda played=played: len(club.ledger.actions()) > played, 40)
        if marks and late.choices:
            break
        await late.click("🔄")
    else:
        pytest.fail("the clock never left the late player on turn")

    held = [data for data in marks if data.split()[-1][:2] in late.cards]
    for data in (held[0], go, held[1], go):
        assert "снова в игре" in (await late.forge(data, hand)).text
        await asyncio.sleep(gap)
    assert len(club.ledger.actions()) == played + 1
    await party.move()
    assert len(club.ledger.actions()) == played + 2


@pytest.mark.parametrize("hands", ["private", "group"])
async def test_an_impatient_second_tap_does_not_play_into_the_next_trick(club, hands):
    await club.open()
    party = await second_deal(club, options=["На ход"], hands=hands)
    gena = party.players[3]
    await party.play("Qs Jc Js")
    hand, played = gena.hand, len(club.ledger.actions())
    taps = [pressed["callback_data"] for pressed in gena.choices]
    club.switches.lose_ephemeral_edits = True
    await until(lambda: len(club.ledger.actions()) > played, 40)
    for data in taps:
        assert "снова в игре" in (await gena.forge(data, hand)).text
        await asyncio.sleep(2)
    assert len(club.ledger.actions()) == played + 1

    while len(club.ledger.actions()) == played + 1:
        await (gena.click(gena.choices[0]["text"], gena.hand) if gena.choices else party.move())


async def test_a_restart_leaves_a_slow_winner_the_time_to_say_that_they_stay(club):
    party = await open_table(club, "bura31", 2, tempo="day")
    await party.players[0].type("/resign")
    await skip(40 * HOUR)
    await party.admin.click("Я следующий", party.table)
    await asyncio.sleep(5)
    await club.restart()
    await skip(DAY)
    assert "собираем стол" not in party.table.text
    await skip(DAY)
    assert "собираем стол" in party.table.text


@pytest.mark.parametrize(
    ("tempo", "used", "said", "left"),
    [(0, 160, "минута", MINUTE), (0, 55, "2 минуты", 120), (BY_THE_DAY, 3 * HOUR, "20 часов", 0)],
)
async def test_a_call_repeated_after_an_outage_gives_the_time_that_is_left(
    club, tempo, used, said, left
):
    await club.open()
    friends = await cup(club, tempo)
    await (skip if tempo else asyncio.sleep)(used + 1)
    async with network_down(club):
        await asyncio.sleep(6 * MINUTE)
    back_at = now()
    call, *_ = await until(lambda: rung(club, back_at))
    assert f"На ответ — {said}:" in call.text
    await asyncio.sleep(max(left - 5, 0))
    assert not friends.said("Не пришёл никто")


async def test_a_call_whose_first_send_is_lost_still_rings(club):
    await club.open()
    lost = set()

    def glitch(call):
        chat_id, text = call.params.get("chat_id"), call.params.get("text", "")
        if "Ваша партия" in text and chat_id not in lost:
            lost.add(chat_id)
            return Glitch.NETWORK_DOWN
        return None

    club.telegram.glitch = glitch
    friends = await cup(club)
    await asyncio.sleep(2)
    assert [person.call()[0].silent for person in friends] == [False] * 4
