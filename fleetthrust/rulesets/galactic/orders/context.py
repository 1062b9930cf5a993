"""One team carrying out its orders."""

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic.state import Force
from fleetthrust.rulesets.galactic.war import War


class Command(OrderContext[War]):
    currency = " GC"
    in_the_open = True

    def group(self, typed: str, problems: Problems) -> Force | None:
        return problems.pick(typed, self.war.groups(self.empire), f"force of {self.empire}")
