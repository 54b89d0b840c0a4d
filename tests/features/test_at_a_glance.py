"""Screens as someone reads them on a phone of 360 by 640 pixels."""

import asyncio
import re
from dataclasses import replace
from itertools import product

import pytest

from bot.features.coach.chat import review_screen
from bot.features.lobby.chat.screen import lobby
from bot.features.lobby.commands import ChooseGame, MeetAgain
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens.hand import hand
from bot.tables.command import Actor, CommandContext
from bot.tables.course import Course
from bot.tables.people import Person, Seat
from bot.tables.seating import fill_with_computers, resized_for_game
from bot.tables.venue import Company, Group, Place, Practice
from bot.telegram.panels import Panel
from bot.ui.game_names import game_named
from bot.ui.game_picker import FindGame
from bot.ui.narration.options import effect
from bot.ui.narration.trick import last_trick_line
from bot.ui.screens import Choice
from bot.ui.wording.markup import plain
from kozel_core import Move, Verb, rules_for
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import Advice, Why, advice_for
from kozel_core.games import GAMES
from kozel_core.review import choices_in
from kozel_core.rules import Aspect
from tests.core.kozel24_positions import HANDS
from tests.core.positions import dealt, ending_with
from tests.core.seeded_matches import played_by
from tests.support.longest import CATALOGUES, in_each_language, table_of
from tests.support.players import button, labels
from tests.support.players import words as text_of
from tests.support.regulars import Friends
from tests.support.screens import (
    NAMES,
    TEXTS,
    changed,
    label_rows,
    read,
    scene_of,
    table_with,
    viewer_at,
    words,
)
from tests.support.virtual_time import until
from tests.support.widths import SCREEN, height, wrapped

VENUES = {
    "group": Group(Place(-1), "Дача"),
    "company": Company(Place(2**56), "Дачники", "k" * 24),
    "practice": Practice(Place(1)),
}


def is_in_sight(screen):
    return height(plain(screen.html), len(screen.keyboard)) <= SCREEN


def lobby_of(game, people, venue="group", **options):
    seats = [Seat(Person(n + 1, NAMES[n]), n) for n in range(people)]
    table = changed(table_of(game, options, 0), seats=seats, venue=VENUES[venue], number=1)
    table = resized_for_game(table)
    return fill_with_computers(table) if venue == "practice" else table


@in_each_language
@pytest.mark.parametrize("venue", VENUES)
@pytest.mark.parametrize("seed", range(4))
def test_the_default_games_hand_on_turn_is_all_in_sight_with_the_decision_first(texts, venue, seed):
    for match, _ in played_by(rules_for("kozel24"), seed):
        if (seat := match.turn) is None:
            continue
        table = table_with(match, venue=VENUES[venue], number=int(venue == "group"))
        if venue == "practice":
            computers = (Seat(Person(-n - 1, ""), n) for n in range(4))
            seats = [table.seats[n] if n == seat else own for n, own in enumerate(computers)]
            taught = ("aim/11", "trumps/kozel24") * (match.deal.number > 1)
            table = changed(table, seats=seats, course=Course(taught))
        viewer = viewer_at(texts, table, seat)
        for draft in (Draft(), Draft(palette_open=True)):
            screen = hand(viewer, draft, in_group=False, group_is_slow=False)
            assert is_in_sight(screen), plain(screen.html)
            assert screen.html.startswith("<b>") or viewer.table.is_move_forced
            for card in match.deal.trick.cards if match.deal.trick else ():
                assert viewer.cards([card]) in "".join(screen.html.split("\n\n")[0])


@in_each_language
def test_a_hand_that_lags_keeps_the_last_trick_where_another_gives_it_up(texts):
    shown = {True: 0, False: 0}
    for match, _ in played_by(rules_for("kozel24"), 0):
        if match.turn is not None:
            viewer = viewer_at(texts, table_with(match), match.turn)
            last_trick = last_trick_line(viewer)
            for lags in shown if last_trick else ():
                drawn = hand(
                    viewer, Draft(palette_open=True), in_group=False, group_is_slow=False, lags=lags
                )
                shown[lags] += last_trick in drawn.html
    assert shown[True] > shown[False]


@in_each_language
def test_every_lesson_of_the_default_game_leaves_the_hand_in_sight(texts):
    seats = [Seat(Person(-n or 1, NAMES[0]), n) for n in range(4)]
    table = table_with(dealt(*HANDS).match, venue=VENUES["practice"], seats=seats)
    lessons = set()
    for match, _ in played_by(rules_for("kozel24"), 0):
        table = replace(table, match=match)
        while match.turn == 0:
            viewer = viewer_at(texts, table, 0)
            screen = hand(viewer, Draft(), in_group=False, group_is_slow=False)
            assert is_in_sight(screen), plain(screen.html)
            lessons |= set(re.findall("🎓.*", screen.html))
            going_on = (c for row in screen.keyboard for c in row if c.command.code == "read")
            if not (choice := next(going_on, None)):
                break
            table = choice.command.apply(table, context_of(table))
    assert len(lessons) > 12


