"""Tables with no bot running. Only this module knows how one is built and how a step is called."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

import pytest

from bot.features.lobby import opening
from bot.features.lobby.commands import (
    JoinSide,
    SeatComputer,
    SetGame,
    SetOption,
    Shift,
    Sit,
    Stand,
    Start,
)
from bot.features.lobby.opening import with_those_who_agreed
from bot.features.play import rematch
from bot.features.play.commands import Act, ComeBack, FreeSeat, Leave, Resume
from bot.features.play.stopping import AgreeToResign, AskToStop, PlayOn, Resign, StopAsAdmin
from bot.features.play.talking import MuteRemarks, SayRemark
from bot.features.queue.commands import JoinQueue, LeaveQueue
from bot.tables import automatic, ending, moves, presence, ruling, seating, stakes
from bot.tables.command import Actor, CommandContext
from bot.tables.denials import Denied
from bot.tables.fair_time import FairTime
from bot.tables.options import completed
from bot.tables.people import MISSES_UNTIL_AWAY, Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Table, Timing
from bot.tables.venue import FIRST_COMPANY_ID, Company, Place, venue_at
from kozel_core import Ending, parse_action
from kozel_core.games import GAMES
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.core.positions import blind, dealt, history
from tests.support.scenes import HANDS, QUICK_CATCH
from tests.support.screens import NAMES, at_offset, changed

# They sit in this order, so Аня and Вера are the red side, and Борис and Гена the blue.
EVERYONE = ANYA, BORIS, VERA, GENA = 1, 2, 3, 4
DASHA, EGOR = 5, 6
RED, BLUE = 0, 1
GROUP, PRIVATE = Place(-100), Place(ANYA)
COMPANY = Company(Place(FIRST_COMPANY_ID + 1), key="k" * 24)
NOW = 10_000


NO_OUTAGE = FairTime(at_offset(8))  # where NOW is in the morning


def person(user):
    return Person(user, NAMES[(user - 1) % len(NAMES)] if user > 0 else "")


@contextmanager
def denied(denial):
    with pytest.raises(Denied) as raised:
        yield
    assert raised.value.denial is denial


def _step(call):
    return lambda self, *given, **named: Sitting(call(self.table, *given, **named))


def actor(user, place=GROUP):
    """A member of that chat. A user below zero is a chat that an anonymous admin speaks for."""
    return Actor(user, person(user) if user > 0 else None, seen_in=place.chat_id)


def context_of(by):
    return CommandContext(by, NOW, Random(0), int, NO_OUTAGE, lambda _: ())


def _given(table, command, by, at=NOW, seed=0):
    occasion = CommandContext(by, at, Random(seed), lambda: table.id + 1, NO_OUTAGE, lambda _: ())
    command.check(table, occasion)
    return command.apply(table, occasion)


def _command(make):
    """Its first argument is the member who gives it."""

    def give(table, user, *given, at=NOW, seed=0, **named):
        return _given(table, make(*given, **named), actor(user, table.place), at, seed)

    return _step(give)


def _question(call):
    return lambda self, *given, **named: call(self.table, *given, **named)


def _act(table, user, action, deal=None, **offer):
    command = Act(deal or table.decision[0], parse_action(action), **offer)
    return _given(table, command, actor(user, table.place))


def _want_rematch(table, user, mix=False):
    """The table stays open after the last vote, so that `rematch` can be a step of its own."""
    voted = rematch.WantRematch(mix).apply(table, context_of(actor(user, table.place)))
    return replace(table, seats=voted.seats)


def _rematch(table, last, seed=0):
    return rematch.rematch(table, _next_to(table, table.game), last, Random(seed), 0)


def _next_to(table, game):
    return gathered(0, game, **table.options).table


@dataclass(frozen=True)
class Sitting:
    """A table whose steps are methods: `playing().leave(ANYA).take_over(DASHA, 0)`."""

    table: Table

    def __getattr__(self, name):
        return getattr(self.table, name)

    verdict = property(_question(stakes.verdict_of))
    ruling = property(_question(stakes.ruling_of))
    forfeited = property(_question(stakes.forfeited))
    can_be_voided = property(_question(stakes.can_be_voided))
    consent_awaited = property(_question(ending.consent_awaited))
    resigned = property(lambda self: self.stakes.resigned)
    has_stake = _question(stakes.has_stake)
    starters_in = _question(stakes.starters_in)
    has_won = _question(stakes.has_won)

    def seat(self, number):
        return self.seats.at(number)

    @property
    def ids(self):
        return [seat and seat.person.id for seat in self.seats]

    def but(self, place=None, **fields):
        if place:
            fields["venue"] = venue_at(place, self.venue.title)
        return Sitting(changed(self.table, **fields))

    def marked(self, *users, **fields):
        """With these fields set on these people's seats."""
        seats = (replace(s, **fields) if s and s.person.id in users else s for s in self.seats)
        return self.but(seats=tuple(seats))

    def asleep(self, *users):
        return self.marked(*users, misses=MISSES_UNTIL_AWAY, cards_missed=MISSES_UNTIL_AWAY)

    sit = _command(Sit)
    seat_computer = _command(SeatComputer)
    fill_with_computers = _step(seating.fill_with_computers)
    stand = _command(Stand)
    shift = _command(Shift)
    join_side = _command(JoinSide)
    free_in_lobby = _command(FreeSeat)
    set_option = _command(SetOption)
    set_game = _command(lambda game, **last: SetGame(game, last))
    start = _command(Start)

    act = _step(_act)
    next_deal = _step(lambda t, seed=0: moves.next_deal(t, Random(seed)))
    move_automatically = _step(
        lambda t, move=None: moves.move_automatically(t, move and parse_action(move))
    )
    nudge = _step(lambda t: automatic.Nudge().apply(t, None))
    time_out = _step(moves.time_out)
    call_by_computer = _question(moves.call_by_computer)
    last_chance_to_call = _question(moves.last_chance_to_call)

    come_back = _command(ComeBack)
    resume = _command(Resume)
    pause = _step(presence.pause)
    move_hand = _step(presence.move_hand)
    leave = _command(Leave)
    unseat = _step(presence.unseat)
    forget = _step(presence.forget)
    rename = _step(lambda t, user, *name: presence.rename(t, Person(user, *name)))
    free_in_match = _command(FreeSeat)
    take_over = _step(lambda t, user, seat: presence.take_over(t, person(user), seat))

    join_queue = _command(JoinQueue)
    leave_queue = _command(LeaveQueue)
    remark = _command(SayRemark)
    mute_remarks = _command(MuteRemarks)

    close = _step(ending.close)
    stop = _command(AskToStop)
    stop_as_admin = _step(lambda t, user: StopAsAdmin().apply(t, context_of(actor(user))))
    resign = _command(Resign)
    agree_to_resign = _command(AgreeToResign)
    play_on = _command(PlayOn)
    lose_chat = _step(ending.lose_chat)
    check_may_replace = _question(
        lambda t, user, at: opening.check_may_replace(
            t, CommandContext(actor(user), at, Random(0), int, NO_OUTAGE, lambda _: ())
        )
    )

    want_rematch = _step(_want_rematch)
    new_lobby = _step(lambda t, game=None: with_those_who_agreed(t, _next_to(t, game or t.game)))
    rematch = _step(_rematch)


