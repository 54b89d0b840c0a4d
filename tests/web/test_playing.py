"""Every game and every decision over the socket. Each frame is searched for cards on its way."""

import asyncio
import re

import pytest

from bot.features.coach.commands import SwitchLessons
from bot.tables.phrases import Phrase
from bot.ui.screens import decode
from kozel_core.games import GAMES
from tests.core.kozel24_positions import QUEENLESS
from tests.core.positions import table as position
from tests.support.chat_cups import entered
from tests.support.pages import (
    MATCHES,
    Page,
    on_turn,
    open_table,
    page_settings,
    pages_of,
    play_until,
    stack_a_plain_deal,
)
from tests.support.scenes import HANDS, second_deal
from tests.support.virtual_time import skip, until

QUICK = {"pause_seconds": 0.2}


def test_the_matches_below_cover_every_game():
    assert {game for game, *_ in MATCHES} == {*GAMES}


@pytest.mark.parametrize(("game", "people", "options"), MATCHES)
async def test_a_match_is_played_from_pages_and_the_chat_and_no_frame_leaks(
    club, game, people, options
):
    party = await open_table(club, game, people, settings=QUICK, **options)
    *on_page, in_chat = party.players
    *pages, onlooker = await pages_of(club, [*on_page, party.admin])
    checked = club.secrecy.checked

    await play_until(lambda: onlooker.is_over, pages, party, [in_chat])

    assert club.ledger.end_reasons() == ["finished"]
    assert club.secrecy.checked > checked + len(club.ledger.actions())
    assert all(frame["changed"].get("hand") is None for frame in onlooker.frames)
    assert len(onlooker.state["sheet"]) == len(club.ledger.records())
    assert (await pages[0].command("review", "1"))["done"]
    moments = pages[0].state["replay"]["moments"]
    dealt = club.ledger.records()[0].splitlines()[2]
    assert all(card in dealt for hand in moments[0]["hands"] for card in hand)
    assert len({card for hand in moments[0]["hands"] for card in hand}) >= 3 * people


async def test_the_search_finds_a_card_that_its_reader_may_not_know(club):
    party = await open_table(club)
    (page,) = await pages_of(club, party.players[:1])
    page._search_for_leaks({"notes": party.players[1].cards[:1]})
    assert len(club.secrecy.leaks) == 1
    club.secrecy.leaks.clear()


async def test_the_hand_is_sorted_with_trumps_first_and_a_refusal_gives_the_reason(club):
    stack_a_plain_deal(club)
    party = await open_table(club)
    first, second = await pages_of(club, party.players[:2])
    hand = first.state["hand"]
    assert (hand["cards"], hand["trumps"]) == (["6c", "Qs", "Jh", "Kh", "Ts", "Ad"], 3)
    assert (await second.command("play", "Kd"))["text"] == "Сейчас не ваш ход."
    assert (await first.command("play", "Ad"))["done"]
    assert second.state["hand"]["plays"] == [["Td"], ["Kd"]]
    refused = await second.command("play", "Qh")
    assert (refused["done"], "буби" in refused["text"]) == (False, True)


async def test_others_are_sent_nothing_while_private_questions_are_answered(club):
    party = await open_table(club, settings=QUICK)
    pages = await pages_of(club, [*party.players, party.admin])
    answered = 0
    while answered < 2:
        await play_until(lambda: any(p.control("Пас") for p in pages) or pages[0].is_over, pages)
        if pages[0].is_over:
            for page in pages[:4]:
                await page.press("Реванш")
            continue
        asked = next(page for page in pages if page.control("Пас"))
        others = [page for page in pages if page is not asked]
        assert [(p.state["turn"]["seat"], p.state["clock"]) for p in others] == [(None, None)] * 4
        heard = len(pages[4].frames)
        await asyncio.sleep(25)  # through the nudge
        await asked.press("Пас")
        if any(page.control("Пас") for page in pages):
            answered += 1
            assert len(pages[4].frames) == heard