def context_of(table):
    return CommandContext(Actor(1), 0, None, int, None, lambda _: ())


@pytest.mark.parametrize("in_group", [True, False])
def test_a_hands_footer_takes_one_line(in_group):
    viewer = scene_of(dealt(*HANDS).after(), 0, venue=VENUES["group"], number=1)
    footer = words(hand(viewer, Draft(), in_group=in_group, group_is_slow=False).html).splitlines()[
        -1
    ]
    assert footer == (
        "Стол 1 · Козёл · раздача 2" if in_group else "«Дача» · Стол 1 · Козёл · раздача 2"
    )
    assert len(wrapped(footer)) == 1


@in_each_language
@pytest.mark.parametrize(("game", "venue"), [*product(GAMES, VENUES)])
def test_a_lobby_has_six_buttons_at_most(texts, game, venue):
    old = [Choice("🔔 Дача", MeetAgain(2**56 + n)) for n in range(3)]
    for people in [1] if venue == "practice" else range(1, 9):
        table = lobby_of(game, people, venue)
        viewer = viewer_at(texts, table, 0 if venue == "company" else None)
        screen = lobby(viewer, Panel.NONE, "", "bot", old * (venue == "company" and people == 1))
        assert sum(map(len, screen.keyboard)) <= 6


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_every_option_is_in_one_short_group_beside_its_effect(texts, game):
    changes = [{o.name: value} for o in GAMES[game].known_options for value in o.values[1:]]
    for options in [{}, *changes]:
        viewer, seen = viewer_at(texts, lobby_of(game, 1, **options), None), []
        for aspect in {Aspect.MAIN, *(own.aspect for own in viewer.rules.options_that_matter)}:
            screen = lobby(viewer, Panel.OPTIONS, aspect)
            own = [c for row in screen.keyboard for c in row if c.command.code == "option"]
            assert 0 < len(own) <= 5
            for name in (choice.command.name for choice in own):
                assert effect(texts, name, viewer.table.options[name]) in screen.html
            if (game, texts.language) == ("kozel24", "ru"):
                assert is_in_sight(screen), screen.html
            seen += [choice.command.name for choice in own]
        assert sorted(seen) == sorted(
            [*(o.name for o in viewer.rules.options_that_matter), "level", "tempo"]
        )


@in_each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_number_of_players_and_of_cards_finds_every_game_among_four_at_most(texts, game):
    def shown(search):
        screen = FindGame(0, ChooseGame.code, "", search).screen(texts)
        assert is_in_sight(screen)
        return [choice.command for row in screen.keyboard for choice in row]

    rules = rules_for(game)
    for players in rules.player_counts:
        by_cards = FindGame(0, "game", "", f"{players}-{rules.hand_size}-{len(rules.deck)}")
        assert FindGame(0, "game", "", str(players)) in shown("who")
        found = shown(by_cards.search if by_cards in shown(str(players)) else str(players))
        assert ChooseGame(game) in found
        assert sum(isinstance(command, ChooseGame) for command in found) <= 4
    assert (ChooseGame(game) in shown("")) != (ChooseGame(game) in shown("rest"))


def test_the_list_of_games_begins_with_the_tables_own_and_the_commonest():
    screen = lobby(viewer_at(TEXTS["ru"], lobby_of("jacks", 1), None), Panel.GAMES)
    assert label_rows(screen)[1:] == [
        ["Козёл с валетами", "Козёл"],
        ["Козёл по восемь", "Бура до 31"],
        ["🔎 Подобрать", "Остальные ▸"],
        ["▲ Свернуть"],
    ]


@pytest.mark.parametrize(
    ("said", "game"),
    [
        *((said, "kozel24") for said in ("шестикарточный", "в шестикарточного", "6-карточный")),
        *((said, "kozel24") for said in ("Козёл шестикарточный", "six-card Kozel", "козёл")),
        *((said, "kozel8") for said in ("восьмикарточный", "козел восьмикарточный", "8 карточный")),
        *((said, None) for said in ("6", "шесть")),
    ],
)
def test_the_names_that_phone_apps_use_are_understood(said, game):
    assert game_named(said, CATALOGUES) == game


async def test_alone_in_a_group_two_taps_lead_from_the_command_to_cards(club):
    await club.open()
    party = club.party()
    anya = party.players[0]
    await anya.type("/kozel")
    await anya.click("Играть с 🤖")
    await anya.click("Мои карты")
    assert len(await until(lambda: anya.hand and anya.cards)) == 6


def test_a_free_seat_is_nobodys_partner():
    text = words(lobby(viewer_at(TEXTS["ru"], lobby_of("kozel24", 1), None), Panel.NONE).html)
    assert "🔴 Аня · нужен напарник\n🔵 2 свободных места" in text


