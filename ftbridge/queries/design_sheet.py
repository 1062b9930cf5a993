"""All that goes onto one design's sheet, apart from how it is printed."""

from dataclasses import dataclass
from typing import Any

from fleetthrust.core.forms.names import match
from fleetthrust.core.ruleset import RuleSet, View
from ftbridge.commands.designs.importing import TABLE, tables_of


@dataclass(frozen=True)
class DesignSheet:
    design: object | None  # None for a brigade, or a name that no design has
    ship_tables: Any
    title: str  # for a sheet that has no drawing

    @classmethod
    def of(cls, rules: RuleSet[Any], view: View[Any], typed: str) -> "DesignSheet":
        designs, title = rules.designs.held(view), "Design" if rules.own_designs else "Order of battle"
        return cls(designs.get(match(typed, designs) or ""), tables_of(rules).get(TABLE), title)
