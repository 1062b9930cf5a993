"""Puts the fleets and armies that players bring into a setup, and makes the start fair."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.brought import Brought
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.rulebook import merged
from fleetthrust.core.forms.base import LONGEST_NAME
from fleetthrust.core.forms.names import fold, unused
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.ground.forces import BrigadeDesign
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.setup.form import MOST_IN_A_LINE
from fleetthrust.rulesets.fleet_thrust.setup.generate import (
    GUARD,
    LIFT,
    VANGUARD,
    Entries,
    Front,
    Leaders,
    fair_map,
    marines,
    militia,
)
from fleetthrust.rulesets.fleet_thrust.setup.squadrons import (
    Recruit,
    even_vanguards,
    in_squadrons,
    is_quick,
    role_of,
    worth,
)
from fleetthrust.rulesets.fleet_thrust.setup.start_designs import StartDesigns
from fleetthrust.rulesets.fleet_thrust.tables import Tables
from fleetthrust.space.fair_start import FORWARD
from fleetthrust.space.planet import land_hexes


@dataclass
class _Player:
    entry: dict[str, Any]  # in the setup's `empires`
    brought: Brought
    colonies: Entries  # its capital first
    has_squadrons: bool  # typed in the setup, as are the next
    has_brigades: bool
    taken: list[str]  # the names of its units
    ships: list[Recruit] = field(default_factory=list)
    vanguard: list[Recruit] = field(default_factory=list)
    troops: list[BrigadeDesign] = field(default_factory=list)  # all but the Militia that every colony gets
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.entry["name"])

    def claim(self, name: str) -> str:
        free = unused(name, self.taken, bare=True)
        self.taken.append(free if len(free) <= LONGEST_NAME else unused(name[: LONGEST_NAME - 10].strip(), self.taken))
        return self.taken[-1]


def equip(
    setup: dict[str, Any], brought: Mapping[str, Brought], settings: FleetThrustSettings, tables: Tables, dice: Dice
) -> tuple[dict[str, Any], list[str]]:
    """The whole setup, and what was done. One with no map gets a fair one. What was typed keeps its place in a list."""
    table, fronts = tables.fleet_thrust.start, dict[str, Front]()
    if not any(setup.get(key) for key in ("systems", "colonies", "sites")):
        fair, fronts = fair_map([each["name"] for each in setup["empires"]], settings, table, dice)
        # A treasury typed for one empire must not leave it poorer than those that have none typed.
        money = {"treasury": 0} if any("treasury" in each for each in setup["empires"]) else {}
        empires = [ours | money | theirs for ours, theirs in zip(fair["empires"], setup["empires"], strict=True)]
        setup = merged(fair, {key: each for key, each in setup.items() if each != []}) | {"empires": empires}
    muster = _Muster(setup, settings, StartDesigns(setup, tables), Leaders.rolled(settings, table, dice), fronts)
    players = list(_players(setup, brought))
    fleets = [[Recruit(muster.designs.ships[design], name) for design, name in each.brought.ships] for each in players]
    sizes = [worth(fleet) for fleet in fleets if fleet]
    fair_size = sum(sizes) // len(sizes) if sizes else worth(muster.designs.usual_warships())
    for player, fleet in zip(players, fleets, strict=True):
        muster.raise_troops(player)
        muster.raise_fleet(player, fleet, fair_size)
    muster.choose_vanguards(players)
    for player in players:
        muster.land_troops(player, muster.form_squadrons(player))
    muster.make_up_in_money(players)
    muster.designs.add_ours(None if fronts else {ship.design.name for each in players for ship in each.ships})
    return setup, [note for player in players for note in player.notes]


def _players(setup: dict[str, Any], brought: Mapping[str, Brought]) -> Iterator[_Player]:
    """Those who bring a file, and those to whom the setup gives a colony and no forces."""
    problems = Problems()
    for entry, here in problems.each("empires", list[dict[str, Any]](setup["empires"])):
        colonies, squadrons, brigades = (
            [each for each in setup.get(key, []) if fold(each.get("owner", "")) == fold(entry["name"])]
            for key in ("colonies", "squadrons", "brigades")
        )
        own = brought.get(entry["name"])
        if own and not colonies:
            here.add(f"{entry['name']} brings forces, and so needs a colony for them to start at.", typed=entry["name"])
        elif colonies and (own or not (squadrons or brigades)):
            units = (*squadrons, *brigades, *(ship for each in squadrons for ship in each["ships"]))
            taken = [each["name"] for each in units if "name" in each]
            yield _Player(entry, own or Brought(), colonies, bool(squadrons), bool(brigades), taken)
    problems.refuse()


@dataclass
class _Muster:
    setup: dict[str, Any]
    settings: FleetThrustSettings
    designs: StartDesigns
    leaders: Leaders
    fronts: dict[str, Front]  # empty on a group's own map

    def raise_troops(self, player: _Player) -> None:
        brought, types = player.brought, self.designs.brigades
        player.troops = [types[name] for name, count in brought.brigades.items() for _ in range(count)]
        if player.troops:
            points = sum(each.points for each in player.troops)
            player.notes.append(
                f"{player.name} brings {counted(len(player.troops), 'brigade')}: {points:,} DSII points."
            )
        if not (player.has_brigades or any(each.lift for each in player.troops)):
            player.troops += [types["regular"]] * self.designs.table.brigades
            if brought.models or brought.brigades:
                ours = counted(self.designs.table.brigades, "Regular brigade")
                player.notes.append(f"{player.name}'s army has no brigade that can be shipped, so it gets {ours}.")
        _add_models(player, brought.models)

    def raise_fleet(self, player: _Player, own: list[Recruit], fair_size: int) -> None:
        for ship in own:
            if ship.name and (name := player.claim(ship.name)) != ship.name:
                player.notes.append(f"{player.name} has two units called {ship.name}, so one is {name}.")
                ship.name = name
        if not own and player.has_squadrons:
            return
        player.ships = own or self.designs.warships_worth(fair_size)
        figures = f"{counted(len(player.ships), 'ship')}, {worth(player.ships):,} points"
        player.notes.append(
            f"{player.name} brings {figures}." if own else f"{player.name} brings no fleet, and gets ours: {figures}."
        )
        lifts = [each.lift for each in player.troops if each.lift][: self.designs.table.brigades]
        space = sum(ship.design.troop_space for ship in player.ships if role_of(ship.design) == LIFT)
        if not player.has_squadrons and space < min(lifts, default=1):
            player.ships = player.ships + (ours := self.designs.troopships_for(sum(lifts)))
            if own and ours:
                lack = "too little troop space for a brigade" if space else "no troopship"
                player.notes.append(f"{player.name} has {lack}, and gets {len(ours)} x {ours[0].design.name}.")
        if own:
            _add_models(player, Counter(ship.design.name for ship in player.ships))

    def choose_vanguards(self, players: list[_Player]) -> None:
        for prize in dict.fromkeys(front.prize for front in self.fronts.values()):
            rivals = [each for each in players if self.fronts[each.name].prize == prize]
            fleets, wanted = [each.ships for each in rivals], self.designs.table.vanguard_points
            for player, ships in zip(
                rivals, even_vanguards(fleets, wanted, self.settings.squadron_points), strict=True
            ):
                player.vanguard = sorted(ships, key=lambda ship: -ship.design.points)
                if player.ships and not ships:
                    player.notes.append(f"{player.name} has no warship that can move, and so no Vanguard.")

    def form_squadrons(self, player: _Player) -> dict[str, int]:
        """Gives the troop space of each Lift."""
        capital, most = player.colonies[0]["name"], self.settings.squadron_points
        if player.vanguard:
            front = self.fronts[player.name]
            quick = all(map(is_quick, player.vanguard)) and self.settings.max_speed >= FORWARD
            name = self._squadron(player, VANGUARD, front.post if quick else front.near, player.vanguard)
            figures = f"{counted(len(player.vanguard), 'ship')}, {worth(player.vanguard):,} points"
            player.notes.append(f"{name} ({figures}) is one move from {front.prize}.")
        by_role: dict[str, list[Recruit]] = {}
        for ship in (each for each in player.ships if each not in player.vanguard):
            by_role.setdefault(role_of(ship.design), []).append(ship)
        posts = [("Home Fleet", capital), *((GUARD, each["name"]) for each in player.colonies[1:2] if self.fronts)]
        lifts = {}
        for role, ships in by_role.items():
            for squadron in in_squadrons(ships, most):
                title, at = posts.pop(0) if role == "Fleet" and posts else (role, capital)
                name = self._squadron(player, title, at, squadron)
                if role == LIFT:
                    lifts[name] = sum(ship.design.troop_space for ship in squadron)
                elif why := {"Picket": "has no FTL", "Station": "cannot move", "Hulk": "cannot move"}.get(role):
                    classes = listed(dict.fromkeys(ship.design.name for ship in squadron))
                    player.notes.append(f"{name} ({classes}) {why}, and guards {capital}.")
        if dear := dict.fromkeys(ship.design.name for ship in player.ships if ship.design.points > most):
            player.notes.append(f"A squadron is at most {most:,} points, so each {listed(dear)} sails alone.")
        return lifts

    def land_troops(self, player: _Player, lifts: dict[str, int]) -> None:
        """Brigades go aboard while there is room. A player's own Militia take the place of ours."""
        capital = player.colonies[0]
        home = f"{capital['name']}/{min(land_hexes(capital.get('hexes', 7), capital.get('ocean', [])), default=1)}"
        brigades, ashore = list[dict[str, Any]](), 0
        for number, design in enumerate((each for each in player.troops if each.lift), 1):
            brigade = marines(player.name, number, self.leaders) | {"type": design.name}
            if design.name in player.brought.brigades:
                brigade["name"] = unused(design.name[:60].strip(), [*player.taken, *(b["name"] for b in brigades)])
            if berth := next((name for name, space in lifts.items() if space >= design.lift), None):
                lifts[berth] -= design.lift
            ashore += not berth
            brigades.append(brigade | ({"aboard": berth} if berth else {"at": home}))
        own = [each.name for each in player.troops if not each.lift]
        for brigade in () if player.has_brigades else militia(player.name, player.colonies):
            brigades.append(brigade | ({"type": own.pop(0)} if own else {}))
        brigades += [{"name": name, "owner": player.name, "type": name, "at": home} for name in own]
        self.setup.setdefault("brigades", []).extend(each | {"name": player.claim(each["name"])} for each in brigades)
        if ashore:
            player.notes.append(f"{player.name} has {counted(ashore, 'brigade')} at {home}, for want of troop space.")

    def make_up_in_money(self, players: list[_Player]) -> None:
        """Those whose squadrons the referee typed are left as they are."""
        values = [
            (player, worth(player.ships) + self._troops_worth(player)) for player in players if not player.has_squadrons
        ]
        richest = max((value for _, value in values), default=0)
        for player, value in values:
            if short := richest - value:
                player.entry["treasury"] = player.entry.get("treasury", 0) + short
                player.notes.append(
                    f"{player.name} gets {short:,} in money: its forces come to {value:,} points, "
                    f"and the greatest to {richest:,}."
                )

    def _troops_worth(self, player: _Player) -> int:
        """In FT points. A Militia brigade of its own counts for what it adds to the one that it replaces."""
        replaced = min(sum(not each.lift for each in player.troops), sum(each["size"] for each in player.colonies))
        points = sum(each.points for each in player.troops) - replaced * self.designs.brigades["militia"].points
        return points // self.settings.ds_per_ft

    def _squadron(self, player: _Player, role: str, at: str, ships: list[Recruit]) -> str:
        name = player.claim(f"{player.name[:60]} {role}")
        unnamed = Counter(ship.design.name for ship in ships if not ship.name)
        entries = [{"design": ship.design.name, "name": ship.name} for ship in ships if ship.name]
        counts = [
            {"design": design, "count": min(count - done, MOST_IN_A_LINE)}
            for design, count in unnamed.items()
            for done in range(0, count, MOST_IN_A_LINE)
        ]
        admiral = {"admiral": self.leaders.admirals[role]} if role in self.leaders.admirals else {}
        squadron = {"name": name, "owner": player.name, "at": at, **admiral, "ships": [*entries, *counts]}
        self.setup.setdefault("squadrons", []).append(squadron)
        return name


def _add_models(player: _Player, counts: Mapping[str, int]) -> None:
    if models := [{"design": design, "count": count} for design, count in counts.items() if count]:
        player.entry["models"] = [*player.entry.get("models", []), *models]
