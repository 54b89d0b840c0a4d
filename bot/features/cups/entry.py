"""A cup's entry list, and the draw. Each step returns the changed cup or raises `Denied`."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from statistics import fmean

from bot.features.cups.cup import FEWEST_SIDES, MOST_SIDES, Cup, CupDenial, Entrant
from bot.tables import waits
from bot.tables.command import CommandContext
from bot.tables.denials import Denial, Denied
from bot.tables.fair_time import Wait
from bot.tables.options import (
    completed,
    has_several_deals,
    rules_of,
    seat_counts,
    with_table_options,
)
from bot.tables.people import COMPUTER, Person
from bot.tables.tournament import Tournament
from bot.tables.venue import Venue


def side_size(game: str, options: Mapping[str, str]) -> int | None:
    """Return 2 for a partnership game, 1 for a duel, or None if two sides cannot play it."""
    counts = seat_counts(game, options)
    if 4 in counts and rules_of(game, options, 4).side_count == 2:
        return 2
    return 1 if 2 in counts else None


def options_for(game: str, last: Mapping[str, str]) -> dict[str, str] | None:
    """Return the last options, or else the usual ones, or None if neither suits two sides."""
    usual = completed(game, with_table_options({}, last))
    return next((dict(options) for options in (last, usual) if side_size(game, options)), None)


def new(venue: Venue, game: str, last_options: Mapping[str, str], context: CommandContext) -> Cup:
    if not venue.group_id:
        raise Denied(Denial.GROUPS_ONLY)
    options = options_for(game, last_options)
    if not options or not (size := side_size(game, options)):
        raise Denied(CupDenial.NO_CUP_OF_THAT)
    return Cup(context.new_id(), venue, context.by.id, game, options, context.now, size)


def may_be_shortened(cup: Cup) -> bool:
    return has_several_deals(rules_of(cup.game, cup.options, 2 * cup.side_size))


def check_open(cup: Cup) -> None:
    if cup.has_begun:
        raise Denied(CupDenial.CUP_BEGUN)


def enter(cup: Cup, person: Person) -> Cup:
    check_open(cup)
    if cup.has_player(person.id):
        raise Denied(CupDenial.ALREADY_ENTERED)
    if len(cup.entrants) >= MOST_SIDES * cup.side_size:
        raise Denied(CupDenial.CUP_FULL, MOST_SIDES)
    return replace(cup, entrants=(*cup.entrants, Entrant(person)))


def choose_partner(cup: Cup, person: Person, partner_id: int | None) -> Cup:
    """Note whom a person wants, entering them if need be. None leaves it to the draw."""
    check_open(cup)
    if cup.side_size == 1:
        raise Denied(Denial.STALE_BUTTON)
    if partner_id == person.id:
        raise Denied(CupDenial.OWN_PARTNER)
    cup = cup if cup.has_player(person.id) else enter(cup, person)
    former = cup.partner_of(person.id)
    if partner_id not in (None, former, *(entrant.person.id for entrant in cup.unpaired)):
        raise Denied(CupDenial.PARTNER_TAKEN)
    wants = {person.id: partner_id} | ({former: None} if former and former != partner_id else {})
    entrants = (e._replace(wants=wants.get(e.person.id, e.wants)) for e in cup.entrants)
    return replace(cup, entrants=tuple(entrants))


def drawn(cup: Cup, ratings: Mapping[int, int], unrated: int, random: Random) -> Cup:
    """Begin the cup: pair the unpaired by lot, and seed the sides by rating, or by lot if level."""
    check_open(cup)
    if cup.sides_entered < FEWEST_SIDES:
        raise Denied(CupDenial.CUP_TOO_SMALL, FEWEST_SIDES)
    rest = [entrant.person for entrant in cup.unpaired]
    random.shuffle(rest)
    rest += [COMPUTER] * (len(rest) % cup.side_size)
    size = cup.side_size
    sides = [*cup.pairs, *(tuple(rest[n : n + size]) for n in range(0, len(rest), size))]
    random.shuffle(sides)
    sides.sort(key=lambda side: -fmean(ratings.get(person.id, unrated) for person in side))
    return replace(cup, entrants=(), sides=tuple(sides))


def wait_to_begin(cup: Tournament) -> Wait | None:
    """Return how long an entry list stays open after a change."""
    if not isinstance(cup, Cup) or cup.has_begun:
        return None
    return waits.for_gathering(cup.idle_since, cup.options["tempo"], cup.place.chat_id)
