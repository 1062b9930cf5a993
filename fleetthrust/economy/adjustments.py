"""The referee's changes that read the same in every game on this economy."""

from fleetthrust.core.forms.base import Form, Name, Whole


class ChangeMorale(Form):
    """Sets an empire's morale."""

    empire: Name
    morale: Whole


class GrantLegend(Form):
    """Makes an officer a legend: Elite, and killed only with the flag unit or whole command. An empire has one."""

    empire: Name
    officer: Name
