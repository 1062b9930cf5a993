"""Neutral colonies that defend themselves."""

from itertools import cycle

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.setup.forces import new_brigade, numbered
from fleetthrust.rulesets.fleet_thrust.setup.form import FleetThrustSetupForm
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def add_garrisons(war: War, setup: FleetThrustSetupForm, ctx: Context, problems: Problems) -> None:
    """The Neutrals hold these colonies as rebels would, except that the caretaker never gives them orders."""
    neutrals = unused("Neutrals", war.empires, bare=True)
    for form, here in problems.each("colonies", setup.colonies):
        if form.garrison and form.owner:
            here.at("garrison").add(f'{form.name} has an owner, so its troops go under "brigades", not "garrison".')
            continue
        types = {
            typed: there.name(typed, war.brigade_types, "type of brigade")
            for typed, there in here.each("garrison", form.garrison)
        }
        colony = war.colonies.get(form.name)
        if not (colony and types and all(types.values())):
            continue
        war.empires.setdefault(neutrals, Empire(neutrals, 1, player=False))
        colony.owner = neutrals
        for typed, ground in zip(form.garrison, cycle(colony.land)):
            name = numbered(f"{colony.name[:60]} Garrison", war.names_of(neutrals))
            brigade = new_brigade(war, war.new_id(neutrals, name, 0), name, neutrals, str(types[typed]), 0, ctx.dice)
            brigade.colony, brigade.hex = colony.name, ground
            war.brigades[brigade.id] = brigade