def gathered(people=4, game="kozel24", *, computers=0, place=GROUP, **options):
    """A lobby that Аня has opened."""
    seats = Seats([None] * max(GAMES[game].player_counts))
    table = Sitting(
        Table(7, venue_at(place, "Дача"), ANYA, game, completed(game, options), seats, Timing(NOW))
    )
    for user in range(1, people + 1):
        table = table.sit(user)
    for _ in range(computers):
        table = table.seat_computer(ANYA)
    return table


def second_deal(*hands, record=(0, 0), **options):
    """Аня leads, and with the usual hands nobody gets an offer."""
    return dealt(*hands or HANDS, earlier=history(Ending.POINTS, record=record), **options)


def playing(position=None, *, computers=(), place=GROUP, **options):
    """A match at that position, begun by people in every seat but the computers'."""
    match = (position or second_deal()).match
    ids = [-1 - computers.index(n) if n in computers else n + 1 for n in range(match.rules.players)]
    return gathered(0, match.rules.id, place=place, **match.rules.options, **options).but(
        seats=tuple(Seat(person(own), joined) for joined, own in enumerate(ids, 1)),
        match=match,
        began_with=tuple(ids),
    )


def between_deals(**how):
    """Blue has lost its queen in the first deal."""
    return playing(blind(*QUICK_CATCH).after("Ad 6c Qc"), **how)


def sweep(cards=24):
    """So many cards into a first deal in which red takes every trick, and so the match."""
    return blind(*SWEEP).after(" ".join(SWEEP_PLAYS.split()[:cards]))


def played_out(**how):
    return playing(sweep(), **how)


def ruled(position, gave_up=(), silent=()):
    return ruling.ruling(position.match, gave_up, silent)
