"""The parts of photographs that show a doubt. They are held in memory only, until their battle is settled."""

import secrets
import threading
from dataclasses import dataclass

from flask import current_app

from fleetthrust.core.battle.model import Outcome
from ftbridge.campaign import Campaign

MOST_BYTES = 20_000_000  # beyond this the oldest go, and their doubts show without them


@dataclass(frozen=True)
class _Crop:
    battle: str
    stood: Outcome | None  # the settled result that its photograph was to add to
    jpeg: bytes


class Crops:
    def __init__(self) -> None:
        self._held: dict[str, _Crop] = {}
        self._lock = threading.Lock()
        self._swept_at: int | None = None

    def __len__(self) -> int:
        return len(self._held)

    def keep(self, battle_id: str, stood: Outcome | None, jpeg: bytes) -> str:
        """Gives its name, which cannot be guessed."""
        name = secrets.token_hex(12)
        with self._lock:
            self._held[name], self._swept_at = _Crop(battle_id, stood, jpeg), None
            while sum(len(each.jpeg) for each in self._held.values()) > MOST_BYTES:
                del self._held[next(iter(self._held))]
        return name

    def get(self, battle_id: str, name: str) -> bytes | None:
        crop = self._held.get(name)
        return crop.jpeg if crop and crop.battle == battle_id else None

    def forget_settled(self, now: Campaign) -> None:
        with self._lock:
            if self._swept_at != now.step:
                settled = {id: now.settled(id) for id in {each.battle for each in self._held.values()}}
                stands = {id: each and each.outcome for id, each in settled.items()}
                self._held = {name: each for name, each in self._held.items() if each.stood == stands[each.battle]}
                self._swept_at = now.step


def crops() -> Crops:
    held: Crops = current_app.extensions.setdefault(__name__, Crops())
    return held
