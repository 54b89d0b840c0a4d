"""Screens say what is so, say why, and state the options that are in force."""

from dataclasses import replace

import pytest

from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens.parts import refused
from bot.features.play.rules import rules as rules_screen
from bot.ui.narration.options import label
from kozel_core import Ending, Verb, obstacle_to, parse_action, rules_for
from kozel_core.games import GAMES
from tests.core.positions import Position, dealt, ending_with, finished, history, table
from tests.support.screens import TEXTS, label_rows, read, scene_of, screen_of, words

each_language = pytest.mark.parametrize("language", TEXTS)
HANDS = ("Ad Kh 6s Qs Ah Kc", "Td Jd Ks Jc Ac Th", "As Ts Kd Qd Js Tc", "6h 6d Qh 6c Qc Jh")
STRONG_HANDS = ("Ac Ts", "As Th", "Ah Td", "Ad Tc", "", "")  # none ends its deal at once


def in_both(ru, en):
    return pytest.mark.parametrize(("language", "said"), [("ru", ru), ("en", en)], ids=list(TEXTS))


def toast_for(position, action, language="ru"):
    scene = scene_of(position, int(action[0]), language)
    return words(refused(scene, position.refuses(action), parse_action(action).cards).text)


def rules_text(game, language="ru", **options):
    players = max(n for n in GAMES[game].player_counts if not obstacle_to(game, options, players=n))
    return words(rules_screen(TEXTS[language], rules_for(game, options, players=players)).html)


def with_eight_shown(stock):
    """Seat 1 deals and leads, takes the first trick, and draws the stock's first card."""
    start = table("kozel36", "", "", shown="8c")
    return start.holding("6h 7s 9d Kd", "Ah 6s 7d Qd", stock=stock).plays("Ah", "6h")


def test_only_its_holder_learns_that_the_shown_card_has_been_drawn():
    drawn, not_drawn = with_eight_shown("8c 9s Ts Js"), with_eight_shown("Js 9s Ts 8c")
    assert "8♣" not in read(drawn, 1)
    for viewer in (0, None):
        assert read(drawn, viewer) == read(not_drawn, viewer)
        assert "· показывали 8♣ ·" in read(drawn, viewer)
    assert "8♣ где-то внутри" in read(table("kozel36", "", "", shown="8c"))


def test_the_shown_card_is_not_placed_in_the_stock_once_it_has_been_played():
    played = with_eight_shown("8c 9s Ts Js").plays("8c")
    assert "Козырь: крести ♣ · в колоде 2\n" in read(played, 0)


@in_both("Больше всех в общем счёте: 🔴 Аня.", "🔴 Аня finished with the highest total.")
def test_jacks_is_won_on_the_total_not_on_the_last_deal(language, said):
    first = finished("jacks", 59, 31, 30)
    assert said in read(finished("jacks", 35, 45, 40, earlier=first.results), None, language)


@in_both("у вас есть буби. В♦ — это козырь.", "you have diamonds. J♦ is a trump.")
def test_a_refused_jack_is_said_to_be_a_trump(language, said):
    assert said in toast_for(dealt(*HANDS).after("Ad"), "1 play Jd", language)


def test_other_refusals_name_the_trumps_that_look_like_plain_cards():
    assert "Д♠ — это козырь." in toast_for(dealt(*HANDS).after("Qs"), "1 play Ks")
    opening = table("kozel32", "", "", "", "Qh Jd Ah 8c")
    assert "Д♥ — это козырь." in toast_for(opening, "3 play Qh")
    assert "это козырь" not in toast_for(dealt(*HANDS).after("Ad"), "1 play Th")
    assert "это козырь" not in toast_for(dealt(*HANDS).after("6s"), "1 play Th")


def without_diamonds(**options):
    leader = "Ah Kh As Ts Ks Ac Tc Qd"
    return table("turnup", leader, "Ad 7d Qc", "Td 8d Qs", "Kd 9d Qh Th", shown="7h", **options)


@in_both(
    "Первую взятку играют в буби; у кого простых нет, кладёт козырь.",
    "The first trick is played in diamonds; whoever has no plain one must trump.",
)
def test_a_first_trick_in_a_set_suit_is_explained_to_everyone(language, said):
    for viewer in (None, 1):
        assert said in read(without_diamonds().after("Kh"), viewer, language)


def test_nobody_is_told_that_diamonds_were_led_when_they_were_not():
    start = without_diamonds()
    assert "Простых бубей у вас нет — нужен козырь: Д♦ Т♥ К♥\n" in read(start, 0)
    assert toast_for(start, "0 play As").startswith("Первая взятка бубновая, а простых бубей")
    assert read(start.after("Kh"), 1).startswith("Ваш ход. Играем в буби, можно: Т♦ 7♦\n")
    assert "Первую взятку" not in read(start.after("Kh 7d 8d 9d"), 1)


