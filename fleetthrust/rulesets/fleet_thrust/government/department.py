"""Where this department joins the week."""

from fleetthrust.rulesets.fleet_thrust.department import Department


class GovernmentDepartment(Department):
    pass
