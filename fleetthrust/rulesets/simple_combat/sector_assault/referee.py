"""The referee's changes: what the rulings leave to them, and putting mistakes right."""

from collections.abc import Mapping

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import Count, Form, Name, Positive
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.pickers import Pickers, among, under
from fleetthrust.core.output.sections import Section
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE
from fleetthrust.rulesets.simple_combat.rulings import COMBAT_RULINGS
from fleetthrust.rulesets.simple_combat.sector_assault.invariants import faults
from fleetthrust.rulesets.simple_combat.sector_assault.rulings import RULINGS
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class ChangeShip(Form):
    """Changes a ship or yard: an elite captain's hull, say, or the damage of a hit-and-run raid."""

    name: Name
    damage: Count | None = None
    hull: Positive | None = None
    parties: Count | None = None
    rename: Name | None = None


class AddShip(Form):
    """Gives an empire a new ship, or a finished yard."""

    empire: Name
    at: Name
    design: Name | None = None
    name: Name | None = None


class Holder(Form):
    """Gives a system to an empire, or to nobody."""

    system: Name
    empire: Name


class Convoys(Form):
    """Sets the convoys that an empire has stopped, and the freighters that it has captured."""

    empire: Name
    stopped: Count | None = None
    freighters: Count | None = None


FORMS = {"ship": ChangeShip, "add-ship": AddShip, "holder": Holder, "convoys": Convoys}


class AssaultReferee(Referee[Sector]):
    decisions: Mapping[str, str] = {ALLOCATE: "how a ship in a fight spends its points"}

    def rulings(self) -> list[Section]:
        return [Section("Simple Combat", COMBAT_RULINGS), Section(self.rules.title, RULINGS)]

    def pickers(self, state: Sector, what: str, subject: str) -> Pickers:
        war: War = self.rules.war(state)
        if what == "ship":
            ships = state.ships.values()
            return {"name": under((e.owner, Option(e.name, note=war.combat.classes[e.kind].name)) for e in ships)}
        if what == "holder":
            return {"system": among(map(war.place, war.systems)), "empire": among([*state.powers, NOBODY])}
        return {
            "empire": among(state.powers),
            "at": among(each.name for each in state.spaces),
            "design": {"": [Option(code, each.name) for code, each in war.combat.classes.items()]},
        }

    def adjust(self, state: Sector, change: Form, ctx: Context, problems: Problems) -> None:
        war = self.rules.war(state)
        match change:
            case ChangeShip():
                _change_ship(war, change, ctx, problems)
            case AddShip():
                _add_ship(war, change, ctx, problems)
            case Holder():
                systems = {war.place(at): state.spaces[at] for at in war.systems}
                space = problems.at("system").find(change.system, systems, "system")
                holder = problems.at("empire").name(change.empire, [*state.powers, NOBODY], "empire")
                if space and holder:
                    space.holder = None if holder == NOBODY else holder
                    space.site = space.site if space.site and space.site.owner == holder else None
                    ctx.tell(f"{space.name} is now held by {holder}.", EVERYBODY, News.REFEREE, place=space.name)
            case Convoys():
                if power := problems.at("empire").find(change.empire, state.powers, "empire"):
                    if change.stopped is not None:
                        power.convoys_stopped = change.stopped
                    if change.freighters is not None:
                        power.freighters_taken = change.freighters
                    text = f"{power.name}'s random fleet disadvantage is {war.disadvantage(power.name)}."
                    ctx.tell(text, power.name, News.REFEREE, empire=power.name)

    def rules_changed(self, state: Sector, ctx: Context, problems: Problems) -> None:
        for fault in self.faults(state):
            problems.add(f"This change does not fit the game so far. {fault}")

    def faults(self, state: Sector) -> list[str]:
        return list(faults(self.rules.war(state)))


def _change_ship(war: War, change: ChangeShip, ctx: Context, problems: Problems) -> None:
    ship = problems.at("name").pick(change.name, war.state.ships.values(), "ship")
    if ship is None:
        return
    if fight := war.state.fight_with(ship):
        problems.at("name").add(f"{ship.name} is fighting in {fight.id}. Finish that first.")
    if change.rename and war.name_is_taken(change.rename):
        problems.at("rename").add(f"The name {change.rename} is already in use.")
    if (change.parties or 0) > (most := war.combat.classes[ship.kind].parties):
        problems.at("parties").add(f"A {ship.kind} carries {most} boarding parties at most.")
    if problems:
        return
    ship.name, ship.hull = change.rename or ship.name, change.hull or ship.hull
    ship.damage = ship.damage if change.damage is None else change.damage
    ship.parties = ship.parties if change.parties is None else change.parties
    if ship.left <= 0:
        del war.state.ships[ship.id]
    fate, kind = (f"has damage {ship.track}", News.REFEREE) if ship.left > 0 else ("is destroyed", News.LOSS)
    ctx.tell(f"{ship.name} {fate}.", ship.owner, kind, empire=ship.owner, unit=ship.name)


def _add_ship(war: War, change: AddShip, ctx: Context, problems: Problems) -> None:
    empire = problems.at("empire").name(change.empire, war.state.powers, "empire")
    at = war.space_called(change.at, problems.at("at"))
    kind = war.combat.class_called(change.design or war.table.warship, problems.at("design"))
    if change.name and war.name_is_taken(change.name):
        problems.at("name").add(f"The name {change.name} is already in use.")
    if problems or empire is None or at is None or kind is None:
        return
    space, is_yard = war.state.spaces[at], kind == war.table.yard
    if is_yard and (space.holder != empire or war.has_yard(at)):
        problems.at("at").add(f"A yard needs a system that {empire} holds, with no yard in it yet.")
        return
    taken = [*war.state.ships, *(ship.id for fight in war.state.fights.values() for ship in fight.ships)]
    ship = war.launch(unused(f"T{ctx.turn}/added", taken), empire, kind, at, change.name)
    ctx.tell(f"{ship.name} joins {empire} at {space.name}.", empire, News.REFEREE, empire=empire, unit=ship.name)