@in_both("Очки в масть и козырями: 🔴 4 · 🔵 11", "in the suit and trumps: 🔴 4 · 🔵 11")
def test_a_trick_won_on_points_shows_the_sums(language, said):
    assert said in read(without_diamonds(trick="points").after("Kh Ad"), None, language)
    assert said not in read(without_diamonds().after("Kh Ad"), None, language)


def test_a_ban_on_leading_trumps_is_stated():
    later = without_diamonds(trump_leads="banned").after("Kh 7d 8d 9d")
    assert "С козыря не заходят, пока есть простые." in read(later)
    assert "Ваш заход. С козыря нельзя, можно с Т♣" in read(later, 0)


def bura(**options):
    return table("bura", "Ah 7s 8d 9c", "6h Ks Qd Tc", shown="6c", **options)


@in_both(
    "Ваши карты видят все, зато у вас 5 очков форы.",
    "Everyone can see your cards, so you get a 5-point head start.",
)
def test_the_open_player_is_told_of_it(language, said):
    assert said in read(bura(open_hands="first"), 0, language)
    assert said not in read(bura(open_hands="first"), 1, language)


def test_everyone_is_told_of_a_head_start():
    assert "👁 Аня (фора 5 очков): " in read(bura(open_hands="first"), 1)
    assert "Ваши карты видят все.\n" in read(bura(open_hands="all"), 0)
    assert "Аня — 75 очков (из них 5 — фора), " in read(
        finished("bura", 70, 50, open_hands="first")
    )


@in_both("Вы — 6♥ втёмную", "You — 6♥ face down")
def test_ones_own_discard_is_marked_as_face_down(language, said):
    assert said in read(bura(closed="on").plays("Ah", "6h"), 1, language)


def test_discards_stay_marked_in_the_last_trick_and_the_prompt_warns_of_them():
    assert "или сбрасывайте втёмную:" in read(bura(closed="on").plays("Ah"), 1)
    assert "или сбрасывайте:" in read(bura().plays("Ah"), 1)
    later = bura(closed="on").plays("Ah", "6h", "7s")
    assert "Прошлая взятка: Аня, Т♥, втёмную ваши 6♥\n" in read(later, 1)
    assert "Прошлая взятка: Аня, Т♥ и 1 втёмную\n" in read(later)


@pytest.mark.parametrize(
    ("game", "players", "options", "said"),
    [
        ("burkozel", 2, {"limit": "6"}, "(до 6, банк 200)"),
        ("burkozel", 3, {}, "(до 12, банк 300)"),
        ("kozel24", 4, {}, "(до 12)"),
        ("kozel32", 4, {}, "Козыри: дамы, вальты и крести ♣ · в колоде 16"),
        ("turnup", 4, {"target": "16"}, "(до 16)"),
        ("turnup", 4, {"sets": "2"}, "По конам (до 2)"),
        ("big", 6, {}, "Козыри: дамы, вальты, десятки и "),
        ("jacks", 3, {}, "Общий счёт (до 60)"),
        ("jacks", 4, {"dealing": "halves"}, "игра до 60"),
        ("bura", 2, {}, "игра до 61"),
    ],
)
def test_the_goal_the_bank_and_the_trumps_show_in_play(game, players, options, said):
    position = table(game, *STRONG_HANDS[:players], **options)
    assert said in read(position)
    assert said in read(position, 0)


@in_both("Фишки: 🔴 Аня +100 · 🔵 Борис −100", "Chips: 🔴 Аня +100 · 🔵 Борис −100")
def test_chips_have_names(language, said):
    assert said in read(finished("burkozel", 100, 20, limit="4"), None, language)


@pytest.mark.parametrize("game", GAMES)
@in_both("Первым заходит", "leads first")
def test_the_rules_say_who_leads(game, language, said):
    assert said in rules_text(game, language)


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (finished("turnup", 60, 60, players=4), "По очкам ничья — счёт прежний."),
        (finished("big", 62, 62, 60, players=6), "До 75 никто не дотянул — счёт прежний."),
        (finished("big", 104, 80, 0, players=6), "К счёту: 🔴 +4 · 🔵 +2."),
        (finished("jacks", 50, 40, 30), "Победителя пока нет — очки копятся дальше."),
        (finished("jacks", 50, 40, 30, 0, dealing="halves"), "До 60 никто не дотянул — "),
        (finished("bura", 60, 60), "По очкам ничья — победителя нет, очки сгорают."),
    ],
)
def test_the_last_deal_reads_well_from_the_next(position, said):
    following = position.match.next_deal(position.rules.deck[::-1])
    unplayed = replace(following, results=position.results, deal=following.deal.changed(over=False))
    assert f"Прошлая раздача. {said}" in read(Position(unplayed))


