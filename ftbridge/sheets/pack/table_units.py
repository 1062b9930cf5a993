"""What players measure the table in. Apart from the rest, so that naming one imports no template engine."""

from enum import StrEnum

from fleetthrust.ground.units import CM_PER_MU


class Units(StrEnum):
    INCHES = "inches"
    CM = "cm"

    def length(self, mu: float) -> str:
        """To the nearest half centimetre, so that it falls on a tape's marks."""
        return f"{mu:g} in" if self is Units.INCHES else f"{round(2 * mu * CM_PER_MU) / 2:g} cm"

    @property
    def one(self) -> str:
        return "1 inch" if self is Units.INCHES else f"{CM_PER_MU} cm"

    @property
    def scale(self) -> str:
        return f"1 MU is {self.one}" + f", so 6 MU is about {self.length(6)}" * (self is Units.CM)
