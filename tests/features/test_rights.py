"""Who may do what at a table: a stranger, an onlooker, a player, an admin, an anonymous admin.

A client can send any button's data from any message, so these taps need no button on the screen.
"""

import asyncio

import pytest

from bot.features.welcome.commands import Whose
from bot.sandbox.telegram import Glitch
from bot.tables.denials import Denial
from bot.telegram.panels import Panel
from bot.ui.narration.answers import denial_text
from tests.support.buttons import ButtonData, Code
from tests.support.players import Player, button, words
from tests.support.scenes import blind_deal, outcomes, quick_match, replies
from tests.support.screens import NAMES, TEXTS
from tests.support.screens import words as unmarked
from tests.support.virtual_time import skip, until

IN_PLAY = [(None, [None] * 4)]
VOID = [("stopped", [None] * 4)]


def said(key, **values):
    return unmarked(TEXTS["ru"](f"toast-{key}", **{"forfeits": 0} | values))


def no(denial):
    """How the refusal begins: further on, a group adds the bot's name to any command."""
    return first_sentence(denial_text(TEXTS["ru"], denial))


def first_sentence(text):
    return unmarked(text).partition(". ")[0]


def table_id(party):
    return int(party.table_prefix[:-1], 16)


async def tap(player, op, number=0, text="", *, on=None):
    """Under the table unless another message is given. Returns the toast."""
    await asyncio.sleep(1)  # or it would be a double tap
    answer = await player.forge(ButtonData(table_id(player.party), op, number, text).pack(), on)
    await player.party.settle()
    return unmarked(answer.text)


async def refusal(player, *press, **where):
    """The answer to a tap that must change nothing."""
    party = player.party
    before = party.club.ledger.game_state(), party.table.content
    answer = await tap(player, *press, **where)
    assert (party.club.ledger.game_state(), party.table.content) == before
    return first_sentence(answer)


async def reply_to(player, command, **how):
    await player.type(command, **how)
    return first_sentence(replies(player)[-1].text)


async def private_reply_to(player, command):
    await player.type_privately(command)
    return first_sentence(replies(player, player.private)[-1].text.partition("\n«")[0])


async def private_message(player):
    await player.type_privately("/help")
    return replies(player, player.private)[-1]


def stranger_to(party):
    return Player(party, party.telegram.add_user("Чужой"))


def onlooker_at(party):
    onlooker = Player(party, party.telegram.add_user("Даша"))
    party.chat.members.add(onlooker.user.id)
    return onlooker


def keep_admins_secret(club):
    club.telegram.glitch = lambda call: Glitch.HANG if call.method == "getChatMember" else None


async def lobby(club, names=("Аня", "Борис")):
    await club.open()
    party = club.party(names)
    await party.gather()
    return party


async def deserted_lobby(club):
    party = await lobby(club)
    await skip(600)
    return party


async def empty_lobby(club):
    party = await lobby(club, ["Аня"])
    await party.players[0].click("Встать")
    return party


async def rated_match(club):
    await club.open()
    return await blind_deal(club)


async def match_with_computers(club):
    party = await lobby(club)
    for op in (Code.COMPUTER, Code.COMPUTER, Code.START):
        await tap(party.players[0], op)
    await asyncio.sleep(8)  # The ace plays itself, and any computers follow.
    return party


async def match_with_a_free_seat(club):
    party = await rated_match(club)
    await party.players[1].type("/leave")
    return party


async def paused_match(club):
    await club.open()
    party = await blind_deal(club, options=["На ход"])
    await until(lambda: "на паузе" in party.table.text, 200, 1)
    return party


async def finished_match(club):
    await club.open()
    return await quick_match(club, club.party())


# A stranger, and a member who is not seated.


