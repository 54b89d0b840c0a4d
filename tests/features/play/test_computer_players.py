import asyncio
import re

import pytest

from kozel_core.games import GAMES
from tests.support.buttons import Code
from tests.support.openings import with_computers
from tests.support.players import button, cards_in, labels, words
from tests.support.scenes import HANDS, blind_deal, second_deal
from tests.support.virtual_time import now, until

THINKING = {"computer_workers": 1}
compiled = pytest.mark.xdist_group("compiled")


@compiled
async def test_one_person_plays_a_match_with_three_masters_in_a_group(club, masters):
    await club.open(real_limits=True, settings=THINKING)
    club.stack(*HANDS)
    party, anya = await with_computers(club)
    assert "🔴 Аня и 🤖 Яшка 0\n🔵 🤖 Бяша и 🤖 Зорька 0" in words(party.table)

    await party.play_out([anya])

    assert club.ledger.end_reasons() == ["finished"]
    assert set(masters) == {"master"}
    assert any(re.match("2 wink", action) for action in club.ledger.actions())
    assert [error.error.code for error in club.errors()] == []
    await anya.click("Реванш", party.table)
    await until(lambda: "слепая" in party.table.text and "Яшка" in party.table.text)
    await anya.type("/score")
    await until(lambda: "не доиграли ни одной" in party.messages[-1].text, 90)


@compiled
async def test_kozel_in_the_private_chat_is_ready_to_start_and_plays_to_the_titles(club, masters):
    await club.open(real_limits=True, settings=THINKING)
    alone = club.alone()
    (anya,) = alone.players
    await anya.type("/kozel")
    assert labels(alone.table) == [
        "Начать",
        "🎲 Другая игра",
        "⚙️ Настройки",
        "Уровень: Мастер",
        "📖 Правила",
    ]
    await anya.click("Начать")

    await alone.play_out()

    assert club.ledger.end_reasons() == ["finished"]
    await until(lambda: alone.messages[-1].photo)
    assert all("итог" in message.text for message in alone.messages[:-1])
    assert len(alone.messages) == len(club.ledger.records()) + 1
    assert club.errors() == []


@compiled
@pytest.mark.parametrize(("taps", "levels"), [(1, set()), (2, {"amateur"})])
async def test_the_level_is_a_table_option(club, masters, taps, levels):
    await club.open(settings=THINKING)
    party, anya = await with_computers(club, start=False)
    await anya.click("Настройки")
    for _ in range(taps):
        await anya.click("Уровень")
    await anya.click("Начать")
    await party.play_until(lambda: "раздача 2" in party.table.text or party.is_over, [anya])
    assert set(masters) == levels


@compiled
async def test_the_seat_of_someone_who_has_left_is_played_at_the_tables_level(club, masters):
    await club.open(settings=THINKING)
    party = await blind_deal(club)
    await party.players[3].type("/leave")
    await party.play("Ad")
    await until(lambda: len(club.ledger.actions()) == 2)
    assert masters == ["master"]


async def test_computers_move_one_pause_apart(club):
    await club.open()
    club.stack("As", "Ad", "", "")
    await with_computers(club)
    times = []
    for moves in (1, 2, 3):
        await until(lambda moves=moves: len(club.ledger.actions()) == moves)
        times.append(now())
    assert [times[1] - times[0], times[2] - times[1]] == pytest.approx([1.5, 1.5], abs=0.11)


async def test_a_computer_heeds_a_signal_that_comes_while_it_pauses(club):
    await club.open()
    hands = ("Ah As 6d Kd Jd Kc", "Qd Jc Ad Td", "Qs Qh 6s 6h Kh Th", "6c Qc Ks Ts")
    party = await second_deal(club, hands)
    leader, partner = party.players[0], party.players[2]
    await leader.type("/leave")

    await partner.click("Моргнуть")
    await partner.click("♦️ Зайди")

    await until(lambda: "0 play 6d" in club.ledger.actions())