async def test_a_signal_reaches_the_partner_alone_and_a_remark_everyone(club):
    party = await open_table(club, settings=QUICK)
    pages = await pages_of(club, party.players)
    assert pages[0].state["menus"]["signals"] == []
    assert "моргать нельзя" in (await pages[0].command("act", "wink strong"))["text"]
    assert "после раздачи" in (await pages[3].press("Красиво"))["text"]
    assert pages[0].state["speech"] == []
    await play_until(lambda: pages[0].state["deal"] >= 2 and pages[0].state["last_trick"], pages)

    assert (await pages[0].press("Козырей полно"))["done"]
    assert ["Аня: 💪" in "".join(page.state["notes"]) for page in pages] == [0, 0, 1, 0]
    await pages[2].press("Не показывать")
    await skip(15)
    await pages[1].command("remark", Phrase.GOAT)
    assert ["козёл" in str(page.state["speech"]) for page in pages] == [1, 1, 0, 1]


async def test_a_claim_is_offered_with_its_warning(club):
    party = await open_table(club, "bura31", 2)
    pages = await pages_of(club, party.players)
    await play_until(lambda: any(page.control("У меня 31") for page in pages), pages)
    claimer = next(page for page in pages if page.control("У меня 31"))
    assert claimer.control("У меня 31")["warning"].startswith("Точно набрали 31?")
    await claimer.press("У меня 31")
    assert "claim" in club.ledger.actions()[-1]


async def test_a_combination_is_laid_by_its_button_or_by_its_cards(club):
    club.shuffler.stacked.append(position("burkozel", "6h 7s 8d 9s", "Ah Th Kh Qh").deal.deck)
    club.shuffler.dealers.append(1)
    party = await open_table(club, "burkozel", 2)
    pages = await pages_of(club, party.players)
    await until(lambda: pages[1].control("Выложить"))
    assert pages[1].state["hand"]["is_offer"]
    assert (await pages[1].command("play", "Qh Kh Th Ah"))["done"]
    assert club.ledger.actions()[-1].startswith("1 lay")


async def test_a_street_call_is_made_out_of_turn(club):
    club.stack(*HANDS)
    party = await open_table(club, street="on")
    pages = await pages_of(club, party.players)
    await play_until(lambda: pages[0].state["last_trick"], pages)
    caller = next(page for page in pages if page.control("Не в масть") and not page.is_awaited)
    assert (await caller.press("Не в масть"))["done"]
    assert "call-revoke" in club.ledger.actions()[-1]


async def test_partners_resign_and_everyone_follows_the_rematch(club):
    party = await open_table(club)
    pages = await pages_of(club, [*party.players[:3], party.admin])
    await pages[0].press("Сдаться")
    assert [bool(page.control("Сдаёмся")) for page in pages] == [False, False, True, False]
    await pages[2].press("Сдаёмся")
    assert "Вы и Вера сдаётесь" in " ".join(pages[0].state["outcome"]["lines"])

    for page in pages[:3]:
        await page.press("Реванш")
    assert pages[3].state["turn"]["prompt"] == "Реванш? Ещё ждём: Гена"
    await party.players[3].click("Реванш")

    assert {page.state["heading"]["table"] for page in pages} == {f"{party.table_id:x}"}
    assert [len(page.state["hand"]["cards"]) for page in pages[:3]] == [6] * 3
    assert [bool(player.hand) for player in party.players] == [False, False, False, True]


async def test_an_onlooker_queues_and_takes_a_losers_seat(club):
    party = await open_table(club, "bura31", 2)
    loser, winner, onlooker = await pages_of(club, [*party.players, party.admin])
    await onlooker.press("Я следующий")
    await loser.press("Сдаться")
    await onlooker.press("Сесть")
    assert onlooker.state["hand"] is None
    await winner.press("Сесть")
    assert len(onlooker.state["hand"]["cards"]) == 3
    assert (loser.state["heading"]["viewer"], loser.state["hand"]) == (None, None)