@pytest.mark.parametrize(
    ("scene", "op", "number", "text", "answer"),
    [
        (lobby, Code.SIT, 0, "", said("seated")),
        (lobby, Code.SIDE, 1, "", said("side", side=1)),
        (deserted_lobby, Code.PANEL, 0, Panel.FREE, ""),
        (match_with_computers, Code.PANEL, 0, Panel.MORE, ""),
        (match_with_a_free_seat, Code.TAKE, 1, "", said("took-over")),
        (empty_lobby, Code.STOP, 0, "", said("stopped")),
        (paused_match, Code.REPLACE, 0, "", said("seated")),
    ],
    ids=["sit", "side", "panel-in-a-lobby", "panel-in-a-match", "take", "stop", "replace"],
)
async def test_what_any_member_may_do_a_stranger_may_not(club, scene, op, number, text, answer):
    party = await scene(club)
    stranger = stranger_to(party)
    message = await private_message(stranger)
    denial = Denial.STOP_NOT_YOURS if op is Code.STOP else Denial.NOT_SEATED
    assert await refusal(stranger, op, number, text, on=message) == no(denial)

    shown = party.table.content
    assert await tap(onlooker_at(party), op, number, text) == answer
    await until(lambda: not party.table or party.table.content != shown)


async def test_a_deserted_lobbys_seat_is_freed_by_any_member_but_by_no_stranger(club):
    party = await lobby(club)
    onlooker, stranger, absent = onlooker_at(party), stranger_to(party), party.players[1].user.id
    message = await private_message(stranger)
    assert await refusal(onlooker, Code.FREE, absent) == no(Denial.NOT_SEATED)
    await skip(600)
    assert await refusal(stranger, Code.FREE, absent, on=message) == no(Denial.NOT_SEATED)

    assert await tap(onlooker, Code.PANEL, text=Panel.FREE) == ""
    assert button(party.table, "Борис")
    assert await tap(onlooker, Code.FREE, absent) == said("freed")
    assert "Борис" not in party.table.text
    assert button(party.table, "Настройки")


async def test_a_stranger_who_asks_to_change_seats_is_not_told_that_the_match_has_begun(club):
    party = await rated_match(club)
    stranger = stranger_to(party)
    message = await private_message(stranger)
    assert await refusal(stranger, Code.SHIFT, on=message) == no(Denial.NOT_SEATED)
    assert await refusal(party.players[0], Code.SHIFT) == no(Denial.STARTED)


@pytest.mark.parametrize(
    ("scene", "presses"),
    [
        (
            lobby,
            [
                *((op,) for op in (Code.COMPUTER, Code.SHIFT, Code.START, Code.STAND, Code.LEAVE)),
                (Code.GAME, 0, "bura"),
                (Code.OPTION, 0, "tempo=fast"),
                (Code.PANEL, 0, Panel.OPTIONS),
            ],
        ),
        (
            paused_match,
            [
                *((op,) for op in (Code.LEAVE, Code.RESUME, Code.PLAY_ON, Code.RESIGN, Code.HAND)),
                (Code.FREE, 1),
                (Code.PANEL, 0, Panel.MORE),
                (Code.ACT, 1, "2 play Ad"),
            ],
        ),
        (finished_match, [(Code.REMATCH,), (Code.REMATCH, 1)]),
    ],
    ids=["lobby", "match", "afterwards"],
)
async def test_what_is_for_players_is_refused_to_strangers_members_and_admins(club, scene, presses):
    party = await scene(club)
    stranger = stranger_to(party)
    outsiders = {stranger: await private_message(stranger), onlooker_at(party): None}
    for outsider, message in (outsiders | {party.admin: None}).items():
        for press in presses:
            assert await refusal(outsider, *press, on=message) == no(Denial.NOT_SEATED), press


async def test_a_button_carried_to_another_group_works_not_even_for_a_player(club):
    party = await lobby(club)
    anya = party.players[0]
    elsewhere = club.party(users=[anya.user, anya.user], title="Работа")
    await elsewhere.gather()
    assert await refusal(anya, Code.STAND, on=elsewhere.table) == no(Denial.STALE_BUTTON)


