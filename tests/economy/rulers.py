"""The least that a rule set must give the shared procedures."""

from types import SimpleNamespace

from pydantic import TypeAdapter

from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.economy.polity import Polity, PolitySettings
from fleetthrust.economy.ruler import Ruler
from fleetthrust.economy.tables.money import EconomyTables
from fleetthrust.economy.tables.polity import PolityTables
from tests.support import table

TABLES = TypeAdapter(PolityTables).validate_python(
    {key: value for key, value in table("lightyear-government").items() if key != "pirates"}
)


class Plain(Ruler):
    """Of size 20."""

    orders_wait = reserves_gifts = war_again_ends_treaty = False
    tables, economy = TABLES, TypeAdapter(EconomyTables).validate_python(table("lightyear"))

    def __init__(self, polity=None, name="Red", tech=3, **settings):
        self.empire = SimpleNamespace(name=name, tech=tech, player=True, offers={})
        self.plans = SimpleNamespace(programme=None, funded=None, gifts={}, offered={}, accepts=[])
        self.polity, self.spirit = polity or Polity(), SimpleNamespace(morale=0)
        self.settings = PolitySettings(**settings)

    def size(self):
        return 20

    def rivals(self):
        return [name for name in ("Red", "Blue", "Gold") if name != self.name]

    def rebels(self):
        return []

    def opposed(self, other):
        return True


def red_in_week(turn, money=1000):
    return OrderContext(None, "Red", Context.on_trial(turn, {"Red": {"treasury": money}}))
