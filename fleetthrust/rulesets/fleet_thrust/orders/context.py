"""One empire carrying out its orders, and finding the units that they name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from fleetthrust.core.engine.order_context import OrderContext
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Route
from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.stockpiles import Stockpile
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex

Named = TypeVar("Named", bound=Squadron | Ship | Brigade | Slip)
Example = dict[str, Any]
FirstSound = Callable[[str, Iterable[Example]], Example | None]  # the first example of an order that would be taken


def by_name(units: Iterable[Named]) -> dict[str, Named]:
    return {unit.name: unit for unit in units}


@dataclass
class Command(OrderContext[War]):
    routes: dict[str, Route] = field(default_factory=dict)  # of a trial, by squadron id
    stops: dict[str, list[Hex]] = field(default_factory=dict)  # where weeks end along each of those
    workload: dict[str, int] = field(default_factory=dict)  # this week's repairs, by colony or tender
    unmade: list[str] = field(default_factory=list)  # names that a faulty order would have given

    def __post_init__(self) -> None:
        # A merger ends the orders that name a squadron, so they are noted first, with one of its ships.
        state, own = self.war.state, {each.id: each.ships[0].id for each in self.squadrons if each.ships}
        self._courses = [(id, each, own[each.company]) for id, each in state.courses.items() if each.company in own]
        self._marches = [(id, each, own[each.board]) for id, each in state.marches.items() if each.board in own]

    def follow_merged(self) -> None:
        """An order to keep company with or board a squadron that was merged away passes to the one with its ships."""
        war, state = self.war, self.war.state
        homes = {ship.id: squadron for ship, squadron in war.ships_of(self.empire)}
        for id, course, ship in self._courses:
            if course.company not in war.squadrons and id in war.squadrons and (heir := homes.get(ship)):
                name, leads = war.squadrons[id].name, state.courses.get(heir.id)
                if heir.id == id or (leads and leads.company):
                    news = f"The order for {name} to keep company has lapsed, as its leader was merged away."
                    self.tell(news, News.LAPSE, force=name)
                else:
                    state.courses[id] = replace(course, company=heir.id)
                    self.tell(f"{name} now keeps company with {heir.name}.", force=name)
        for id, march, ship in self._marches:
            if march.board not in war.squadrons and (heir := homes.get(ship)):
                state.marches[id] = replace(march, board=heir.id)
                news = f"{war.brigades[id].name} is now to board {heir.name}."
                self.tell(news, force=heir.name, unit=war.brigades[id].name)

    def warn(self, text: str) -> None:
        """A warning in a check, and news when the orders are carried out."""
        if self.trial:
            self.warnings.append(text)
        else:
            self.tell(text, News.LAPSE)

    @property
    def squadrons(self) -> list[Squadron]:
        return self.war.squadrons_of(self.empire)

    @property
    def ships(self) -> list[Ship]:
        return [ship for ship, _ in self.war.ships_of(self.empire)]

    @property
    def brigades(self) -> list[Brigade]:
        return self.war.brigades_of(self.empire)

    @property
    def slips(self) -> list[Slip]:
        return [slip for colony in self.war.colonies_of(self.empire) for slip in colony.slips]

    @cached_property
    def enemies_in_sight(self) -> list[Squadron]:
        """Worked out once, for the standing orders, which move nothing."""
        war = self.war if self.trial else seen_by(self.war, self.empire)  # a check is made on the view already
        enemies = self.war.enemies_of(self.empire)
        return [self.war.squadrons[id] for id, each in war.squadrons.items() if each.owner in enemies]

    def squadron_of(self, ship: Ship) -> Squadron:
        return next(squadron for each, squadron in self.war.ships_of(self.empire) if each is ship)

    def own(self, typed: str, units: Iterable[Named], what: str, problems: Problems) -> Named | None:
        """One of these units of ours, as `Vigil` or `Red/Vigil`."""
        return self.among(typed, by_name(units), what, problems)

    def among(self, typed: str, named: Mapping[str, Named], what: str, problems: Problems) -> Named | None:
        """As `own`, for a long list of orders that all look in the same units."""
        if typed in named:
            return named[typed]
        if not match(typed, named):
            typed = self.without_empire(typed)
        if self.trial and not match(typed, named) and match(typed, self.unmade):
            return None  # the order that failed to make it has been reported
        ship = None if match(typed, named) else next((s for s in self.ships if match(typed, [s.name])), None)
        if ship is not None and (squadron := self.squadron_of(ship).name) in named:
            problems.add(f"{ship.name} is a ship of {squadron}, and this order is for a {what}.", squadron)
            return None
        return problems.find(typed, named, f"{what} of {self.empire}")

    def squadrons_named(self, names: Iterable[str]) -> list[Squadron]:
        """Those named in other orders, whose own checks report a wrong name."""
        own = by_name(self.squadrons)
        return [found for name in names if (found := self.among(name, own, "squadron", Problems()))]

    def without_empire(self, typed: str) -> str:
        empire, _, name = typed.partition("/")
        return name.strip() if name.strip() and fold(empire) == fold(self.empire) else typed

    def is_free(self, name: str, hex: Hex, problems: Problems) -> bool:
        """False, with a problem, for a unit that an unsettled battle has frozen."""
        if battle := self.war.frozen().get(hex):
            problems.add(f"{name} is frozen at {self.war.place(hex)} until {battle} has a result.")
        return not battle

    def stockpile(self, purse: str) -> Stockpile:
        return Stockpile(self.ctx.ledger, self.empire, purse, self.war.settings.budget_lock)

    def can_spend(self, purse: str, amount: int, what: str, problems: Problems, advice: str = "") -> bool:
        """As `can_pay`, for what a stockpile pays for."""
        pile = self.stockpile(purse)
        if amount > pile.available:
            where = f"in its {purse} stockpile" if pile.locked else "to spend"
            problems.add(f"{what} costs {amount:,}, and {self.empire} has {pile.available:,} left {where}.{advice}")
        return amount <= pile.available
