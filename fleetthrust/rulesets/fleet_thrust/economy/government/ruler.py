"""An empire, for the politics, gifts, research and spies that `fleetthrust.economy` runs."""

from fleetthrust.economy import prices
from fleetthrust.economy.polity import Polity
from fleetthrust.economy.ruler import Ruler, Rulers, factors
from fleetthrust.rulesets.fleet_thrust.economy.government.state import WaitingProgramme
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War

MOST_CATCH_UP = 200  # percent, added to its income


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

    def income(self, polity: Polity) -> prices.Sum:
        rates, more = factors(polity, self.tables), self._catch_up()
        rates += [("catch-up", 100 + more)] if more else []
        return prices.income(self.size(), self.empire.tech, self.income_scale, self.economy, rates)

    def _catch_up(self) -> int:
        """In percent. It goes by the size of colonies, which no fog hides."""
        if not self.war.settings.catch_up:
            return 0
        enemies = (self.war.colonies_of(each) for each in self.rivals() if self.opposed(each))
        behind = max((sum(each.size for each in colonies) for colonies in enemies), default=0) - self.size()
        return min(MOST_CATCH_UP, self.war.settings.catch_up * max(0, behind))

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