async def test_a_seat_that_is_left_is_taken_from_the_page(club):
    party = await open_table(club)
    leaver, onlooker = await pages_of(club, [party.players[1], party.admin])
    cards = leaver.state["hand"]["cards"]
    await leaver.press("Выйти")
    await onlooker.press("Сесть вместо")
    assert leaver.state["hand"] is None
    assert {*onlooker.state["hand"]["cards"]} <= {*cards}


async def test_a_cup_takes_its_player_from_one_round_to_the_next(club):
    friends = await entered(club, 4, "/cup bura31", settings=page_settings())
    await friends[1].click("Начать")
    pages = await pages_of(club, friends, table="")
    for page in pages:
        await page.press("Сесть")
    for page in pages:
        if page.state["heading"]["viewer"] == 1 and "Полуфинал" in page.state["heading"]["name"]:
            await page.press("Сдаться")
    assert all(page.state["outcome"]["final"] for page in pages)
    await asyncio.sleep(11)
    finalists = [page for page in pages if "Финал" in page.state["heading"]["name"]]
    assert [bool(page.control("Сесть")) for page in finalists] == [True, True]


@pytest.mark.parametrize(("language", "hint"), [("ru", "💡 [А-Я].+: "), ("en", "💡 [A-Z].+: ")])
async def test_practice_has_its_lesson_and_hints_in_the_players_language(club, language, hint):
    await club.open(settings=page_settings(**QUICK))
    user = club.telegram.add_user("Anna", language_code=language)
    alone = club.alone(user)
    await alone.players[0].type("/kozel")
    await alone.players[0].click("Начать" if language == "ru" else "Start")
    page = await Page(club, user, "").open()
    await play_until(lambda: page.is_awaited and page.state["hand"]["plays"], [page])
    assert page.state["vocabulary"]["ranks"]["Q"] == ("Д" if language == "ru" else "Q")
    assert "🎓" in page.state["lessons"][0]
    answer = await page.press("💡")
    assert re.match(hint, answer["text"])
    assert answer["cards"] in page.state["hand"]["plays"]
    assert page.state["clock"] is None
    await page.press("уроки" if language == "ru" else "lessons")
    assert page.state["lessons"] == []
    assert decode(page.control("🎓")["command"])[1] == SwitchLessons(on=True)


async def test_hints_and_reviews_are_refused_to_those_who_may_not_have_them(club):
    party = await open_table(club, settings=QUICK)
    *pages, onlooker = await pages_of(club, [*party.players, party.admin])
    assert not (await (await on_turn(pages)).command("hint"))["done"]
    assert "не доиграна" in (await pages[0].command("review", "1"))["text"]
    await play_until(lambda: onlooker.state["deal"] == 2, pages)
    assert "не доиграна" in (await pages[0].command("review", "2"))["text"]
    assert "кто играл" in (await onlooker.command("review", "1"))["text"]
    assert all(page.state["replay"] is None for page in (*pages, onlooker))


async def test_a_lobby_shows_its_sides_as_an_option_changes_them(club):
    await club.open(settings=page_settings())
    party = club.party()
    await party.gather(game="kozel36")
    (page,) = await pages_of(club, party.players[:1], table="")
    assert [seat["side"] for seat in page.state["seats"]] == [0, 1, 2, 3]
    await party.players[0].click("Настройки")
    await party.players[0].click("Играем")
    assert [seat["side"] for seat in page.state["seats"]] == [0, 1, 0, 1]


@pytest.mark.parametrize("in_group", [0, 1])
async def test_the_nudge_about_an_offer_does_not_tell_who_is_asked_by_who_is_looking(
    club, in_group
):
    await club.open(settings=page_settings())
    party = await second_deal(club, QUEENLESS)
    await party.players[in_group].click("Мои карты")
    await pages_of(club, [party.players[in_group]], table="")
    await asyncio.sleep(21)
    assert party.messages[-1].text.startswith("⏳ Ждём решения одного из игроков")