async def test_people_come_before_computers(club):
    await club.open()
    party, anya = await with_computers(club, start=False)
    _, boris, vera, gena = party.players
    assert "Свободных мест нет" in (await anya.tap_withheld(Code.COMPUTER)).text
    assert "не за этим столом" in (await boris.tap_withheld(Code.COMPUTER)).text

    await boris.click("К красным")
    assert "🔴 Аня и Борис" in party.table.text
    await anya.click("Освободить место")
    await anya.click("Бяша")
    await vera.click("Сесть")
    assert "🔵 Вера и 🤖\u00a0Зорька" in party.table.text

    await anya.click("Начать")
    await gena.click("⋯")
    await gena.click("Сесть вместо: 🔵 🤖\u00a0Зорька")
    assert "Вера и Гена" in words(party.table)
    await club.restart()
    await gena.type("/leave")
    assert "Вера и 🤖 Зорька" in words(party.table)


async def test_the_clock_starts_when_a_second_person_joins_a_solo_game(club):
    await club.open()
    club.stack("Ad", "", "", "")
    party, _ = await with_computers(club)
    await party.players[1].click("⋯")
    await party.players[1].click("Сесть вместо")
    await until(club.ledger.actions, 130, step=5)


async def test_a_name_cannot_pass_for_a_computers(club):
    await club.open()
    party = club.party(names=("🤖 Бяша", "Б", "В", "Г"))
    await party.players[0].type("/kozel")
    assert "Бяша" in party.table.text
    assert "🤖 Бяша" not in words(party.table)


async def test_computers_play_on_after_a_restart(club):
    await club.open()
    party, anya = await with_computers(club)
    await party.move(among=[anya])
    await club.restart()
    await party.play_out([anya])
    assert "Яшка" in party.table.text


async def test_nobody_hurries_a_person_who_plays_alone(club):
    await club.open()
    alone = await club.alone().start_alone()
    (anya,) = alone.players
    await alone.on_turn()
    moves, messages = club.ledger.actions(), len(alone.messages)

    await asyncio.sleep(700)

    assert (club.ledger.actions(), len(alone.messages)) == (moves, messages)
    assert button(anya.hand, "Новый стол")
    await alone.move()
    assert len(club.ledger.actions()) > len(moves)


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_a_private_command_ends_the_private_table_once_that_is_chosen(club, command):
    await club.open()
    party = await blind_deal(club)
    alone = await club.alone(party.players[0].user).start_alone()
    (anya,) = alone.players
    await anya.type(command)
    assert club.ledger.end_reasons() == [None, None]
    await anya.click("Тренировка", next(m for m in anya.in_private() if button(m, "Тренировка")))
    assert club.ledger.end_reasons() == [None, "stopped"]


async def test_a_private_table_closes_when_its_player_blocks_the_bot(club):
    await club.open()
    club.stack("As", "Ad", "", "")
    alone = await club.alone().start_alone()
    alone.players[0].set_bot_status(alone.chat, "kicked")
    await until(lambda: club.ledger.end_reasons() == ["chat-gone"])


@compiled
async def test_a_hint_names_a_legal_card_and_plays_nothing(club, masters):
    await club.open(settings=THINKING)
    alone = await club.alone().start_alone()
    await alone.move()
    anya = await alone.on_turn()
    moves = club.ledger.actions()

    hint = await anya.click("Подсказка")

    assert cards_in(hint.text)[0] in cards_in(" ".join(b["text"] for b in anya.choices))
    assert (await anya.click("Подсказка")).text == hint.text
    assert club.ledger.actions() == moves


async def test_there_are_no_hints_against_people(club):
    await club.open()
    party = await blind_deal(club)
    vera = await party.on_turn()
    assert not button(vera.hand, "Подсказка")
    assert "только в игре без" in (await vera.forge(f"{party.table_prefix}hint:0:")).text


async def review_of(player, summary):
    await player.click("Разбор", summary)
    return await until(
        lambda: next((m for m in player.in_private() if "Разбор ·" in m.text), 0), 99
    )


@compiled
async def test_a_review_opens_privately_with_all_hands_and_the_costliest_play(club, masters):
    await club.open(settings=THINKING)
    party = await second_deal(club)
    boris, said = party.players[1], len(party.messages)

    review = await review_of(boris, party.messages[-2])

    assert len({*cards_in(review.text)}) == 24
    assert re.search(r"Взятка 1, 🔵 Вы: Д♣️ — подставили даму\.\n💡 \w+ .+: ", review.text)
    assert len(party.messages) == said


