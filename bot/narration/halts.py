"""What holds a match up, or would end it early."""

from bot.narration.narrator import Narrator
from bot.tables.table import Pause


def paused_line(narrator: Narrator) -> str:
    if not narrator.outlook.paused:
        return ""
    line = narrator.texts(f"paused-{narrator.outlook.paused}")
    if narrator.outlook.tie:
        is_quiet = narrator.outlook.paused is Pause.QUIET
        return f"{line} {narrator.texts('paused-in-cup')}" if is_quiet else line
    return f"{line} {narrator.texts('paused-rated')}" if narrator.outlook.is_rated else line


def stop_line(narrator: Narrator, *, mention: bool = False) -> str:
    texts, outlook = narrator.texts, narrator.outlook
    if not (proposal := outlook.proposal) or not (mention or concerns_viewer(narrator)):
        return ""

    def named(seat: int) -> str:
        return (
            narrator.mention(seat) if mention else narrator.name_of(narrator.seat(seat).person.id)
        )

    asker = narrator.name_of(proposal.agreed[0])
    if not (outlook.is_rated or outlook.tie or proposal.to_resign):
        return texts("stop-asked", name=asker)
    either = f" {texts('or')} "
    awaited = "; ".join(either.join(map(named, seats)) for seats in outlook.consent_awaited)
    if proposal.to_resign:
        is_own = int(not mention and narrator.audience == proposal.agreed[0])
        return texts("resign-asked", name=asker, awaited=awaited or asker, you=is_own)
    asked = texts("stop-asked-rated", name=asker, awaited=awaited, void=int(outlook.can_be_voided))
    return f"{asked} {texts('stop-in-cup')}" if outlook.tie else asked


def forfeit_line(narrator: Narrator, key: str = "forfeited") -> str:
    """For those who play on against nobody."""
    gone = narrator.outlook.forfeited
    if not gone or (narrator.viewer is not None and narrator.rules.sides[narrator.viewer] in gone):
        return ""
    return narrator.texts(key, teams=", ".join(map(narrator.team, gone)))


def concerns_viewer(narrator: Narrator) -> bool:
    """Opponents have no say in a resignation."""
    proposal, sides = narrator.outlook.proposal, narrator.rules.sides
    if not proposal or not proposal.to_resign or narrator.viewer is None:
        return True
    team = narrator.rules.seats_of(sides[narrator.viewer])
    return any(narrator.seat(seat).person.id == proposal.agreed[0] for seat in team)


def freeable_in_company(narrator: Narrator) -> list[int]:
    """Return the seats that the viewer may free: of someone away, or who holds up a rematch.

    The host may free anyone's, and anyone may free the host's.
    """
    outlook, viewer = narrator.outlook, narrator.viewer
    if not outlook.company_id or viewer is None or not outlook.view:
        return []
    waits_for_rematch = narrator.seat(viewer).wants_rematch
    return [
        number
        for number, seat in enumerate(outlook.seats)
        if seat and number != viewer and not (seat.left or seat.person.is_computer)
        if outlook.host in (narrator.audience, seat.person.id)
        if (waits_for_rematch and not seat.wants_rematch)
        or (seat.looks_absent and not outlook.is_finished)
    ]
