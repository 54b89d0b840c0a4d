"""What a lobby says, in the chat and on the page."""

from bot.tables.denials import Denial
from bot.tables.options import LEVEL, TEMPO, option_values, seat_counts, what_forbids
from bot.ui.narration import options
from bot.ui.narration.answers import denial_text
from bot.ui.narration.fit import NO_BREAK
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain


def game_line(narrator: Narrator) -> str:
    """Describe the game, unless that would name numbers of players that its options rule out."""
    if len(_counts(narrator)) < len(narrator.rules.player_counts):
        return ""
    return narrator.texts(f"game-{narrator.rules.id}-line", **option_values(narrator.rules.options))


def invitation_payload(narrator: Narrator) -> str:
    """Return what the invitation's link carries, or nothing if nobody could come by one."""
    key = narrator.table.invitation_key
    return f"i{key}" if key and (has_room(narrator) or computers(narrator)) else ""


def invitation_text(narrator: Narrator) -> str:
    return plain(
        narrator.texts("invitation-text", game=narrator.texts(f"game-{narrator.rules.id}"))
    )


def taken_seats(narrator: Narrator) -> list[int]:
    return [number for number, seat in enumerate(narrator.table.seats) if seat]


def _counts(narrator: Narrator) -> list[int]:
    return seat_counts(narrator.rules.id, narrator.table.options)


def has_room(narrator: Narrator) -> bool:
    return len(taken_seats(narrator)) < max(_counts(narrator))


def is_full(narrator: Narrator) -> bool:
    """Return whether a newcomer to the group would find no seat."""
    return narrator.table.has_onlookers and not (has_room(narrator) or computers(narrator))


def computers(narrator: Narrator) -> list[int]:
    people = (narrator.seat(number).person for number in taken_seats(narrator))
    return [person.id for person in people if person.is_computer]


def seat_lines(narrator: Narrator) -> list[str]:
    if len(taken_seats(narrator)) > narrator.rules.players:  # too many to have sides
        return [", ".join(_name(narrator, number) for number in taken_seats(narrator))]
    open_sides = {narrator.rules.sides[seat] for seat in narrator.rules.open_seats}
    mark = f" {narrator.texts('open-mark')}"
    return [
        f"{narrator.mark(s)} {_team(narrator, s)}{mark * (s in open_sides)}" for s in narrator.sides
    ]


def seated_line(narrator: Narrator) -> str:
    """Name those who are seated in one line, for a screen that is about something else."""
    people = (n for n in taken_seats(narrator) if not narrator.seat(n).person.is_computer)
    names = ", ".join(map(narrator.name, people))
    return (
        narrator.texts("lobby-seated", names=names)
        if names and not narrator.table.is_practice
        else ""
    )


def _team(narrator: Narrator, side: int) -> str:
    seats = narrator.rules.seats_of(side)
    names = [_name(narrator, number) for number in seats if narrator.table.seats[number]]
    free = narrator.texts("seats-free", count=len(seats) - len(names), taken=len(names))
    return " · ".join(filter(None, [narrator.listed(names), free * (len(names) < len(seats))]))


def _name(narrator: Narrator, number: int) -> str:
    return narrator.name(number) + (f"{NO_BREAK}⏳" if narrator.seat(number).awaited else "")


def warning(narrator: Narrator) -> str:
    """Say why those who are seated cannot play this game with these options, if they cannot."""
    denial = what_forbids(narrator.rules.id, narrator.table.options, len(taken_seats(narrator)))
    if not denial or denial is Denial.SEATS_EMPTY:
        return ""
    return narrator.texts("lobby-impossible", reason=denial_text(narrator.texts, denial))


def status(narrator: Narrator, *, is_for_one: bool = False) -> str:
    """Say what the lobby waits for. One reader is told only of the buttons that they have."""
    denial = what_forbids(narrator.rules.id, narrator.table.options, len(taken_seats(narrator)))
    if any(narrator.seat(number).awaited for number in taken_seats(narrator)):
        return narrator.texts("lobby-awaiting")
    if not taken_seats(narrator):
        return narrator.texts("lobby-empty", missing=narrator.rules.players)
    if denial is Denial.SEATS_EMPTY and narrator.table.company_id:
        return narrator.texts(
            "lobby-inviting", missing=narrator.rules.players - len(taken_seats(narrator))
        )
    if denial is Denial.SEATS_EMPTY and narrator.table.is_practice:
        return narrator.texts("lobby-add-computer")
    if denial is Denial.SEATS_EMPTY and is_for_one:
        key = "lobby-empty" if narrator.own_seat is None else "lobby-waiting-seated"
        return narrator.texts(key, missing=narrator.rules.players - len(taken_seats(narrator)))
    if denial is Denial.SEATS_EMPTY:
        missing = narrator.rules.players - len(taken_seats(narrator))
        return f"{narrator.texts('lobby-waiting', missing=missing)} {narrator.texts('lobby-fill')}"
    if denial:
        return warning(narrator)
    if not has_room(narrator) or narrator.table.is_practice:
        return narrator.texts("lobby-waiting", missing=0)
    seated = len(taken_seats(narrator))
    following = min(count for count in _counts(narrator) if count > seated)
    if following > seated + 1:  # one more would hold the table up
        return narrator.texts("lobby-has-room-for", seated=seated, following=following)
    return narrator.texts("lobby-has-room", most=max(_counts(narrator)))


def option_lines(narrator: Narrator) -> list[str]:
    """Word what players must know: whose rules these are, what is unusual, and the level."""
    texts, rules = narrator.texts, narrator.rules
    unusual = options.differences(texts, rules)
    is_usual = narrator.table.is_practice or narrator.table.options[TEMPO.name] == TEMPO.values[0]
    of_the_table = [TEMPO] * (not is_usual) + [LEVEL] * bool(computers(narrator))
    return [
        options.house_line(texts, narrator.table.house_rules, rules),
        *(unusual if len(unusual) == 1 else [options.in_force_line(texts, rules)]),
        *(options.effect(texts, own.name, options.chosen(narrator, own)) for own in of_the_table),
    ]
