"""One empire at work on its orders, and finding what they name."""

from dataclasses import replace

from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.output.events import About
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.state import Fleet, Realm, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship


class Command(OrderContext[War]):
    def fleet(self, typed: str, problems: Problems) -> Fleet | None:
        return problems.pick(typed, self.war.fleets_of(self.empire), f"fleet of {self.empire}")

    def world(self, typed: str, problems: Problems) -> World | None:
        return problems.pick(typed, self.war.worlds_of(self.empire), f"world of {self.empire}")

    def ship(self, typed: str, problems: Problems) -> tuple[Ship, Fleet] | None:
        ships = {ship.name: (ship, fleet) for ship, fleet in self.war.ships_of(self.empire)}
        return problems.find(typed, ships, f"ship of {self.empire}")

    def ships(self, typed: str, problems: Problems) -> list[tuple[Ship, Fleet]]:
        """The ship with this name, or else all the ships of the fleet."""
        named = {fleet.name: [(ship, fleet) for ship in fleet.ships] for fleet in self.war.fleets_of(self.empire)}
        named |= {ship.name: [(ship, fleet)] for ship, fleet in self.war.ships_of(self.empire)}
        return problems.find(typed, named, f"ship or fleet of {self.empire}") or []

    def own_world(self, fleet: Fleet) -> World | None:
        world = self.war.world_at(fleet.hex)
        return world if world and world.owner == self.empire else None


def on_trial(war: War, view: View[Realm], empire: str) -> Command:
    return Command(replace(war, state=war.state.copy()), empire, Context.on_trial(view.turn, view.balances), trial=True)


def subject(found: list[tuple[Ship, Fleet]]) -> tuple[str, About]:
    """What to call the ships that an order names: a lone one by its own name, and several by their fleet's."""
    ship, fleet = found[0]
    return (ship.name, About(unit=ship.name)) if len(found) == 1 else (fleet.name, About(force=fleet.name))
