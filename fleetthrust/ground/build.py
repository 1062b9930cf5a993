"""A vehicle whose words have been read, ready to be priced, checked and put on a card."""

from dataclasses import dataclass

from fleetthrust.ground.fitting import Fitting


@dataclass
class Build:
    name: str
    size: int
    armour: int
    power: str  # this and mobility are keys of the table
    mobility: str
    fittings: list[Fitting]

    def of_kind(self, *kinds: str) -> list[Fitting]:
        return [fitting for fitting in self.fittings if fitting.kind in kinds]

    def first(self, *kinds: str) -> Fitting | None:
        return next(iter(self.of_kind(*kinds)), None)

    def count(self, *kinds: str) -> int:
        return sum(fitting.count for fitting in self.of_kind(*kinds))

    @property
    def guns(self) -> list[Fitting]:
        return [fitting for fitting in self.fittings if fitting.gun]

    def moves_as(self, *words: str) -> bool:
        """Whether its mobility is any kind of `walker`, `gev`, `vtol`..."""
        return any(self.mobility.endswith(word) for word in words)

    @property
    def flies(self) -> bool:
        return self.moves_as("vtol", "aerospace")


def mobility_label(key: str) -> str:
    return key.replace("_", " ").replace("gev", "GEV").replace("vtol", "VTOL")
