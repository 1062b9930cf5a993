"""What the referee may change."""

from typing import Annotated

from fleetthrust.core.forms.base import AnyCase, Count, Form, Name
from fleetthrust.economy.adjustments import ChangeMorale, GrantLegend
from fleetthrust.economy.polity import Economy
from fleetthrust.rulesets.lightyear.designs.form import NewDesign
from fleetthrust.rulesets.lightyear.setup.form import Quality, Tech, UnitsForm


class UnitChange(Form):
    """Sets a unit's endurance left, where 0 removes it."""

    empire: Name
    unit: Name
    endurance: Count


class ColonyChange(Form):
    """Gives an empire a colony of this size in a system. Size 0 ends the colony there."""

    empire: Name
    system: Name
    size: Count


class EmpireChange(Form):
    """Sets an empire's tech level."""

    empire: Name
    tech: Tech


class ChangePolitics(Form):
    """Sets an empire's political modifier, the state of its economy or its research total."""

    empire: Name
    modifier: Count | None = None
    economy: Annotated[Economy, AnyCase] | None = None
    research: Count | None = None


class ChangeCrew(Form):
    """Sets the quality of a unit's crew."""

    empire: Name
    name: Name
    quality: Quality


class CommandRebels(Form):
    """Has rebels or pirates asked for orders each week, for the referee to write, or ends that."""

    empire: Name
    commanded: bool = True


FORMS = {
    "unit": UnitChange,
    "colony": ColonyChange,
    "empire": EmpireChange,
    "add-units": UnitsForm,
    "design": NewDesign,
    "politics": ChangePolitics,
    "crew": ChangeCrew,
    "morale": ChangeMorale,
    "legend": GrantLegend,
    "rebels": CommandRebels,
}
