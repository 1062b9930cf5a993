"""One team carrying out its orders."""

from dataclasses import dataclass, field

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.rulesets.galactic.state import Force, Planet
from fleetthrust.rulesets.galactic.war import War


@dataclass
class Command(OrderContext[War]):
    currency = " GC"
    in_the_open = True

    routes: list[Route] = field(default_factory=list)

    def group(self, typed: str, problems: Problems) -> Force | None:
        return problems.pick(typed, self.war.groups(self.empire), f"force of {self.empire}")

    def holding(self, typed: str, problems: Problems) -> Planet | None:
        return problems.pick(typed, self.war.holdings(self.empire), f"system of {self.empire} in this campaign")
