"""What players measure the table in. Apart from the rest, so that naming one imports no template engine."""

from enum import StrEnum

from fleetthrust.ground.units import CM_PER_MU


class Units(StrEnum):
    INCHES = "inches"
    CM = "cm"

    def figure(self, mu: float) -> str:
        """To the nearest half inch or half centimetre, so that it falls on a tape's marks."""
        return f"{round(2 * mu * (CM_PER_MU if self is Units.CM else 1)) / 2:g}"

    def length(self, mu: float) -> str:
        return f"{self.figure(mu)} {'in' if self is Units.INCHES else 'cm'}"

    @property
    def square(self) -> float:
        """The side of a map's squares, in MU: a foot, or 30 cm."""
        return 12 if self is Units.INCHES else 30 / float(CM_PER_MU)

    @property
    def one(self) -> str:
        return "1 inch" if self is Units.INCHES else f"{CM_PER_MU} cm"

    @property
    def scale(self) -> str:
        return f"1 MU is {self.one}" + f", so 6 MU is about {self.length(6)}" * (self is Units.CM)
