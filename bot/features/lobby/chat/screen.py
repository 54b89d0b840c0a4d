"""A lobby's message. It has six buttons at most, and the rest unfold in its place."""

from collections.abc import Sequence

from bot.features.lobby import words
from bot.features.lobby.commands import ChooseGame, ResetRules
from bot.features.lobby.views import is_called, own_game, setting
from bot.features.play.commands import ShowRules
from bot.tables.options import LEVEL
from bot.telegram.panels import Panel, Unfold
from bot.ui.game_picker import GamePicker
from bot.ui.gaps import with_gaps
from bot.ui.narration import options
from bot.ui.option_menu import one_group
from bot.ui.screens import Choice, Screen, in_pairs, keyboard, one_a_row, share_link, start_link
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import paragraphs

Rows = Sequence[Sequence[Choice | None]]

_IN_PANELS = {
    Panel.OPTIONS: Section.OPTIONS,
    Panel.GAMES: Section.GAMES,
    Panel.FREE: Section.FREEING,
}


def lobby(
    viewer: Viewer,
    panel: Panel,
    part: str = "",
    bot_username: str = "",
    old_companies: Sequence[Choice] = (),
) -> Screen:
    """Draw a lobby. `old_companies` are offered to someone who is gathering a new one."""
    texts, payload = viewer.texts, words.invitation_payload(viewer)
    link = start_link(bot_username, payload) if payload else ""
    heading = viewer.heading(texts("lobby-title", game=texts(f"game-{viewer.rules.id}")))
    text = paragraphs(
        [heading, words.game_line(viewer)],
        words.seat_lines(viewer),
        words.option_lines(viewer),
        [words.status(viewer), texts("lobby-full") * words.is_full(viewer)],
        [texts("lobby-free-whom") * (panel is Panel.FREE)],
        [texts("invitation", link=link) if link else ""],
        [texts("lobby-old-companies") * bool(old_companies)],
        viewer.lines(Section.SHUFFLE),
    )
    if is_called(viewer):
        called = texts("called-again", name=viewer.name_of(viewer.table.host))
        rows = keyboard(viewer.choices(Section.SEATING))
        return Screen(paragraphs([called], [text]), rows, viewer.audience)
    seating, fold = _seating_row(viewer), viewer.key("fold", Unfold(Panel.NONE))
    copy = Choice(texts("button-copy"), copies=link) if link else None
    rare = keyboard(*_rare_rows(viewer), [copy], *one_a_row(old_companies[1:]))
    rules = viewer.key("rules", ShowRules())
    if panel in (Panel.OPTIONS, Panel.GAMES) and viewer.has_choices(_IN_PANELS[panel]):
        lines, own = (_options if panel is Panel.OPTIONS else _games)(viewer, part)
        text = paragraphs([heading, words.seated_line(viewer), *lines, words.warning(viewer)])
        last = in_pairs([*own[-1], fold]) if len(own[-1]) == 1 else [own[-1], [fold]]
        rows = keyboard(seating, *own[:-1], *last)
    elif panel is Panel.FREE:
        rows = keyboard(seating, *one_a_row([*viewer.choices(Section.FREEING), fold]))
    elif panel is Panel.SEATS:
        rows = keyboard(seating, *rare, [rules, fold])
    else:
        share = share_link(link, words.invitation_text(viewer))
        rows = keyboard(
            [Choice(texts("button-share"), url=share, style="primary") if link else None],
            seating,
            [_unfolding(viewer, Panel.GAMES), _unfolding(viewer, Panel.OPTIONS)],
            [setting(viewer, LEVEL) if viewer.table.is_practice else None],
            [viewer.key("seats", Unfold(Panel.SEATS)) if rare else rules],
            old_companies[:1],
        )
    return Screen(text, rows, viewer.audience)


def _seating_row(viewer: Viewer) -> list[Choice]:
    if not viewer.table.has_onlookers:  # Only one person uses this copy.
        return viewer.choices(Section.SEATING)
    return with_gaps(viewer.texts, viewer.places(Section.SEATING))


def _rare_rows(viewer: Viewer) -> Rows:
    if viewer.table.is_practice:
        return [viewer.choices(Section.FREEING), viewer.choices(Section.LESSONS)]
    return [
        with_gaps(viewer.texts, viewer.places(Section.TEAMS)),
        [*viewer.choices(Section.LEAVING), _unfolding(viewer, Panel.FREE)],
        viewer.choices(Section.INVITATION),
    ]


def _options(viewer: Viewer, part: str) -> tuple[list[str], Rows]:
    def opening(name: str) -> Choice:
        return viewer.choice("", Unfold(Panel.OPTIONS, name))

    under, house = viewer.choices(Section.HOUSE_RULES), viewer.table.house_rules
    # «Сбросить» goes among the main options, where a row has room for it.
    resets = [choice for choice in under if isinstance(choice.command, ResetRules)]
    choices = [*viewer.choices(Section.OPTIONS), *resets]
    lines, rows = one_group(viewer.texts, choices, part, opening)
    if any(part and choice.fold == part for choice in choices):
        return lines, rows
    if house and house.is_locked:
        lines += [options.house_title(viewer.texts, house), viewer.texts("lobby-locked")]
    return lines, [*rows, [choice for choice in under if choice not in resets]]


def _games(viewer: Viewer, search: str) -> tuple[list[str], Rows]:
    def searching(other: str) -> Unfold:
        return Unfold(Panel.GAMES, other)

    among, table_id = ChooseGame.games_offered, viewer.table.table_id
    picker = GamePicker(viewer.texts, own_game(viewer), among, ChooseGame, searching, table_id)
    lines, rows = picker.draw(search)
    return [viewer.texts("games-title") * (not search), *lines], rows


def _unfolding(viewer: Viewer, panel: Panel) -> Choice | None:
    return viewer.key(panel, Unfold(panel)) if viewer.has_choices(_IN_PANELS[panel]) else None
