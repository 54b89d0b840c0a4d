import asyncio
import re

import pytest

from bot.features.coach.progress import progress_lines
from bot.platform.computers import worker
from bot.platform.storage.database import Database, Statement
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from tests.support.openings import seated, stack
from tests.support.pages import Page, page_settings
from tests.support.players import button, cards_in, words
from tests.support.scenes import second_deal
from tests.support.virtual_time import until

pytestmark = pytest.mark.xdist_group("compiled")
THINKING = {"computer_workers": 1}


async def told(player, text):
    return await until(
        lambda: next((m for m in player.in_private()[::-1] if text in words(m)), 0), 99
    )


async def resigned_after_a_catch(club, **settings):
    """Борис has played his queen into the catch in the first deal."""
    await club.open(settings=THINKING | settings)
    party = await second_deal(club)
    await party.players[1].type("/resign")
    await party.players[3].click("Сдаёмся")
    return party, party.players[1]


def counted(club):
    return [
        club.ledger.rows(f"SELECT * FROM {t}") for t in ("standings", "luck", "accuracy", "chats")
    ]


async def test_a_matchs_review_names_the_move_that_decided_it_and_me_remembers(
    club, background, monkeypatch
):
    party, boris = await resigned_after_a_catch(club)
    await until(
        lambda: (
            club.ledger.rows("SELECT 1 FROM accuracy")
            and not club.ledger.rows("SELECT 1 FROM unjudged")
        )
    )
    await club.restart()
    monkeypatch.setattr(worker, "assessment", None)  # Nothing is judged twice.
    said = len(party.messages)

    await boris.click("Разбор партии", party.table)

    review = words(await told(boris, "Разбор партии\n"))
    assert "Раздача 1. Взятка 1, 🔵 Вы: Д♣️ — подставили даму." in review
    assert "сильнее играли соперники" in review
    assert "Партия не доиграна" in review
    assert "% " not in review.partition("Точность")[0]
    accuracy = re.search(r"Вы — (\d+)%, 1 ошибка", review)[1]
    assert len(party.messages) == said
    await boris.type_privately("/me")
    card = words(await told(boris, "👤"))
    assert f"Точность {accuracy}% в последней партии" in card
    assert "подставляете даму (×1)" in card


async def test_a_match_that_is_played_out_is_put_down_to_cards_and_to_the_losers_moves(
    club, masters
):
    await club.open(settings=THINKING)
    alone = await club.alone().start_alone()
    await alone.play_out()
    (anya,) = alone.players
    await anya.click_in_private("Разбор партии")

    review = await told(anya, "Что решило партию")

    cards, play = map(int, re.search(r"карта — (\d+)%, игра — (\d+)%", words(review)).groups())
    assert (cards + play, play > 0) == (100, True)
    assert "сильнее играли соперники" in review.text  # She has played at random.
    assert re.findall(r"(\w+) — \d+%(?:, \d+ ош|\n)", words(review))[-1] == "Вы"
    (losers,) = club.ledger.match().verdict.losers
    assert {*re.findall(r"Взятка \d, (.)", review.text)} <= {"🔴🔵"[losers]}
    await anya.click("🔍 1", review)
    await told(anya, "Разбор · раздача 1")


async def test_a_match_that_was_won_as_it_was_dealt_has_nothing_to_review(club, masters):
    await club.open(settings=THINKING)
    stack(club, "bura", "Ah 7h 8s 6d", "Tc 6c 7c 8c", shown="9c")
    party = await seated(club, "bura", 2)
    anya, _ = party.players

    await anya.click("Разбор партии", party.table)

    review = await told(anya, "Разбор партии\n")
    assert words(review).endswith("Разбирать нечего: выбирать ход никому не пришлось.")


async def test_only_its_players_may_review_a_match_and_only_once_it_has_ended(club, masters):
    await club.open(settings=THINKING)
    party = await second_deal(club)
    for player, why in ((party.players[0], "ещё идёт"), (party.admin, "для тех, кто играл")):
        await player.type_privately(f"/start r{party.table_id:x}_0")
        await told(player, why)
    await party.admin.type_privately("/start")
    refusal = await party.admin.forge(
        f"{party.table_prefix}retry:1:0", party.admin.in_private()[-1]
    )
    assert "для тех, кто играл" in refusal.text


