"""The screens of house rules: what they are, their editor, and what a link carries."""

from collections.abc import Iterator, Mapping
from functools import partial

from bot.features.house_rules import commands
from bot.tables.house_rules import HouseRules
from bot.tables.options import LEVEL, TABLE_OPTIONS, TEMPO, usual_table_rules
from bot.tables.table import Table
from bot.ui.game_picker import FindGame
from bot.ui.narration import options
from bot.ui.narration.narrator import chat_name
from bot.ui.option_menu import one_group, option_choice
from bot.ui.screens import Choice, Screen, in_pairs, keyboard, one_a_row, share_link, start_link
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts, paragraphs

VIEWS = Views()


@VIEWS.choices(Section.HOUSE_RULES)
def from_a_lobby(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    if table.league_id and not table.view and not table.fixture:
        yield viewer.key("house", commands.OpenHouseRules(table.league_id))


def entry(texts: Texts, league_id: int) -> Choice:
    return Choice(texts("button-house"), commands.ShowHouseRules(league_id))


def overview(
    texts: Texts, league_id: int, house: HouseRules | None, lobby: Table | None, *, may_edit: bool
) -> Screen:
    """Draw a chat's rules. Those of a lobby that differs may be kept instead."""
    in_group = int(league_id < 0)
    edit = Choice(
        texts("button-house-edit", exists=int(bool(house))), commands.EditHouseRules(league_id)
    )
    keep = None
    if lobby:
        keeping = commands.KeepTableRules(league_id)
        keep = Choice(
            texts("button-house-keep", number=lobby.number), keeping, "primary", subject_id=lobby.id
        )
    who = texts("house-who", group=in_group) * (not may_edit)
    if not house:
        text = paragraphs([texts("house-none", group=in_group)], [who])
        return Screen(text, one_a_row([keep, edit] * may_edit))
    would_reset = lobby and not house.is_locked and not house.are_followed_at(lobby)
    table_options = (own for own in TABLE_OPTIONS if house.options[own.name] != own.values[0])
    text = paragraphs(
        _described(texts, house),
        [options.effect(texts, own.name, house.options[own.name]) for own in table_options],
        [texts("house-use", group=in_group, locked=int(house.is_locked)), who],
        [texts("house-lobby-differs" if would_reset else "house-rename") * may_edit],
    )
    lock = Choice(texts("button-house-lock"), commands.LockHouseRules(league_id))
    if house.is_locked:
        lock = Choice(texts("button-house-unlock"), commands.UnlockHouseRules(league_id))
    share = Choice(texts("button-house-share"), commands.ShareHouseRules(league_id))
    drop = Choice(texts("button-house-drop"), commands.AskToDrop(league_id))
    rows = keyboard([keep], [edit, lock], [share, drop]) if may_edit else keyboard([share])
    return Screen(text, rows)


def editor(texts: Texts, league_id: int, house: HouseRules, part: str) -> Screen:
    rules, setting = usual_table_rules(house.game, house.options), commands.SetHouseOption
    choices = [
        option_choice(texts, rules, own, house.options[own.name], partial(setting, league_id))
        for own in (*rules.options_that_matter, TEMPO, LEVEL)
    ]
    lines, rows = one_group(
        texts, choices, part, lambda name: Choice("", commands.EditHouseRules(league_id, name))
    )
    finding = FindGame.for_command(commands.SetHouseGame(league_id, ""), house.game)
    games = Choice(texts("button-games"), finding)
    done = Choice(texts("button-house-done"), commands.SaveHouseRules(league_id), "primary")
    is_main = all(choice.fold != part for choice in choices if choice.fold)
    text = paragraphs([options.house_title(texts, house), _game(texts, house)], lines)
    return Screen(text, keyboard(*rows, [games, done] * is_main))


def drop_question(texts: Texts, league_id: int) -> Screen:
    no = Choice(texts("button-cancel"), commands.ShowHouseRules(league_id))
    yes = Choice(texts("button-house-drop-sure"), commands.DropHouseRules(league_id), "danger")
    return Screen(texts("house-drop-question"), keyboard([yes, no]))


def link(
    texts: Texts, league_id: int, house: HouseRules, bot_username: str, payload: str
) -> Screen:
    address, title = start_link(bot_username, payload), _title(texts, house)
    sending = share_link(address, plain(f"{title} · {texts(f'game-{house.game}')}"))
    ways = [
        Choice(texts("button-share"), url=sending, style="primary"),
        Choice(texts("button-copy"), copies=address),
    ]
    back = Choice(texts("button-games-back"), commands.ShowHouseRules(league_id))
    return Screen(paragraphs([title], [texts("house-link", link=address)]), keyboard(ways, [back]))


def offer_in_private(
    texts: Texts, rules: HouseRules, key: str, companies: Mapping[int, str], bot_username: str
) -> Screen:
    """Draw what a link carries. `companies` are those that the reader hosts, with their labels."""
    to_group = f"https://t.me/{bot_username}?startgroup=y{key}"
    ways = [
        Choice(texts("button-practice"), commands.PractiseByRules(key), "primary"),
        Choice(texts("button-house-to-group"), url=to_group),
    ]
    for_friends = (
        Choice(label, commands.ShowSharedRules(own, key)) for own, label in companies.items()
    )
    text = paragraphs(_described(texts, rules), [texts("house-offer", companies=len(companies))])
    return Screen(text, keyboard(*one_a_row(ways), *in_pairs(for_friends)))


def offer_to_a_chat(
    texts: Texts, rules: HouseRules, key: str, league_id: int, own: HouseRules | None
) -> Screen:
    name = chat_name(texts, own.name) if own else ""
    said = [
        texts("house-take", group=int(league_id < 0)),
        texts("house-replaces", name=name, named=int(bool(name))) if own else "",
    ]
    take = Choice(texts("button-house-take"), commands.TakeSharedRules(league_id, key), "primary")
    return Screen(paragraphs(_described(texts, rules), said), keyboard([take]))


def which_company(texts: Texts, companies: Mapping[int, str]) -> Screen:
    answers = (Choice(label, commands.ShowHouseRules(own)) for own, label in companies.items())
    return Screen(texts("house-which" if companies else "house-no-company"), one_a_row(answers))


def _described(texts: Texts, house: HouseRules) -> list[str]:
    rules = usual_table_rules(house.game, house.options)
    unusual = options.unusual_lines(texts, rules, most=6) or [texts("house-all-usual")]
    return [options.house_title(texts, house), _game(texts, house), *unusual]


def _game(texts: Texts, house: HouseRules) -> str:
    return texts("house-game", game=texts(f"game-{house.game}"))


def _title(texts: Texts, house: HouseRules) -> str:
    return options.house_title(texts, house._replace(is_locked=False))