async def test_an_onlooker_cannot_change_a_lobbys_game_by_command_and_a_player_can(club):
    party = await lobby(club)
    first = party.table
    assert (await reply_to(onlooker_at(party), "/burkozel")).startswith("🐐 Стол 2 · Буркозёл")
    assert "Бур" not in first.text
    await party.players[1].type("/bura")
    await until(lambda: party.table.text.startswith("🐐 Стол 1 · Бура"))


async def test_an_onlooker_cannot_end_a_match(club):
    party = await rated_match(club)
    onlooker = onlooker_at(party)
    await party.players[0].type("/stop")
    assert await refusal(onlooker, Code.STOP) == no(Denial.STOP_NOT_YOURS)
    assert await refusal(onlooker, Code.ADMIN_STOP) == no(Denial.NOT_YOUR_QUESTION)
    assert await reply_to(onlooker, "/stop") == no(Denial.STOP_NOT_YOURS)
    assert await reply_to(onlooker, "/resign") == no(Denial.NOT_SEATED)
    assert outcomes(club) == IN_PLAY


async def test_a_strangers_commands_reach_no_table(club):
    party = await rated_match(club)
    stranger = stranger_to(party)
    for command in ("/stop", "/leave", "/resign", "/table"):
        assert await private_reply_to(stranger, command) == no(Denial.NO_TABLE_YOURS)
    link = f"/start t{table_id(party):x}"
    assert await private_reply_to(stranger, link) == no(Denial.NOT_SEATED)
    assert outcomes(club) == IN_PLAY


async def test_whoever_replaces_a_paused_table_sits_at_the_new_one(club):
    party = await paused_match(club)
    await tap(onlooker_at(party), Code.REPLACE)
    await until(lambda: button(party.table, "Сесть"))
    assert "Даша" in party.table.text


async def test_only_a_paused_table_is_replaced(club):
    party = await finished_match(club)
    assert await refusal(party.players[0], Code.REPLACE) == no(Denial.NOT_PAUSED)


# A player.


async def test_a_player_arranges_the_lobby(club):
    party = await lobby(club)
    _, boris = party.players
    assert await tap(boris, Code.SHIFT) == said("shifted")
    assert "🔴 Борис" in words(party.table)
    assert await tap(boris, Code.COMPUTER) == said("computer-seated")
    assert await tap(boris, Code.FREE, -1) == said("freed")
    assert await tap(boris, Code.COMPUTER) == said("computer-seated")
    assert await tap(boris, Code.OPTION, text="tempo=fast") == said("saved")
    assert await tap(boris, Code.GAME, text="bura") == said("saved")
    assert "Бура" in party.table.text
    assert await tap(party.players[0], Code.STAND) == said("stood")
    assert await tap(boris, Code.START) == said("started")
    assert outcomes(club) == [(None, [None] * 2)]


async def test_a_panel_or_the_trumps_are_shown_only_at_their_own_stage(club):
    party = await lobby(club, ("Аня", "Борис", "Вера", "Гена"))
    anya = party.players[0]
    assert await refusal(anya, Code.PANEL, 0, Panel.MORE) == no(Denial.STALE_BUTTON)
    assert await refusal(anya, Code.TRUMPS) == no(Denial.NOT_STARTED)
    await tap(anya, Code.START)
    assert await refusal(anya, Code.PANEL, 0, Panel.OPTIONS) == no(Denial.STALE_BUTTON)
    assert (await tap(onlooker_at(party), Code.TRUMPS)).startswith("Козыри")
    await tap(anya, Code.PANEL, text=Panel.MORE)
    assert button(party.table, "Выйти")
    await tap(anya, Code.PANEL, text=Panel.NONE)
    assert not button(party.table, "Выйти")


async def test_a_player_asks_to_stop_from_their_hand_and_an_opponent_has_the_last_word(club):
    party = await rated_match(club)
    anya, boris, *_ = party.players
    assert await tap(anya, Code.STOP, on=anya.hand) == said("stop-asked")
    assert await tap(boris, Code.PLAY_ON, on=boris.hand) == said("resumed")
    assert await tap(boris, Code.STOP, on=boris.hand) == said("stop-asked")
    assert outcomes(club) == IN_PLAY
    assert await tap(anya, Code.STOP, on=anya.hand) == said("stopped")
    assert outcomes(club) == VOID


