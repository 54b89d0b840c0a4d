"""What holds a match up, would end it early, or has not gone as it should."""

from bot.tables.table import Pause
from bot.ui.narration.narrator import Narrator


def paused_line(narrator: Narrator) -> str:
    if not narrator.table.paused:
        return ""
    line = narrator.texts(f"paused-{narrator.table.paused}")
    if narrator.table.fixture:
        is_quiet = narrator.table.paused is Pause.QUIET
        then = narrator.texts("paused-in-fixture" if narrator.is_knockout else "paused-in-round")
        return f"{line} {then}" if is_quiet else line
    return f"{line} {narrator.texts('paused-rated')}" if narrator.table.is_rated else line


def stop_line(narrator: Narrator, *, mention: bool = False) -> str:
    texts, table = narrator.texts, narrator.table
    if not (proposal := table.proposal) or not (mention or concerns_viewer(narrator)):
        return ""

    def named(seat: int) -> str:
        user_id = narrator.seat(seat).person.id
        return narrator.mention(seat) if mention else narrator.name_of(user_id)

    asker = narrator.name_of(proposal.agreed[0])
    if not (table.is_rated or table.fixture or proposal.to_resign):
        return texts("stop-asked", name=asker)
    either = f" {texts('or')} "
    awaited = "; ".join(either.join(map(named, seats)) for seats in table.consent_awaited)
    if proposal.to_resign:
        is_own = int(not mention and narrator.audience == proposal.agreed[0])
        return texts("resign-asked", name=asker, awaited=awaited or asker, you=is_own)
    if table.fixture and not narrator.is_knockout:
        return texts("stop-asked-in-round", name=asker, awaited=awaited)
    asked = texts("stop-asked-rated", name=asker, awaited=awaited, void=int(table.can_be_voided))
    return f"{asked} {texts('stop-in-fixture')}" if table.fixture else asked


def forfeit_line(narrator: Narrator, key: str = "forfeited") -> str:
    """Tell those who play on that their opponents have forfeited."""
    gone, seat = narrator.table.forfeited, narrator.own_seat
    if not gone or (seat is not None and narrator.rules.sides[seat] in gone):
        return ""
    return narrator.texts(key, teams=", ".join(map(narrator.team, gone)))


def concerns_viewer(narrator: Narrator) -> bool:
    """Return whether the viewer has a say in the request. Opponents have none in a resignation."""
    proposal, sides = narrator.table.proposal, narrator.rules.sides
    if not proposal or not proposal.to_resign or narrator.own_seat is None:
        return True
    team = narrator.rules.seats_of(sides[narrator.own_seat])
    return any(narrator.seat(seat).person.id == proposal.agreed[0] for seat in team)


def stand_in_line(narrator: Narrator, deal_number: int) -> str:
    if deal_number not in narrator.table.stand_in_deals:
        return ""
    return narrator.texts("stand-in", value=narrator.table.options["level"])