@pytest.mark.parametrize(("hand", "has_button"), [("6h 7s 8d", False), ("6h 7h 8d", True)])
async def test_a_lead_names_the_button_only_if_there_is_one(club, hand, has_button):
    club.shuffler.stacked.append(position("bura31", hand, "Ah Ts Kd").deal.deck)
    club.shuffler.dealers.append(1)
    party = await open_table(club, "bura31", 2)
    (page,) = await pages_of(club, party.players[:1])
    assert page.state["turn"]["prompt"].startswith("Ваш заход.")
    assert ("«Ходить»" in page.state["turn"]["prompt"]) == has_button


async def test_after_a_missed_move_the_prompt_still_says_whose_turn_it_is(club):
    stack_a_plain_deal(club)
    late, *others = await pages_of(club, (await open_table(club)).players)
    await until(lambda: late.state["trick"], 200)
    assert late.state["turn"]["prompt"] == "Ходит Борис"
    assert "Время вышло" in "".join(late.state["notes"])
    await play_until(lambda: late.is_awaited, others)
    assert late.state["turn"]["prompt"].startswith("Ваш ход.")


async def test_trumps_are_marked_on_the_felt_too(club):
    stack_a_plain_deal(club)
    pages = await pages_of(club, (await open_table(club)).players)
    await play_until(lambda: pages[0].state["deal"] == 2, pages)
    tricks = [frame.get("changed", {}).get("trick") for frame in pages[0].frames]
    plays = [play for trick in tricks if trick for play in trick["plays"]]
    marked = {card for play in plays for card in play["trumps"]}
    assert marked == {c for play in plays for c in play["cards"] if c[0] in "QJ" or c[1] == "c"}


async def test_the_last_one_at_a_table_is_warned_that_leaving_closes_it(club):
    party = await open_table(club, people=2, computers=2)
    first, last = await pages_of(club, party.players)
    assert "Доиграет бот" in first.control("Выйти")["warning"]
    await first.press("Выйти")
    await until(lambda: "закроется" in last.control("Выйти")["warning"])
    await last.press("Выйти")
    assert club.ledger.end_reasons() == ["abandoned"]


async def test_a_winner_who_is_asked_to_stay_is_told_over_any_panel(club):
    party = await open_table(club, "bura31", 2)
    loser, winner, onlooker = await pages_of(club, [*party.players, party.admin])
    await onlooker.press("Я следующий")
    await loser.press("Сдаться")
    assert "жмите «Сесть»" in winner.state["wanted"]
    assert winner.state["clock"]["due_at"] - club.wall_clock() == pytest.approx(60, abs=0.5)
    await winner.press("Сесть")
    assert winner.state["wanted"] == ""


async def test_lessons_that_have_not_been_in_sight_come_again(club):
    await club.open(settings=page_settings())
    club.stack("Ad", "", "", "")
    (anya,) = (await club.alone().start_alone()).players
    page = await Page(club, anya.user, "").open()
    seen, *unseen = await until(lambda: page.state["lessons"])
    await page.say(type="read", position=page.state["hand"]["position"], lessons=1)
    await page.move()
    await asyncio.sleep(1)
    again = await until(lambda: page.is_awaited and page.state["lessons"])
    assert (seen in again, unseen[0] in again) == (False, True)


async def test_a_last_trick_that_plays_itself_asks_nobody_and_shows_no_clock(club):
    party, seen = await open_table(club, "burkozel", 2), []

    def note(page, _):
        match = club.ledger.match()
        if match.forced_move and page.state["held"] == [len(hand) for hand in match.deal.hands]:
            seen.append((page.state["turn"]["prompt"], page.state["clock"], page.is_awaited))

    pages = await pages_of(club, party.players, on_update=note)
    await play_until(lambda: pages[0].state["sheet"], pages)
    assert set(seen) == {("Последняя взятка доигрывается сама.", None, False)}
