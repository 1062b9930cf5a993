"""The shape and limits of `lightyear-game-economy.toml`."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, with_config

from fleetthrust.core.forms.base import Count, Whole
from fleetthrust.economy.tables import STRICT


@with_config(STRICT)
@dataclass(frozen=True)
class GameEconomyTables:
    replacement: Annotated[list[Whole], Field(min_length=6, max_length=6)]
    pirates: Annotated[Count, Field(le=100)]
    pirate: dict[str, Any]
