"""Prints in other processes, so that WeasyPrint imports while the campaign loads, and every core has a PDF to make.

They are plain subprocesses, which start alike on every system. Whatever one of them cannot do is done in this process,
so a refusal, a fault and printing through a browser are the same with them as without.
"""

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Self

from ftbridge.sheets.pdf import WEASYPRINT, Printed, printed

MOST = 4  # each holds about 100 MB


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    """This end of `worker.py`."""

    def __init__(self) -> None:
        self._greeting = threading.Lock()
        self._loaded: bool | None = None
        with ExitStack() as stack:
            # It is ended without warning, so its temporary files go where they can be cleared away.
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="ftbridge-", ignore_cleanup_errors=True))
            self._process: Any = subprocess.Popen(
                [sys.executable, "-P", "-m", "ftbridge.sheets.pdf.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": folder},
            )
            self._clearing = stack.pop_all()
        atexit.register(self.close)

    def loaded(self) -> bool:
        """Whether it has WeasyPrint. Waits until it knows."""
        with self._greeting:
            if self._loaded is None:
                self._loaded = self._answer() is True
        return self._loaded

    def printed(self, html: str) -> bytes | None:
        with suppress(OSError):
            if self.loaded():
                pickle.dump(html, self._process.stdin)
                self._process.stdin.flush()
                pdf: bytes | None = self._answer()
                return pdf
        return None

    def _answer(self) -> Any:
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            return None

    def stop(self) -> None:
        self._process.kill()

    def close(self) -> None:
        atexit.unregister(self.close)
        self.stop()
        with self._clearing, suppress(OSError):
            self._process.wait()
            self._process.stdout.close()
            self._process.stdin.close()


@dataclass(frozen=True)
class Printing:
    html: str
    elsewhere: Future[bytes | None] | None = None

    @property
    def ready(self) -> bool:
        """There is no other process to wait for."""
        return self.elsewhere is None or self.elsewhere.done()

    def result(self) -> Printed:
        pdf = self.elsewhere.result() if self.elsewhere else None
        return Printed(pdf, WEASYPRINT) if pdf else printed(self.html)


_ahead: list[_Worker] = []


def start_ahead() -> None:
    """Starts the first process of the next `Printers`, for a command that has yet to import what it needs."""
    if cores() > 1:
        with suppress(OSError):
            _ahead.append(_Worker())


class Printers:
    """For about so many `pdfs`. Make it as early as you can, in a `with`, whose end stops its processes."""

    def __init__(self, pdfs: int) -> None:
        self._workers = [_ahead.pop()] if _ahead and pdfs else []
        pays = cores() > 1 and pdfs > ("weasyprint" in sys.modules)
        with suppress(OSError):
            while pays and len(self._workers) < min(pdfs, cores(), MOST):
                self._workers.append(_Worker())
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(len(self._workers) or 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def start(self, html: str) -> Printing:
        """Returns at once."""
        return Printing(html, self._threads.submit(self._printed, html) if self._workers else None)

    def _printed(self, html: str) -> bytes | None:
        worker = self._idle.get()
        try:
            return worker.printed(html)
        finally:
            self._idle.put(worker)
