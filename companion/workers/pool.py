"""The worker processes, and the queue of jobs that wait for one."""

import logging
import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, TypeVar

import gevent
from gevent.lock import Semaphore

from companion.i18n import _
from companion.refusal import Refusal

if TYPE_CHECKING:
    from companion.workers.process import Worker

T = TypeVar("T")

PROCESSES = 3
JOBS_A_LANE = 24
JOBS_IN_ALL = 64
"""Past these, only a lane that is empty takes a job, so that no table can shut out the rest."""
QUICK_SECONDS = 30
SLOW_SECONDS = 120
IDLE_SECONDS = 120

log = logging.getLogger(__name__)


class Workers:
    """A process starts when a job finds none free, and ends when it has been idle for a while.

    Each owner has a lane for quick jobs and one for slow jobs. A lane runs one job at a time, and
    the lanes take turns. Slow jobs never have the last process.
    """

    def __init__(self) -> None:
        self._jobs: Counter[tuple[str, bool]] = Counter()
        self._lanes: defaultdict[tuple[str, bool], Semaphore] = defaultdict(Semaphore)
        self._places, self._slow_places = Semaphore(PROCESSES), Semaphore(PROCESSES - 1)
        self._idle: dict[Worker, gevent.Greenlet[..., None]] = {}
        self._started = False

    def run(self, owner: str, job: Callable[[], T], *, slow: bool = False) -> T:
        """Return what `job` returns in a worker, or raise its refusal. Only the caller waits.

        `owner` is whom it is for, such as a table's code. `job` is pickled, so it is usually a
        `partial` of a function in a module that is quick to import. It may be run twice.
        """
        with self._place_in((owner, slow)), self._slow_places if slow else nullcontext():  # noqa: SIM117
            with self._places:
                answer = self._ask(pickle.dumps(job), SLOW_SECONDS if slow else QUICK_SECONDS)
        result: T
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    def rest(self) -> None:
        """End every process now, unless there is a job. The hub waits until they have gone."""
        if self._started and not self._jobs:
            from companion.workers.process import end_all

            end_all([self._wake() for _worker in range(len(self._idle))])
            self._started = False

    @contextmanager
    def _place_in(self, lane: tuple[str, bool]) -> Iterator[None]:
        ahead = self._jobs[lane]
        if ahead >= JOBS_A_LANE or (ahead and self._jobs.total() >= JOBS_IN_ALL):
            raise busy()
        self._jobs[lane] += 1
        try:
            with self._lanes[lane]:
                yield
        finally:
            self._jobs[lane] -= 1
            if not self._jobs[lane]:
                del self._jobs[lane], self._lanes[lane]

    def _ask(self, job: bytes, seconds: float) -> bytes:
        # Here, so that a hub starts without loading multiprocessing.
        from companion.workers.process import Worker, WorkerDiedError

        self._started = True
        for retrying in (False, True):
            try:
                # Whatever ended one worker may have ended the idle ones too.
                with self._lent(Worker() if retrying or not self._idle else self._wake()) as worker:
                    return worker.ask(job, seconds)
            except WorkerDiedError:
                log.warning("A worker process has died.")
            except TimeoutError:
                message = _("The hub gave that up after {limit} seconds.", limit=seconds)
                raise Refusal("too_slow", message) from None
        raise Refusal("internal", _("The hub could not finish that. Please try again."))

    @contextmanager
    def _lent(self, worker: "Worker") -> Iterator["Worker"]:
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        self._idle[worker] = gevent.spawn_later(IDLE_SECONDS, self._retire, worker)

    def _wake(self) -> "Worker":
        """The one that worked last, so that spare ones can retire."""
        worker, retirement = self._idle.popitem()
        retirement.kill(block=False)
        return worker

    def _retire(self, worker: "Worker") -> None:
        if self._idle.pop(worker, None) is not None:
            worker.stop()


def busy() -> Refusal:
    return Refusal("busy", _("The hub has too many files to make. Please try again in a moment."))