@compiled
@pytest.mark.parametrize("game", GAMES)
async def test_a_practice_match_is_played_to_its_end_by_hints_and_then_reviewed(
    club, masters, game
):
    await club.open(settings=THINKING)
    alone = club.alone()
    (anya,) = alone.players
    await anya.type(f"/kozel {game}")
    await anya.click("Начать")
    hints, lessons = [], []

    while await until(lambda: alone.is_over or anya.choices, 600) and not alone.is_over:
        lessons += re.findall("🎓 [^⚠].*", anya.hand.text)
        hints.append((await anya.click("Подсказка")).text)
        await follow(club, anya, hints[-1])

    assert club.ledger.end_reasons() == ["finished"]
    assert all(re.fullmatch(r"💡 [А-Я][^:]+: .+[.!]", hint) for hint in hints)
    assert len(set(lessons)) == len(lessons) >= 5
    assert set(masters) == {"master"}
    summary = next(message for message in alone.messages if button(message, "Разбор"))
    review = await review_of(anya, summary)
    assert re.search("Что обошлось дороже всего|Заметных ошибок не вижу", review.text)
    assert club.errors() == []


async def follow(club, player, hint):
    """Do as a hint says, by its words alone."""
    order, made = hint.removeprefix("💡 ").partition(":")[0], club.ledger.records()
    buttons = {
        "Пас": ["Пас"],
        "Пересдайте": ["Пересда"],
        "Отдайте козырь": ["Отдать"],
        "Выкладывайте": ["Выложить"],
        "Объявляйте": ["У меня", "Да,"],
    }
    labels = next((own for start, own in buttons.items() if order.startswith(start)), None)
    await asyncio.sleep(1)
    for label in labels or [*re.findall(r"(?:\d+|[ВДКТ])[♠♥♦♣]", order)]:
        if "другого хода нет" in hint and club.ledger.records() != made:
            return  # the last trick has played itself meanwhile
        await player.click(label, player.hand)
        await asyncio.sleep(1)
    if not labels and club.ledger.records() == made:
        await player.click("Ходить", player.hand)
    assert club.ledger.records() != made, hint


async def test_lessons_are_remembered_across_tables_and_restarts_and_can_be_turned_off(club):
    await club.open()
    club.stack("Ad", "", "", "")
    alone = await club.alone().start_alone()
    anya = await alone.on_turn()
    assert "Забирайте взятки" in anya.hand.text
    await anya.click("Дальше")
    assert "Козыри всегда" in anya.hand.text
    await alone.move("Ad")

    async def new_table(*buttons):
        await anya.type("/stop")
        await club.restart()
        club.stack("Ad", "", "", "")
        await anya.type("/kozel")
        for label in (*buttons, "Начать"):
            await asyncio.sleep(1)
            await anya.click(label)
        return (await alone.on_turn()).hand.text

    assert re.search("🎓 (?!Один заходит|Козыри всегда)", await new_table())
    assert "Забирайте взятки" not in anya.hand.text
    await anya.click("Выключить уроки")
    assert "🎓" not in anya.hand.text + await new_table()
    assert "Забирайте взятки" in await new_table("Включить уроки")


async def test_a_review_outlives_its_table_and_names_who_held_each_seat_then(club):
    await club.open()
    party = await second_deal(club, HANDS)
    anya, summary = party.players[0], party.messages[-2]
    await party.players[3].type("/leave")
    await party.admin.click("Сесть вместо")
    await party.admin.type("/stop")
    await club.restart()

    review = await review_of(anya, summary)

    assert "Гена" in review.text
    assert "Оценить ходы сейчас не могу" in review.text  # this bot has no workers


async def test_no_review_of_a_deal_in_play_or_for_a_stranger(club):
    await club.open()
    party = await second_deal(club)
    anya, prefix = party.players[0], party.table_prefix
    for number in (2, 3, 0, -1):
        assert "не доиграна" in (await anya.forge(f"{prefix}review:{number}:")).text
    await anya.type_privately(f"/start r{prefix[:-1]}_2")
    assert "не доиграна" in anya.in_private()[-2].text

    assert "кто играл" in (await party.admin.click("Разбор", party.messages[-2])).text
    await party.admin.type_privately(f"/start r{prefix[:-1]}_1")
    assert "кто играл" in party.admin.in_private()[-1].text

    await party.admin.type("/stop")  # it will never be finished, and its hands stay unseen
    assert "не доиграна" in (await anya.forge(f"{prefix}review:2:", anya.in_private()[1])).text
