"""Tables and results as they are stored. These JSON keys are a format: add, never rename."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.storage.tables import TableRow
from bot.tables.ending import PROPOSAL_SECONDS
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.table import Closure, Pause, Proposal, Table
from bot.tables.venue import Place
from kozel_core import DealResult, Ending, Suit, parse_cards
from kozel_core.model.cards import write_cards
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Combination, Play, Trick


def table_row(table: Table) -> TableRow:
    state = {
        "opened_by": table.opened_by,
        "seats": [seat and _seat_json(seat) for seat in table.seats],
        "nudged": table.nudged,
        "former_seats": table.former_seats,
        "paused": table.paused,
        "proposal": table.proposal and table.proposal._asdict(),
        "closed": table.closed,
        "walked_out": table.walked_out,
        "fouled": table.fouled,
        "resigned": table.resigned,
        "set_aside": table.set_aside,
    }
    options = json.dumps(table.options)
    return TableRow(
        table.id,
        table.place.chat_id,
        table.place.thread_id,
        table.title,
        table.game,
        options,
        json.dumps(state),
        table.idle_since,
        table.place.post_id,
    )


def table_from(row: TableRow, people: Mapping[int, Person], now: float) -> Table:
    """Without its match."""
    state = json.loads(row.state)
    return Table(
        id=row.id,
        place=Place(row.chat_id, row.thread_id, row.post_id),
        title=row.title,
        opened_by=state["opened_by"],
        game=row.game,
        options=completed(row.game, json.loads(row.options)),
        seats=tuple(seat and _seat_from(seat, people) for seat in state["seats"]),
        idle_since=float(row.idle_since),
        nudged=state["nudged"],
        former_seats=tuple((user, seat) for user, seat in state["former_seats"]),
        paused=state["paused"] and Pause(state["paused"]),
        proposal=_proposal_from(state, now),
        closed=state["closed"] and Closure(state["closed"]),
        walked_out=tuple(state.get("walked_out", ())),
        fouled=tuple(state.get("fouled", ())),
        resigned=state.get("resigned"),
        set_aside=state.get("set_aside", {}),
    )


def _proposal_from(state: dict[str, Any], now: float) -> Proposal | None:
    if data := state.get("proposal"):
        return Proposal(tuple(data["agreed"]), data["lapses_at"], data["to_resign"])
    asker = state.get("stop_asked_by")  # up to format 2, with no time limit
    return Proposal((asker,), now + PROPOSAL_SECONDS) if asker else None


def _seat_json(seat: Seat) -> dict[str, object]:
    return {
        "player": seat.person.id,
        "joined": seat.joined,
        "private": seat.hand_in_private,
        "misses": seat.misses,
        "cards_missed": seat.cards_missed,
        "left": seat.left,
        "lent_by": seat.lent_by and seat.lent_by.id,
        "rematch": seat.wants_rematch,
        "mix": seat.wants_mix,
    }


def _seat_from(data: dict[str, Any], people: Mapping[int, Person]) -> Seat:
    return Seat(
        person=people.get(data["player"]) or Person(data["player"], ""),  # a computer, or forgotten
        joined=data["joined"],
        hand_in_private=data["private"],
        misses=data["misses"],
        cards_missed=data.get("cards_missed", 0),
        left=data["left"],
        lent_by=Person(data["lent_by"], "") if data.get("lent_by") else None,
        wants_rematch=data["rematch"],
        wants_mix=data.get("mix", False),
    )


def result_json(result: DealResult) -> str:
    trick = result.last_trick
    return json.dumps(
        {
            "dealer": result.dealer,
            "opener": result.opener,
            "ending": result.ending,
            "side": result.side,
            "points": result.points,
            "tricks": result.tricks,
            "written": result.written,
            "wiped": result.wiped,
            "doubled": result.doubled,
            "record": result.record,
            "last_trick": trick and _trick_json(trick),
            "by": result.by,
            "evidence": result.evidence and _play_json(result.evidence),
            "discards": [*map(_play_json, result.discards)],
            "sets": result.sets,
            "set_won_by": result.set_won_by,
        }
    )


def result_from(number: int, text: str) -> DealResult:
    data = json.loads(text)
    return DealResult(
        number=number,
        dealer=data["dealer"],
        opener=data["opener"],
        ending=Ending(data["ending"]),
        side=data["side"],
        points=tuple(data["points"]),
        tricks=tuple(data["tricks"]),
        written=tuple(data["written"]),
        wiped=tuple(data["wiped"]),
        doubled=data["doubled"],
        record=tuple(data["record"]),
        last_trick=data["last_trick"] and _trick_from(data["last_trick"]),
        by=data.get("by"),
        evidence=_play_from(*data["evidence"]) if data.get("evidence") else None,
        discards=tuple(_play_from(*play) for play in data.get("discards", ())),
        sets=tuple(data.get("sets", ())),
        set_won_by=data.get("set_won_by"),
    )


def _trick_json(trick: Trick) -> dict[str, object]:
    plays = [*map(_play_json, trick.plays)]
    return {"plays": plays, "suit": trick.suit, "winner": trick.winner, "points": trick.points}


def _trick_from(data: dict[str, Any]) -> Trick:
    plays = tuple(_play_from(*play) for play in data["plays"])
    trick = Trick(plays, TRUMPS if data["suit"] == TRUMPS else Suit(data["suit"]), data["winner"])
    return replace(trick, points=data.get("points", trick.points))


def _play_json(play: Play) -> list[object]:
    rest = [play.face_down, play.combination] if play.face_down or play.combination else []
    return [play.seat, write_cards(play.cards), *rest]


def _play_from(seat: int, cards: str, face_down: int = 0, combination: str | None = None) -> Play:
    return Play(
        seat, parse_cards(cards), face_down, Combination(combination) if combination else None
    )
