"""One opened campaign for all the requests that only read it, with what they have worked out from it."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.ruleset import View
from ftbridge.campaign import Campaign

T = TypeVar("T")
READING = ("GET", "HEAD")


class Kept:
    """Makes each thing once. Whoever asks for one that is being made waits for it."""

    def __init__(self) -> None:
        self._made: dict[Hashable, Any] = {}
        self._making: dict[Hashable, threading.Lock] = {}

    def __len__(self) -> int:
        return len(self._making)

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._made:
            with self._making.setdefault(key, threading.Lock()):
                if key not in self._made:
                    self._made[key] = make()
        made: T = self._made[key]
        return made


class Reading(Campaign):
    """Never changed, so the game is loaded once, and each empire's view and chart are made once."""

    def __init__(self, folder: Path, strict: bool = False) -> None:
        super().__init__(folder, strict)
        self._kept = Kept()

    def view(self, viewer: str | None = None) -> View[Any]:
        return self._kept.get(("view", viewer), lambda: Campaign.view(self, viewer))

    def chart(self, viewer: str | None = None) -> Chart | None:
        return self._kept.get(("chart", viewer), lambda: Campaign.chart(self, viewer))

    @property
    def _now(self) -> Runner:
        return self._kept.get("game", lambda: self._open.runner)
