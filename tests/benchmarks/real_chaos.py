"""What the chaos benchmark and the soak share: the programme, against a real process."""

import json
import sys
import time

from bot.platform.storage.files import prepare
from tests.benchmarks.witnessed_bot import WITNESS
from tests.support.chaos import witness
from tests.support.chaos.accounts import FAILURES
from tests.support.chaos.faults import Chaos
from tests.support.club import Club
from tests.support.pages import page_settings
from tests.support.processes import ROOT, process
from tests.support.virtual_time import now


class RealChaos(Chaos):
    def __init__(self, club):
        super().__init__(club, think_seconds=1)
        self.started, self.unexpected_errors = now(), 0

    @classmethod
    async def open(cls, folder, seed):
        club = Club(folder, seed)
        club.wall_clock = time.time
        settings = page_settings(pause_seconds=0.5, computer_workers=1)
        await club.open(run_bot=False, settings=settings)
        club.telegram.watchers.remove(club.calls.append)
        prepare(club.path)  # the players read it, and may begin before the bot has
        return cls(club)

    @property
    def finished(self):
        return self.club.ledger.end_reasons().count("finished")

    def bot(self, module):
        command, club = (sys.executable, "-m", f"tests.benchmarks.{module}"), self.club
        return process(command, club.settings | {"pythonpath": ROOT}, club.folder)

    def read_log_line(self, line):
        if line.startswith(WITNESS):
            kind, *fields = json.loads(line.removeprefix(WITNESS))
            self.fairness.hear(getattr(witness, kind)(*fields))
            return
        is_error = b"Traceback" in line or (b" ERROR " in line and b"cannot write" not in line)
        self.unexpected_errors += is_error
        if is_error or not line[:4].isdigit():
            print(line.decode(), end="", file=sys.stderr)

    async def close(self):
        """Prints the audit, and returns whether it is faultless."""
        accounts, fairness = self.accounts, self.fairness
        audit = accounts.audit() | fairness.audit() | {"unexpected errors": self.unexpected_errors}
        extra = {"cards checked in": self.club.secrecy.checked, "seconds": now() - self.started}
        counts = accounts.completed + accounts.games() + self.faults + fairness.kinds_of_wait()
        for name, figure in [*audit.items(), *extra.items(), *sorted(counts.items())]:
            print(f"{name}: {figure:.0f}")
        print(*accounts.evidence(), *fairness.unfair, sep="\n\n")
        await self.club.close()
        return not any(audit[name] for name in FAILURES)