async def test_a_player_looks_for_the_better_card_and_it_counts_for_nothing(club, background):
    party, boris = await resigned_after_a_catch(club)
    await boris.type_privately(f"/start r{party.table_id:x}_1")
    review = await told(boris, "Разбор ·")
    better = cards_in(re.search("💡.*", review.text)[0])[0]
    assert "tg-spoiler" in repr(review.content.spans)
    await until(lambda: not club.ledger.rows("SELECT 1 FROM unjudged"))
    before = counted(club)

    await boris.click("Найти ход", review)
    hand = await told(boris, "Вы сыграли Д♣️. Найдите ход лучше")
    await boris.click("Qc", hand)
    wrong = await told(boris, "Был ход сильнее")
    answer = await boris.click("Ответ", wrong)
    await club.restart()
    await boris.click("Ещё раз", wrong)
    await boris.click(better, await told(boris, "Вы сыграли Д♣️. Найдите ход лучше"))

    assert cards_in(answer.text)[0] == better
    assert re.search(r"Тогда: .4 .*Теперь: .4 ", words(wrong))
    assert not any(word in wrong.text for word in ("победа", "козлы", "Реванш"))
    await told(boris, "Да, так лучше")
    assert counted(club) == before


async def test_a_later_deal_is_played_again_with_its_cards_and_its_record(club, masters):
    await club.open(settings=THINKING)
    party = await second_deal(club)
    vera, match_id = party.players[2], party.table_id
    await party.play_until(lambda: len(club.ledger.match(match_id).results) == 2)
    await party.players[0].type("/stop")
    await party.players[1].click("Закончить")
    original = club.ledger.match(match_id, 2)
    await vera.type_privately(f"/start r{match_id:x}_2")

    await vera.click("Переиграть", await told(vera, "Разбор ·"))
    await club.kill_and_restart()

    again = club.ledger.match()
    assert (again.deal.deck, again.deal.number) == (original.deal.deck, 2)
    assert again.results == original.results[:1]
    assert club.ledger.starters()[-1] == [-1, -2, vera.user.id, -3]
    alone = club.alone(vera.user)
    while not club.ledger.match().result:
        await until(lambda: alone.players[0].choices or club.ledger.match().result, 99)
        await (alone.move() if alone.players[0].choices else asyncio.sleep(0))
    ended = await told(vera, "Переигровка · Раздача 2 · итог")
    await asyncio.sleep(60)
    assert club.ledger.match().deal.number == 2
    assert all(button(ended, label) for label in ("Ещё раз", "Разбор"))


async def test_on_the_page_a_review_leads_to_the_same_exercise(club, masters):
    party, boris = await resigned_after_a_catch(club, **page_settings())
    page = await Page(club, boris.user, f"{party.table_id:x}").open()
    await page.press("Разбор партии")
    await until(lambda: "подставили даму" in page.text, 99)
    assert "💡" not in page.text.partition("подставили даму")[2].partition("Раздача")[0]
    await page.press("Найти ход")
    await until(lambda: page.is_at_a_table and "Найдите ход лучше" in " ".join(page.state["notes"]))
    assert "Qc" in page.state["hand"]["cards"]


async def test_accuracy_is_followed_match_by_match_and_then_by_tens(tmp_path):
    async with Database.open(tmp_path / "db") as database:
        lines = []
        for matches in (range(3), range(3, 25)):
            sql = "INSERT INTO accuracy VALUES (1, ?, ?, 100, ?)"
            kinds = ('{"lead": 9}' if n < 15 else '{"left": 1}' for n in matches)
            await database.write(
                [Statement(sql, (n, 50 - 2 * n, k)) for n, k in zip(matches, kinds, strict=True)]
            )
            lines.append([plain(line) for line in await progress_lines(database, Texts("en"), 1)])
    assert [own[1] for own in lines] == [
        "Match by match: 50 → 52 → 54",
        "By tens of matches: 69 → 89",
    ]
    assert lines[1][2] == "Your commonest mistake: leaving a trick that you should take (×10)"
