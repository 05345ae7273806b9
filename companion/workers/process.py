"""One worker process, as the hub sees it."""

import pickle
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing import active_children, get_context, resource_tracker

import gevent

from companion.workers import child


class WorkerDiedError(Exception):
    """The process ended, or could not be started."""


class Worker:
    def __init__(self) -> None:
        # A fork would inherit the hub's port, its database and its event loop.
        context = get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=child.serve, args=[theirs], daemon=True)

        def start() -> bool:
            with theirs:
                try:
                    self._process.start()
                except OSError:
                    return False
            return True

        if not gevent.get_hub().threadpool.apply(start):
            raise WorkerDiedError

    def ask(self, job: bytes, seconds: float) -> bytes:
        """Raises TimeoutError after `seconds`. After any error, the worker must be stopped."""

        def exchange() -> bytes | None:
            try:
                self._line.send_bytes(pickle.dumps((seconds, job)))
                return self._line.recv_bytes()
            except (EOFError, OSError):
                return None

        # On a thread, which only waits: gevent cannot watch a pipe on Windows.
        with gevent.Timeout(seconds, TimeoutError):
            answer: bytes | None = gevent.get_hub().threadpool.apply(exchange)
        if answer is None:
            raise WorkerDiedError
        return answer

    def stop(self) -> None:
        self._process.kill()
        gevent.get_hub().threadpool.spawn(self._process.join)

    def stop_and_wait(self) -> None:
        self._process.kill()
        self._process.join()


def end_all(workers: Iterable[Worker]) -> None:
    for worker in workers:
        worker.stop_and_wait()
    # Outside Windows, multiprocessing starts a helper of 13 MB, and has no public way to end it.
    # This way would wait for any process that is still running.
    if not active_children():
        with suppress(AttributeError, OSError):
            resource_tracker._resource_tracker._stop()  # type: ignore[attr-defined]