def test_a_wiped_score_does_not_read_as_a_penalty_forgiven():
    first = finished("turnup", 50, 70, players=4)
    swept = finished("turnup", 120, None, players=4, earlier=first.results, sweep_wipes="on")
    assert "🔵 Борис и Гена — счёт обнуляется, было 2." in read(swept)


@pytest.mark.parametrize("game", ["kozel24", "kozel32", "turnup", "big", "kozel36"])
@in_both("Моргания видит весь стол", "The whole table sees signals")
def test_the_rules_say_who_sees_signals(game, language, said):
    teams = {"teams": "on"} if game == "kozel36" else {}
    assert said in rules_text(game, language, signals="open", **teams)
    assert said not in rules_text(game, language, **teams)


def test_the_trailer_is_explained_wherever_it_can_be_sent():
    assert "«Прицеп» значит" in rules_text("kozel24")
    assert "Прицеп" not in rules_text("kozel36", teams="on") + rules_text("big", signals="off")
    palette = screen_of(dealt(*HANDS), 0, draft=Draft(palette_open=True))
    assert "🚚 Прицеп" in label_rows(palette)[2]
    assert "Аня: 🚚 прицеп, есть ещё карты" in read(dealt(*HANDS).do("0 wink more"), 2)


def test_an_opponents_open_signal_bears_their_colour():
    winked = dealt(*HANDS, signals="open").do("0 wink strong")
    assert "😉 🔴 Аня: " in read(winked, 1)
    assert "😉 Аня: " in read(winked, 2)


@each_language
@pytest.mark.parametrize(("eggs_double", "penalty"), [("on", "8"), ("off", "4")])
def test_street_prompts_name_the_penalty_as_the_eggs_have_made_it(language, eggs_double, penalty):
    start = dealt(*HANDS, earlier=history(Ending.EGGS), street="on", eggs_double=eggs_double)
    cut = start.do("3 skip-cut")
    led = cut.after("Ad")
    for position, seat, call in (
        (start, 3, None),
        (cut, 0, Verb.CALL_CUT),
        (led, 1, None),
        (led, 2, Verb.CALL_REVOKE),
    ):
        hand = read(position, seat, language, Draft(confirming=call))
        assert penalty in hand.replace(".", "").split("\n\n")[0].split()
        assert ("🥚" in hand) == ("🥚" in read(position)) == (penalty == "8")
    assert str(max(led.do("2 call-revoke").result.written)) == penalty


def test_eggs_warn_of_the_doubling_to_come():
    assert "пойдёт вдвойне" in read(ending_with([60, 60], eggs_double="on"))
    assert "вдвойне" not in read(ending_with([60, 60]))
    assert "После яиц — не 4, а 8." in rules_text("kozel24", street="on", eggs_double="on")


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_table_and_the_first_hand_state_every_unusual_option(game, language):
    players = 6 if game == "big" else 4
    usual = {"teams": "on"} if game == "kozel36" else {}
    for option in GAMES[game].known_options:
        for value in option.values[1:]:
            position = table(game, *STRONG_HANDS[:players], **{**usual, option.name: value})
            said = words(label(TEXTS[language], option.name, value)).replace(":", "", 1)[1:]
            if value == str(position.rules.target):
                said = f" {value}"
            assert said in read(position, None, language)
            assert said in read(position, 0, language)


def test_a_hand_thrown_in_is_not_shown_again_above_the_new_one():
    weak = table("turnup", "7c 8c 9c 7s 8s 9s 7h 8h", "Ac Ts", "As Th", "Ah Td", shown="Ad")
    following = Position(weak.match.next_deal(table("turnup", *STRONG_HANDS[:4]).deal.deck))
    assert "Аня: 9♣" in read(weak)
    assert "почти нет очков (🔴 Аня)." in read(following)


def last_trick_of_bura31():
    return table("bura31", "Ah 7s 8d", "6h Ks Qd", shown="6c").holding("Ah", "Th")


def test_a_discard_is_called_yours_only_to_the_player_who_made_it():
    over = last_trick_of_bura31().plays("Ah", "Th")
    assert ["втёмную ваши 10♥" in read(over, seat) for seat in (None, 0, 1)] == [False, False, True]
    assert "31 никто не объявил — раздача не в счёт" in read(over)


def test_the_last_chance_to_claim_is_pointed_out():
    assert "объявить уже нельзя" in read(last_trick_of_bura31(), 0)
    assert "объявить уже нельзя" not in read(table("bura31", "Ah 7s 8d", "6h Ks Qd", shown="6c"), 0)
