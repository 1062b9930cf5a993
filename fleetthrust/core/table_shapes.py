"""What the shapes of the games' tables have in common."""

from typing import Annotated

from pydantic import ConfigDict, Field

from fleetthrust.core.forms.base import AsWhole

Figure = Annotated[int, Field(ge=0, le=10_000), AsWhole]
AtLeastOne = Annotated[int, Field(ge=1, le=10_000), AsWhole]
Percent = Annotated[int, Field(ge=0, le=100), AsWhole]


class Checked:
    """For a dataclass read from a table: a misspelt key is an error, never ignored."""

    __pydantic_config__ = ConfigDict(extra="forbid")
