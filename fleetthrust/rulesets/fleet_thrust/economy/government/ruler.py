"""An empire, for the politics, gifts, research and spies that `fleetthrust.economy` runs."""

from fleetthrust.economy.ruler import Ruler, Rulers
from fleetthrust.rulesets.fleet_thrust.economy.government.state import WaitingProgramme
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


class FleetThrustRuler(Ruler):
    orders_wait = True
    reserves_gifts = False
    war_again_ends_treaty = True

    war: War
    empire: Empire

    def __init__(self, war: War, empire: Empire) -> None:
        self.war, self.empire, self.income_scale = war, empire, war.tables.fleet_thrust.income_scale
        self.polity, self.plans, self.spirit = empire.government, empire.government, empire.service
        self.settings, self.tables, self.economy = war.settings, war.tables.lightyear_government, war.tables.lightyear

    def size(self) -> int:
        """Pirates and rebels have no output."""
        return sum(colony.size for colony in self.war.colonies_of(self.name)) if self.empire.player else 0

    def rivals(self) -> list[str]:
        return [each.name for each in self.war.players() if each.name != self.name]

    def rebels(self) -> list[str]:
        return [name for name, each in self.war.empires.items() if not each.player and self.war.colonies_of(name)]

    def opposed(self, other: str) -> bool:
        return self.war.opposed(self.name, other)

    def bond(self, other: str) -> str | None:
        bound = next((each for each in (self.empire, self.war.empires[other]) if each.overlord), None)
        if bound and not self.opposed(other):
            return f"{self.name} cannot declare war on {other}: {bound.name} follows the treaties of {bound.overlord}."
        return None

    def programme(self, dice: int, team: list[str], repeat: bool) -> WaitingProgramme:
        return WaitingProgramme(dice, team, repeat)

    def reach(self, level: int, last_week: int) -> None:
        government = self.empire.government
        government.old_tech.append((last_week, self.empire.tech))
        self.empire.tech = level
        if government.learned and government.learned <= level:
            government.adoption = None


def rulers(war: War) -> Rulers:
    return {each.name: FleetThrustRuler(war, each) for each in war.players()}
