"""Ending a match before its time: the proposal, and what is left on screen."""

from bot.tables.projection import Outlook
from bot.tables.table import Closure
from bot.telegram.messages import Button, Screen
from bot.telegram.screens import calls, company, remarks, summary
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.scene import Scene, keyboard
from bot.wording.texts import Texts, fitting


def stop_line(scene: Scene, *, mention: bool = False) -> str:
    texts, outlook = scene.texts, scene.outlook
    if not (proposal := outlook.proposal) or not (mention or _concerns_viewer(scene)):
        return ""

    def named(seat: int) -> str:
        return scene.mention(seat) if mention else scene.name_of(scene.seat(seat).person.id)

    asker = scene.name_of(proposal.agreed[0])
    if not (outlook.is_rated or outlook.tie or proposal.to_resign):
        return texts("stop-asked", name=asker)
    either = f" {texts('or')} "
    awaited = "; ".join(either.join(map(named, seats)) for seats in outlook.consent_awaited)
    if proposal.to_resign:
        return texts("resign-asked", name=asker, awaited=awaited or asker)
    asked = texts("stop-asked-rated", name=asker, awaited=awaited, void=int(outlook.can_be_voided))
    return f"{asked} {texts('stop-in-cup')}" if outlook.tie else asked


def stop_row(scene: Scene) -> list[Button]:
    if not (proposal := scene.outlook.proposal) or not _concerns_viewer(scene):
        return []
    if proposal.to_resign:
        agree = scene.key("resign-agree", Op.RESIGN, style="danger")
    else:
        agree = scene.key("stop-agree", Op.STOP, style="danger")
    play_on = scene.key("play-on", Op.PLAY_ON)
    return [play_on] if scene.audience in proposal.agreed else [agree, play_on]


def forfeit_line(scene: Scene) -> str:
    """For those who play on against nobody."""
    gone = scene.outlook.forfeited
    if not gone or (scene.viewer is not None and scene.rules.sides[scene.viewer] in gone):
        return ""
    return scene.texts("forfeited", teams=", ".join(map(scene.team, gone)))


def stop_request(scene: Scene) -> Screen:
    return Screen(scene.signed(stop_line(scene, mention=True)), keyboard(stop_row(scene)))


def farewell(texts: Texts, outlook: Outlook, side: int | None) -> str:
    """To a player who has just left that side."""
    return texts("toast-left", forfeits=int(side in outlook.forfeited))


def which_admin(scene: Scene) -> Screen:
    """An anonymous admin may be one of the players. A tap tells who it is."""
    stop = scene.key("admin-stop", Op.ADMIN_STOP, style="danger")
    return Screen(scene.signed(scene.texts("which-admin")), keyboard([stop]))


def resigned(scene: Scene) -> Screen:
    texts, outlook, side = scene.texts, scene.outlook, scene.outlook.resigned
    assert side is not None
    assert outlook.ruling
    seats = scene.rules.seats_of(side)
    who = "you" if scene.viewer in seats else "team" if len(seats) > 1 else "player"
    text = fitting(
        [scene.heading(texts("resigned-title", game=texts(f"game-{scene.rules.id}")))],
        [texts("resigned", team=scene.team(side), who=who), *_score_lines(scene)],
        summary.verdict_lines(scene, outlook.ruling),
        remarks.after_deal(scene, scene.view.number),
        summary.what_next_lines(scene),
        spare=_score_lines(scene),
    )
    return Screen(text, keyboard(*summary.what_next_rows(scene)), scene.audience)


def closed(scene: Scene) -> Screen:
    """The last screen of a table that did not play its match out."""
    texts, outlook, view = scene.texts, scene.outlook, scene.outlook.view
    earlier = []
    if view:
        earlier = [summary.summary(scene, view.number).html] if view.result else _score_lines(scene)
    result = []
    if outlook.ruling:
        ruled = "ruled-walked-out" if outlook.forfeited else "ruled-as-it-stands"
        result = [texts(ruled), *summary.verdict_lines(scene, outlook.ruling)]
    elif outlook.is_rated:
        result = [texts("not-rated")]
    came = any(seat and seat.person.id > 0 and not seat.awaited for seat in outlook.seats)
    why = texts(f"closed-{outlook.closed}", how="level" if view else "late" if came else "nobody")
    notice = [f"<i>{scene.table_name()}</i>", why] if outlook.tie else [scene.signed(why)]
    if outlook.tie or outlook.closed is Closure.REPLACED:
        what_next = calls.goes_on_line(scene)
    else:
        what_next = texts("closed-invite-again" if outlook.company_id else "closed-new-table")
    text = fitting(
        earlier, [*notice, *result], [calls.stranded_line(scene), what_next], spare=earlier
    )
    return Screen(text, keyboard(*company.again_rows(scene)), scene.audience)


def _score_lines(scene: Scene) -> list[str]:
    taken = scene.outlook.points_at_ruling
    points = scene.texts("points", sides=scene.by_side(taken)) if any(taken) else ""
    return [scene.record_line(scene.view.record), scene.sets_line(scene.view.sets), points]


def _concerns_viewer(scene: Scene) -> bool:
    """Opponents have no say in a resignation."""
    proposal, sides = scene.outlook.proposal, scene.rules.sides
    if not proposal or not proposal.to_resign or scene.viewer is None:
        return True
    team = scene.rules.seats_of(sides[scene.viewer])
    return any(scene.seat(seat).person.id == proposal.agreed[0] for seat in team)