async def test_a_toast_speaks_to_the_player_from_their_own_seat(club):
    party = await rated_match(club)
    anya, _, vera, _ = party.players
    assert await tap(vera, Code.REDRAW, on=vera.hand) == "Ваш ход."
    assert await tap(anya, Code.REDRAW, on=anya.hand) == "Ходит Вера."


async def test_a_toast_is_in_the_players_own_language_or_else_in_the_groups(club):
    party = await lobby(club)
    anya, boris = party.players
    assert await refusal(anya, Code.LANGUAGE, Whose.CHAT, "en") == no(Denial.ADMINS_ONLY)
    await tap(party.admin, Code.LANGUAGE, Whose.CHAT, "en")
    await tap(boris, Code.LANGUAGE, Whose.OWN, "ru")
    assert await tap(anya, Code.SHIFT) == TEXTS["en"]("toast-shifted")
    assert await tap(boris, Code.SHIFT) == said("shifted")
    assert await tap(onlooker_at(party), Code.SIT) == TEXTS["en"]("toast-seated")


async def test_a_player_who_has_left_returns_only_from_the_group(club):
    party = await rated_match(club)
    boris = party.players[1]
    hand = boris.hand
    assert await tap(boris, Code.LEAVE, on=hand) == said("left")
    assert await refusal(boris, Code.TAKE, 1, on=hand) == no(Denial.NOT_SEATED)
    assert await tap(boris, Code.TAKE, 1) == said("took-over")


async def test_a_player_resumes_a_paused_match_but_may_not_replace_it_at_once(club):
    party = await paused_match(club)
    anya = party.players[0]
    assert await refusal(anya, Code.REPLACE) == no(Denial.JUST_PAUSED)
    assert await tap(anya, Code.RESUME) == said("resumed")
    assert "на паузе" not in party.table.text


async def test_a_player_frees_the_seat_of_a_sleeper_and_of_nobody_else(club):
    await club.open()
    party = await blind_deal(club, options=["На ход"])
    anya, boris, vera, gena = party.players
    await party.play_until(lambda: "💤" in party.table.text, [anya, vera, gena])
    assert await tap(anya, Code.FREE, vera.user.id) == no(Denial.SEAT_IN_USE)
    assert await tap(anya, Code.FREE, boris.user.id) == said("freed")
    assert button(party.table, "Сесть вместо")


async def test_the_rematch_is_the_players_to_agree_on(club):
    party = await finished_match(club)
    *others, last = party.players
    assert await tap(last, Code.REMATCH, 1) == said("rematch")
    assert await tap(last, Code.REMATCH, 0) == said("rematch")
    answers = [await tap(player, Code.REMATCH) for player in others]
    assert answers == [said("rematch"), said("rematch"), "Все за — играем реванш!"]
    assert club.ledger.end_reasons() == ["finished", None]


# A player's commands, and the table that they mean.


async def test_a_player_ends_a_groups_match_from_the_private_chat_and_is_answered_there(club):
    party = await rated_match(club)
    anya, boris, *_ = party.players
    assert await private_reply_to(anya, "/stop") == said("stop-asked")
    assert await private_reply_to(boris, "/stop") == said("stopped")
    assert outcomes(club) == VOID


@pytest.mark.parametrize("by", ["command", "tap"])
async def test_partners_resign_from_their_private_chats(club, by):
    party = await rated_match(club)
    anya, _, vera, _ = party.players
    assert await private_reply_to(anya, "/resign") == said("stop-asked")
    last_word = private_reply_to(vera, "/resign") if by == "command" else tap(vera, Code.RESIGN)
    assert await last_word == said("resigned")
    assert outcomes(club) == [("resigned", [0, 1, 0, 1])]