def test_a_taken_trick_and_the_next_lead_have_lines_of_their_own():
    position = dealt("Ah", "Qs As Ts Ks 6s Ad", "Th", "Kh").after("Ah Qs Th Kh")
    assert read(position).split("\n\n")[1].splitlines() == [
        "Прошлая взятка:",
        "🔴 Аня — Т♥",
        "🔵 Борис — Д♠ берёт 28",
        "🔴 Вера — 10♥",
        "🔵 Гена — К♥",
        "⏳ Заходит 🔵 Борис",
    ]


@pytest.mark.parametrize(("led", "why"), [("Kh", Why.FORCE), ("Th", Why.FIGHT)])
def test_a_few_points_are_no_reason_to_fight_for_a_trick(led, why):
    view = dealt(led, "Jd As Ts Ks 6s Ad", "", "").after(led).view(1)
    assert advice_for(view, Move(1, Verb.PLAY, view.hand[:1])).why is why


def test_a_review_leads_with_its_verdict_and_folds_the_tricks_away():
    position = ending_with([60, 60])
    _, move = next(iter(choices_in(position.match)))
    mistake = Mistake(1, move, Advice(move, Why.NO_REASON), 1)
    text = review_screen(scene_of(position, move.seat), position.deal.hands, [mistake]).html
    assert words(text).splitlines()[1] == "У вас 1 ошибка."
    assert text.index("ошибка.") < text.index("<blockquote expandable>") < text.index("1. ")


async def test_help_in_a_group_is_short_and_a_button_lists_the_commands(club):
    (anya,) = Friends(await club.open(), 1)
    await anya.type("/help")
    message = anya.in_group()[-1]
    assert (len(message.text.splitlines()), message.text.count("@")) == (7, 2)
    await anya.click("Все команды")
    listed = anya.in_group()[-1].text
    assert "yard — Правила двора" in listed
    assert ("invite" in listed, "@" in listed) == (False, False)


async def test_choosing_a_language_in_mid_match_brings_no_welcome(club):
    (anya,) = await Friends(await club.open(), 1, group=False).greet_the_bot()
    await anya.click("Сыграть с компьютером")
    await anya.type_privately("/language")
    question = await until(lambda: anya.newest("Мне по-русски"))
    await anya.press(question, button(question, "English"))
    await until(lambda: "Language" in question.text)
    assert len(labels(question)) == 2


async def test_namesakes_keep_in_a_cups_calls_and_hands_the_names_that_its_bracket_gives(club):
    await club.open()
    friends = Friends(club, 4)
    for person in friends:
        person.user.first_name = "Саша"
    await friends.greet_the_bot()
    await friends[0].type("/cup bura")
    assert friends.said("Кубок · Бура · набор")
    for person in friends:
        await person.click("Участвую")
    await friends[0].click("Начать")
    bracket = await until(lambda: friends.said("полуфинал"))
    pairings = text_of(bracket).splitlines()[-2:]
    calls = [await until(lambda n=n: friends.said(f"Полуфинал {n}")) for n in (1, 2)]
    called = [" — ".join(re.findall("[🔴🔵] (.*)", text_of(call))) for call in calls]
    assert called == pairings
    assert len({name for line in called for name in line.split(" — ")}) == 4


async def test_a_slow_tables_deadlines_are_shown_by_the_readers_own_clock(club):
    friends = await Friends(await club.open(), 3).greet_the_bot()
    await friends[0].type("/cup bura")
    for person in friends:
        await person.click("Участвую")
    for label in ("2 минуты", "30 секунд", "Начать"):
        await friends[0].click(label)

    def deadlines(about):
        sent = (call.params.get("text", "") for call in club.calls)
        found = (
            re.search(rf'{about}<tg-time unix="(\d+)" format="wDt">15.01 в', text) for text in sent
        )
        return [int(own[1]) - club.wall_clock() for own in found if own]

    assert 3500 < (await until(lambda: deadlines("срок — ")))[0] < 3610
    await friends.play_until(lambda: deadlines("Время выйдет: "))
    assert 3500 < deadlines("Время выйдет: ")[0] < 3610


async def test_a_partners_request_stays_on_a_hand_that_is_shortened_for_its_lead(club):
    await club.open()
    party = await club.alone().start_alone()
    (anya,) = party.players
    hands = ("6c Th Jc Jh Ac Ks", "Kd Kh Qs Qd As 6h", "Ad 6d Qc Qh Jd Kc", "Td 6s Js Tc Ah Ts")
    club.stack(*hands, dealer=1)
    async with asyncio.timeout(300):
        while club.ledger.match().deal.number == 1:
            await (party.move() if anya.choices else asyncio.sleep(0.3))
    await party.play("Th 6c")
    await until(lambda: anya.choices)

    assert "Ваш заход" in anya.hand.text
    assert "зайди в пики" in anya.hand.text
