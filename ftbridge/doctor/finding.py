"""What one check found."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Health(StrEnum):
    OK = "ok"
    WARNING = "warning"  # it works, with a catch
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    health: Health
    text: str
    advice: Sequence[str] = ()  # how to mend it, on this system
