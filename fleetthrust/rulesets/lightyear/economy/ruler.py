"""An empire, for the politics, gifts, research and spies that `fleetthrust.economy` runs."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import PostingKind
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.ruler import Ruler, Rulers
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


class LightYearRuler(Ruler):
    orders_wait = False
    reserves_gifts = True
    war_again_ends_treaty = False

    war: War
    empire: Empire

    def __init__(self, war: War, empire: Empire) -> None:
        self.war, self.empire = war, empire
        self.polity, self.plans, self.spirit = empire.polity, empire.plans, empire.spirit
        self.settings, self.tables, self.economy = war.settings, war.tables.lightyear_government, war.tables.lightyear

    def size(self) -> int:
        return self.war.size_of(self.name)

    def rivals(self) -> list[str]:
        return self.war.rivals(self.name)

    def rebels(self) -> list[str]:
        return [name for name, each in self.war.state.empires.items() if not each.player and self.war.colonies_of(name)]

    def opposed(self, other: str) -> bool:
        return self.war.opposed(self.name, other)

    def pay(self, price: Sum, kind: PostingKind, what: str, ctx: Context) -> None:
        ctx.ledger.pay(self.name, price.amount, kind, f"{what}: {price.working}")
        self.empire.plans.note(kind, price.amount)


def rulers(war: War) -> Rulers:
    return {name: LightYearRuler(war, empire) for name, empire in war.state.empires.items()}
