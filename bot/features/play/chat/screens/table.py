"""The table message, and the other messages that a whole group sees during a match."""

from collections.abc import Sequence

from bot.features.play.chat.commands import ShowTrumps
from bot.features.play.chat.screens.parts import due_line, hand_row, paused_row
from bot.features.play.commands import ShowRules
from bot.features.play.views import streak_line
from bot.telegram.panels import Panel, Unfold
from bot.ui.narration import options, pack, trick
from bot.ui.narration.halts import forfeit_line, paused_line, stand_in_line
from bot.ui.narration.talk import fresh_remarks, remark_lines
from bot.ui.screens import Choice, Screen, keyboard, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import paragraphs


def table(viewer: Viewer, panel: Panel, to_page: Choice | None = None) -> Screen:
    texts, view, paused = viewer.texts, viewer.view, viewer.table.paused
    starting = viewer.is_first_played(view.number) and not view.tricks
    # The mentions tell each player's phone that the match has begun.
    standing = [viewer.record_line(view.record, mention=True), viewer.sets_line(view.sets)]
    text = paragraphs(
        [viewer.heading(f"<b>{texts(f'game-{viewer.rules.id}')}</b> · {trick.deal_name(viewer)}")],
        [*trick.trick_lines(viewer), *trick.open_hand_lines(viewer)],
        [
            trick.lull_line(viewer) if view.turn is None and not paused else "",
            *trick.opening_lines(viewer),
            trick.last_trick_line(viewer),
            *pack.lines(viewer),
            *(standing if starting else trick.standing_lines(viewer)),
            "" if view.tricks else options.in_force_line(texts, viewer.rules, beside_record=True),
        ],
        [
            *remark_lines(viewer, fresh_remarks(viewer)),
            streak_line(viewer),
            *viewer.lines(Section.QUEUE),
            texts("where-cards-are") if starting else "",
            stand_in_line(viewer, view.number),
            forfeit_line(viewer),
            paused_line(viewer),
        ],
    )
    more = Panel.NONE if panel is Panel.MORE else Panel.MORE
    own_cards, to_private = hand_row(viewer)
    # «⋯» ends the folded keyboard, so a double tap lands on it or on the panel's last row.
    rows = keyboard(
        paused_row(viewer),
        *one_a_row(viewer.choices(Section.OPEN_SEATS)),
        viewer.choices(Section.QUEUE),
        [own_cards],
        [to_page],
        [to_private, viewer.key("fold" if panel is Panel.MORE else "more", Unfold(more))],
        *(_more_rows(viewer) if panel is Panel.MORE else []),
    )
    return Screen(text, rows)


def nudge(viewer: Viewer, due_at: float | None = None) -> Screen:
    """Draw the group's reminder of a turn. During a private offer it names nobody."""
    text = viewer.texts("nudge-offer")
    if (turn := viewer.view.turn) is not None:
        text = f"{viewer.texts('nudge', name=viewer.mention(turn))} {due_line(viewer, due_at)}"
    return Screen(viewer.signed(text.rstrip()), keyboard(hand_row(viewer)))


def _more_rows(viewer: Viewer) -> list[Sequence[Choice | None]]:
    return [
        *one_a_row(viewer.choices(Section.FREEING)),
        *one_a_row(viewer.choices(Section.COMPUTERS_SEATS)),
        viewer.reading_of(viewer.deal - 1).choices(Section.DEAL),
        viewer.choices(Section.LEAVING)[::-1],
        [viewer.key("trumps", ShowTrumps()), viewer.key("rules", ShowRules())],
    ]
