"""A match on the page."""

from bot.features.parts import Parts
from bot.features.play.commands import ShowRules
from bot.features.play.page import cards, results, words
from bot.features.play.page.guide import PageGuide
from bot.features.play.page.moves import PageMoves
from bot.features.play.talking import SayRemark
from bot.features.play.views import who_sees_signals
from bot.tables.phrases import Phrase
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain, plain_lines
from bot.web.drawing.controls import IN_THE_MENU, control, controls, folds
from bot.web.drawing.differ import Awaited, Drawing, slow_changing_state
from bot.web.wire import Menus, Shown


def install(parts: Parts) -> None:
    parts.page.drawings.extend(DRAWINGS)
    parts.page.routes.add(PageMoves(), PageGuide())


def _play(viewer: Viewer, awaited: Awaited) -> Shown:
    turn, lessons = words.turn(viewer, awaited), plain_lines(viewer.lines(Section.LESSONS))
    wanted, notes, speech = words.wanted(viewer, turn), words.notes(viewer), words.speech(viewer)
    said = Shown(turn=turn, wanted=wanted, notes=notes, lessons=lessons, speech=speech)
    return cards.cards(viewer) | said


def _menus(viewer: Viewer, _: Awaited) -> Shown:
    signals, remarks = controls(viewer, [Section.SIGNALS]), controls(viewer, [Section.REMARKS])
    audience = plain(who_sees_signals(viewer)) if signals else ""
    folded, rest = folds(viewer), controls(viewer, IN_THE_MENU)
    rest.insert(0, control(viewer.choice(viewer.texts("button-rules"), ShowRules())))
    menus = Menus(audience=audience, signals=signals, remarks=remarks, folds=folded, rest=rest)
    return Shown(menus=menus)


def _menus_state(viewer: Viewer) -> object:
    """Return what the menus depend on, so that they are redrawn only when it changes."""
    view, may_talk = viewer.table.view, viewer.may(SayRemark(Phrase.THANKS))
    may_free = not view and viewer.has_choices(Section.FREEING)  # anyone, in a deserted lobby
    signalled = view and [(s, cards.position(view)) for s in view.signals if s.seat == view.seat]
    return (
        slow_changing_state(viewer),
        viewer.table.mutes_remarks,
        may_talk,
        viewer.has_choices(Section.BREAK),
        may_free,
        signalled,
    )


DRAWINGS = (
    Drawing(_play),
    Drawing(_menus, _menus_state),
    Drawing(
        lambda viewer, _: Shown(outcome=results.outcome(viewer), sheet=results.sheet(viewer)),
        slow_changing_state,
    ),
    Drawing(
        lambda viewer, _: Shown(score=results.score(viewer)),
        lambda viewer: (slow_changing_state(viewer), viewer.table.view and viewer.view.points),
    ),
)