async def test_in_a_team_of_three_the_second_voice_does_not_yet_resign(club):
    await club.open()
    party = club.party(NAMES[:6])
    await party.gather(game="kozel36")
    first, second, third = party.players[::2]
    await tap(first, Code.OPTION, text="teams=on")
    await tap(first, Code.START)
    await first.type("/resign")
    assert await tap(second, Code.RESIGN) == said("stop-asked")
    assert await tap(third, Code.RESIGN) == said("resigned")


async def test_in_the_group_a_request_to_stop_gets_no_answer_but_the_request(club):
    party = await rated_match(club)
    await party.players[0].type("/stop")
    assert said("stop-asked") not in map(words, party.messages)


@pytest.mark.parametrize(
    ("scene", "answer"), [(lobby, "stood"), (rated_match, "left"), (finished_match, "stood")]
)
async def test_leave_gives_up_the_senders_own_seat(club, scene, answer):
    party = await scene(club)
    anya = party.players[0]
    await anya.type("/leave")
    assert f"{said(answer)}\nСтол 1 · Козёл" in map(words, party.messages)
    assert await reply_to(anya, "/leave") == no(Denial.NOT_SEATED)


async def test_in_private_a_finished_practice_table_does_not_hide_a_groups(club):
    party = await rated_match(club)
    anya = party.players[0]
    await club.alone(anya.user).start_alone()
    await anya.type_privately("/resign")
    await anya.click("Тренировка", next(m for m in anya.in_private() if button(m, "Тренировка")))
    assert await private_reply_to(anya, "/stop") == said("stop-asked")
    assert club.ledger.end_reasons() == [None, "resigned"]


async def test_a_command_does_not_reach_the_table_of_another_topic(club):
    await club.open()
    party = await blind_deal(club, party=club.party(forum=True))
    next_door = club.next_topic(party)
    for sender in (next_door.admin, next_door.players[0]):
        assert await reply_to(sender, "/stop") == no(Denial.NO_TABLE_HERE)
    assert outcomes(club) == IN_PLAY


async def test_outside_a_posts_comments_only_its_players_reach_its_table(club):
    await club.open()
    party = club.party()
    party.thread = club.telegram.add_post(party.chat)
    await blind_deal(club, party=party)
    party.thread = None
    assert await reply_to(party.admin, "/stop") == no(Denial.NO_TABLE_HERE)
    assert await reply_to(party.players[0], "/leave") == first_sentence(said("left"))


async def test_an_admin_stops_a_posts_table_from_its_comments(club):
    await club.open()
    party = club.party()
    party.thread = club.telegram.add_post(party.chat)
    await blind_deal(club, party=party)
    await party.admin.type("/stop")
    assert outcomes(club) == VOID


async def test_from_a_posts_comments_an_admin_reaches_the_groups_own_table(club):
    party = await rated_match(club)
    party.thread = club.telegram.add_post(party.chat)
    await party.admin.type("/stop")
    assert outcomes(club) == VOID


async def test_a_link_brings_the_hand_at_its_own_table_and_the_command_at_every_one(club):
    await club.open()
    first = await blind_deal(club, hands="group")
    users = [player.user for player in (first.admin, *first.players)]
    second = await blind_deal(club, hands="group", party=club.party(users=users, title="Работа"))
    here, there = first.players[0], second.players[0]

    await here.type_privately(f"/start t{table_id(first):x}")
    assert (here.hand.chat, there.hand.chat) == (here.private, second.chat)
    await here.type_privately("/table")
    assert (here.hand.chat, there.hand.chat) == (here.private, here.private)


async def test_a_player_is_promised_cards_only_until_there_are_some(club):
    party = await lobby(club)
    anya, boris = party.players
    promise = first_sentence(TEXTS["ru"]("cards-will-come"))
    assert await private_reply_to(anya, "/table") == promise
    for op in (Code.COMPUTER, Code.COMPUTER, Code.START):
        await tap(anya, op)
    await boris.type_privately("/table")
    await until(lambda: boris.hand)
    assert promise not in [first_sentence(message.text) for message in boris.in_private()]


