"""Parts of the table, as a scenario gives them. Lengths are in MU or inches, from the top left corner."""

from collections.abc import Sequence
from functools import cache
from math import hypot
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fleetthrust.core.battle.plan import Heading
from fleetthrust.core.forms.base import AnyCase, AsWhole, Form

LENGTH, WIDTH = 72, 48
APART = 12  # the least between two enemies as they set up or enter

Edge = Annotated[Literal["left", "right", "top", "bottom"], AnyCase]
Inches = Annotated[int, Field(ge=0, le=LENGTH), AsWhole]
INWARDS: dict[Edge, Heading] = {"left": "right", "right": "left", "top": "down", "bottom": "up"}


class Area(Form):
    x: Inches
    y: Inches
    width: Inches
    height: Inches

    @model_validator(mode="after")
    def _on_the_table(self) -> Self:
        if self.x + self.width > LENGTH or self.y + self.height > WIDTH:
            raise ValueError(
                f"it reaches to x = {self.x + self.width} and y = {self.y + self.height}, "
                f"which is off a table of {LENGTH} by {WIDTH}"
            )
        return self

    def gap(self, other: "Area") -> float:
        across = max(0, self.x - other.x - other.width, other.x - self.x - self.width)
        return hypot(across, max(0, self.y - other.y - other.height, other.y - self.y - self.height))

    def against(self, edge: Edge) -> "Area":
        """The stretch of that edge which is level with it."""
        if edge in ("left", "right"):
            return Area(x=0 if edge == "left" else LENGTH, y=self.y, width=0, height=self.height)
        return Area(x=self.x, y=0 if edge == "top" else WIDTH, width=self.width, height=0)


Spot = tuple[Area, Edge]


def spare_spots(count: int, enemies: Sequence[Area], taken: Sequence[Area]) -> list[Spot]:
    """Where more sides set up: on an edge, apart from their enemies and clear of what is taken, as far as can be."""
    found: list[Spot] = []

    def merit(spot: Spot) -> tuple[float, bool, float]:
        room = min(map(spot[0].gap, [*enemies, *(area for area, _ in found)]))
        # Only the last takes the roomiest spot, which might otherwise spoil two.
        return min(room, APART), all(map(spot[0].gap, taken)), room if len(found) == count - 1 else 0

    while len(found) < count:
        found.append(max(_spots(), key=merit))
    return found


@cache
def _spots() -> list[Spot]:
    spots: list[Spot] = []
    for y in range(0, WIDTH - 11, 6):
        spots += [(Area(x=0, y=y, width=4, height=12), "left"), (Area(x=LENGTH - 4, y=y, width=4, height=12), "right")]
    for x in range(0, LENGTH - 11, 6):
        spots += [(Area(x=x, y=0, width=12, height=4), "top"), (Area(x=x, y=WIDTH - 4, width=12, height=4), "bottom")]
    return spots
