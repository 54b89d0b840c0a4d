"""Runs jobs in a few processes, behind a short queue. A job that is not done in time gives None."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from bot.platform.computers import worker
from bot.platform.computers.worker import Answer
from bot.platform.events import Event
from bot.platform.recent import Recent
from bot.platform.tasks import now

log = logging.getLogger(__name__)

JOBS_A_WORKER = 12  # counting both those that run and those that wait
REST_SECONDS = 30  # no worker starts this soon after one has died, in case all of them die
LOAD_SECONDS = 300


def start_processes(workers: int) -> Executor:
    # A worker is not forked, because it must not hold the database's lock or the bot's sockets.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), worker.begin)


class Pool:
    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._executor: Executor | None = None  # started by the first job
        self._replacing: asyncio.Task[None] | None = None  # stays set once it is done
        self._free = asyncio.Semaphore(workers)
        self._jobs = 0
        self._spare_turn, self._job_ended = asyncio.Lock(), asyncio.Event()
        self._resting_until = float("-inf")
        self._busy_seconds, self._answered = Recent(LOAD_SECONDS), Recent(LOAD_SECONDS)
        self.is_unproven = workers > 0  # no job has been done since the start or the last death
        self.worker_died = Event[()]()

    @property
    def is_busy(self) -> bool:
        """Tell whether a new job would have to wait behind another that is waiting."""
        return self._jobs > self.workers

    def busy_share(self, uptime: float) -> float:
        """Return the share of the last `LOAD_SECONDS` for which the workers were busy."""
        at_hand = self.workers * min(uptime, LOAD_SECONDS)
        return min(sum(self._busy_seconds.values()) / at_hand, 1) if at_hand else 0

    def jobs(self) -> tuple[int, int]:
        """Count the jobs of the last `LOAD_SECONDS`, and those of them that had no answer."""
        answered = self._answered.values()
        return len(answered), answered.count(False)

    def start_early(self, cache_folder: Path) -> None:
        """Have the workers load the engine while the bot is still importing its own code.

        It needs no event loop. If it fails, the first job meets the same failure and reports it.
        """
        with suppress(BrokenExecutor, OSError):
            for _ in range(self.workers):
                self._executor = self._executor or start_processes(self.workers)
                self._executor.submit(worker.with_engine, cache_folder, os.getpid)

    async def run(self, job: Callable[[], Answer], seconds: float) -> Answer | None:
        answer = None
        if self._jobs < JOBS_A_WORKER * self.workers:
            self._jobs += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._free.acquire()
                        # The worker stays taken until it is done, even if nobody waits any more.
                        answer = await asyncio.shield(self._hand_over(job))
            finally:
                self._jobs -= 1
                self._job_ended.set()
        self._answered.add(answer is not None)
        return answer

    async def run_when_idle(self, job: Callable[[], Answer]) -> Answer | None:
        """Run a short job once no other needs a worker, however long that takes.

        Such jobs run one at a time and count as no load, so a move waits for one of them at most.
        """
        async with self._spare_turn:
            while self._jobs >= self.workers:
                self._job_ended.clear()
                await self._job_ended.wait()
            await self._free.acquire()
            return await asyncio.shield(self._hand_over(job, is_load=False))

    def close(self) -> None:
        self._resting_until = float("inf")
        if executor := self._executor:
            self._executor = None
            executor.shutdown(wait=False, cancel_futures=True)
        if executor or self._replacing:
            for process in multiprocessing.active_children():
                process.kill()

    async def _replace_workers(self, executor: Executor, cache_folder: Path) -> None:
        """Start workers that load the engine. One that has compiled it stays 130 MB larger."""
        await asyncio.to_thread(executor.shutdown)  # A small server has no room for both.
        if now() >= self._resting_until:
            self.start_early(cache_folder)

    async def _hand_over(self, job: Callable[[], Answer], *, is_load: bool = True) -> Answer | None:
        executor, began = self._executor, now()
        try:
            if self._replacing:
                await asyncio.shield(self._replacing)
                executor = self._executor
            if now() < self._resting_until:
                return None
            executor = self._executor = executor or start_processes(self.workers)
            loop = asyncio.get_running_loop()
            answer, kept_in = await loop.run_in_executor(executor, worker.guarded, job)
            self.is_unproven = False
            if kept_in and executor is self._executor:
                self._executor = None
                self._replacing = asyncio.create_task(self._replace_workers(executor, kept_in))
            return answer
        except (BrokenExecutor, OSError) as error:
            if executor is self._executor:
                log.warning("a thinking process is gone (%s): another will be started", error)
                self._executor, self._resting_until = None, now() + REST_SECONDS
                self.is_unproven = True
                self.worker_died.emit()
        except Exception as error:
            # Only the type is logged, because the text could quote a hand.
            log.error("a computer player failed: %s", type(error).__name__)
        finally:
            self._free.release()
            if is_load:
                self._busy_seconds.add(now() - began)
        return None