async def test_in_private_a_practice_lobby_is_brought_down(club):
    await club.open()
    practice = club.alone()
    (anya,) = practice.players
    await anya.type("/kozel")
    await skip(60)
    await anya.type("/table")
    await until(lambda: practice.chat.messages[-1] is practice.table, 3)


# An admin.


@pytest.mark.parametrize("scene", [rated_match, match_with_computers])
@pytest.mark.parametrize("anonymously", [False, True])
async def test_an_admin_who_is_not_playing_voids_a_match_unasked(club, scene, anonymously):
    party = await scene(club)
    await party.admin.type("/stop", anonymously=anonymously)
    assert outcomes(club) == VOID


async def test_an_admin_of_another_group_is_a_stranger(club):
    party = await rated_match(club)
    stranger = stranger_to(party)
    club.party(users=[stranger.user], title="Работа")
    message = await private_message(stranger)
    assert await refusal(stranger, Code.ADMIN_STOP, on=message) == no(Denial.NOT_YOUR_QUESTION)


async def test_in_their_own_rated_match_an_admin_is_a_player_like_any_other(club):
    party = await rated_match(club)
    anya = party.players[0]
    party.chat.admins.add(anya.user.id)
    assert await tap(anya, Code.ADMIN_STOP) == said("stop-asked")
    assert await reply_to(anya, "/stop") == no(Denial.NEEDS_CONSENT)
    await anya.type("/leave")
    assert await reply_to(anya, "/stop") == no(Denial.OWN_MATCH)
    assert outcomes(club) == IN_PLAY


@pytest.mark.parametrize("anonymously", [False, True])
async def test_an_admin_voids_their_own_unrated_match(club, anonymously):
    party = await match_with_computers(club)
    party.chat.admins.add(party.players[0].user.id)
    await party.players[0].type("/stop", anonymously=anonymously)
    assert outcomes(club) == VOID


async def test_nobody_is_an_admin_while_telegram_does_not_say_so(club):
    party = await match_with_computers(club)
    keep_admins_secret(club)
    assert await refusal(party.admin, Code.ADMIN_STOP) == no(Denial.ADMIN_UNKNOWN)
    await party.admin.type("/stop")
    await until(lambda: no(Denial.ADMIN_UNKNOWN) in words(party.messages[-1]), 3)

    await party.players[0].type("/stop")
    await until(lambda: button(party.messages[-1], "Играем дальше"), 3)
    assert outcomes(club) == IN_PLAY


async def test_a_player_of_a_rated_match_does_not_wait_to_be_found_an_admin(club):
    party = await rated_match(club)
    await party.players[0].type("/stop")
    assert "getChatMember" not in [call.method for call in club.calls]


# An anonymous admin.


async def test_an_anonymous_admin_opens_a_lobby_but_has_no_seat_in_it(club):
    await club.open()
    party = club.party()
    await party.admin.type("/kozel", anonymously=True)
    assert button(party.table, "Сесть")
    assert club.ledger.rows("SELECT count(*) FROM players") == [(0,)]
    assert await reply_to(party.admin, "/resign", anonymously=True) == no(Denial.ANONYMOUS)
    assert await reply_to(party.admin, "/leave", anonymously=True) == no(Denial.NOT_SEATED)


@pytest.mark.parametrize("admin", ["plays", "has left", "has taken a seat", "may be anyone"])
async def test_an_anonymous_admin_must_show_who_they_are_if_an_admin_has_a_stake(club, admin):
    party = await match_with_a_free_seat(club)
    anya, boris, *_ = party.players
    if admin == "has taken a seat":
        await tap(party.admin, Code.TAKE, 1)
    elif admin == "may be anyone":
        keep_admins_secret(club)
    else:
        party.chat.admins.add((anya if admin == "plays" else boris).user.id)

    await party.admin.type("/stop", anonymously=True)
    await until(lambda: button(party.messages[-1], "Я админ"), 3)
    assert outcomes(club) == IN_PLAY

    club.telegram.glitch = lambda call: None
    neutral = onlooker_at(party)
    party.chat.admins.add(neutral.user.id)
    await neutral.click("Я админ")
    assert outcomes(club) == VOID
