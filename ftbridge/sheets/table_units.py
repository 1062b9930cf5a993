"""What players measure the table in. Apart from the rest, so that naming one imports no template engine."""

from enum import StrEnum

CM_PER_MU = 2.5  # not 2.54, so that range bands fall on a tape's marks


class Units(StrEnum):
    INCHES = "inches"
    CM = "cm"

    def length(self, mu: float) -> str:
        return f"{mu:g} in" if self is Units.INCHES else f"{mu * CM_PER_MU:g} cm"

    @property
    def scale(self) -> str:
        return "1 MU is 1 inch" if self is Units.INCHES else f"1 MU is {self.length(1)}, so 6 MU is {self.length(6)}"
