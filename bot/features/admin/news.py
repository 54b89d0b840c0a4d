"""What operators are told, as plain values."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

Counts = list[tuple[int, int]]  # a user or a group, and how many; the most first


class Concern(StrEnum):
    WRITES = "writes"
    BACKUP = "backup"
    WORKER = "worker"
    ERRORS = "errors"


class Alert(NamedTuple):
    concern: Concern
    reason: str = ""  # in the log's words
    is_over: bool = False


class Day(NamedTuple):
    began_at: float
    matches: int  # begun in it
    players: int


class Thinking(NamedTuple):
    workers: int
    busy: float  # the share of their time
    jobs: int
    unanswered: int


class Stats(NamedTuple):
    uptime: float
    troubles: list[Concern]  # of the last hour
    stages: Counter[str]  # of the live tables
    cups: int
    seated: int  # people
    days: list[Day]  # today first
    groups: Counts  # of matches in those days
    people: Counts
    at_many_tables: Counts
    newest_groups: Counts  # of live tables
    names: dict[int, str]
    banned: int
    computers: Thinking
    backed_up_at: float | None
