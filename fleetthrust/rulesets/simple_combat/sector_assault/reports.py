"""The sector in words, tables and a chart."""

from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.chart import Chart, Marker, Place
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Roster
from fleetthrust.core.output.sections import Briefing, Cell, Description, Facts, Json, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.simple_combat.combat.dice import roll_call
from fleetthrust.rulesets.simple_combat.reports import fight_sections, formation
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class AssaultReports(Reports[Sector]):
    def briefing(self, view: View[Sector], empire: str) -> Briefing:
        found = status(self.rules.war(view.state), view)
        return Briefing(found.sections, figures=found.data)

    def gazette(self, view: View[Sector]) -> Briefing:
        systems = _systems(self.rules.war(view.state))
        return Briefing([_table("Systems", systems)], figures={"systems": systems})

    def yards(self, view: View[Sector], empire: str | None) -> Description[Json]:
        war = self.rules.war(view.state)
        yards = _yards(war, [empire] if empire else _known(war, view))
        return Description([_table("Yards", yards) if yards else Section("Yards", ["There are none."])], yards)

    def on_order(self, view: View[Sector], empire: str) -> list[OnOrder]:
        return [
            OnOrder(
                each["building"][0].upper() + each["building"][1:], each["at"], f"day {view.turn + each['turns_left']}"
            )
            for each in _yards(self.rules.war(view.state), [empire])
            if each["turns_left"]
        ]

    def chart(self, view: View[Sector]) -> Chart:
        war = self.rules.war(view.state)
        state, places, markers = war.state, [], []
        for at, space in enumerate(state.spaces):
            place = str(at + 1)
            if at in war.systems:
                places.append(Place(place, space.name, at, 0, ground="centre", owner=space.holder))
                markers.append(Marker("world", place, space.name, space.holder))
            else:
                places.append(Place(place, space.name, at, 0, space.name))
            if site := space.site:
                markers.append(Marker("site", place, "Yard", site.owner, [f"{site.turns}/{war.table.yard_turns}"]))
            for name in state.powers:
                markers += [Marker("base", place, yard.name, name) for yard in war.yards(name, at)]
                if ships := war.ships(name, at):
                    tags = [counted(len(ships), "ship")]
                    markers.append(Marker("force", place, war.force_name(at), name, tags, roll_call(ships)))
        markers += [Marker("battle", each.at, each.id) for each in state.fights.values()]
        words = {"world": "system", "base": "shipyard", "site": "unfinished yard", "centre": "system's square"}
        return Chart("The sector", "square", places, [], markers, list(state.powers), words=words)

    def roster(self, view: View[Sector], empire: str) -> Roster:
        war: War = self.rules.war(view.state)
        held = {at: war.units(empire, at) for at in range(len(war.state.spaces))}
        return Roster(
            [
                formation(war.combat, war.state, war.force_name(at), war.place(at), ships)
                for at, ships in held.items()
                if ships
            ]
        )

    def figures(self, view: View[Sector]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        return {name: {"Points": war.score(name), "Systems": len(war.held(name))} for name in war.players}

    def aim(self, state: Sector) -> Aim:
        war: War = self.rules.war(state)
        systems, needed, progress = len(war.systems), war.table.points_to_win, {}
        for name in war.players:
            held, points = len(war.held(name)), war.score(name)
            progress[name] = Progress(
                f"{held} of {systems} systems",
                (held,),
                secret_words=f"{points} of {needed} points",
                secret_score=(held, points),
            )
        sentence = f"To win, hold all {systems} systems while your ships and yards score {needed} points"
        return Aim(sentence + (", or leave the enemy no ship and no yard." if len(progress) > 1 else "."), progress)

    def scores(self, state: Sector) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        return {name: (len(war.held(name)), war.score(name), len(war.ships(name))) for name in war.players}


def _known(war: War, view: View[Sector]) -> list[str]:
    return [name for name in war.state.powers if view.viewer in (None, name)]


def _table(title: str, entries: list[dict[str, Any]]) -> Section:
    columns = [key.replace("_", " ").capitalize() for key in entries[0]]
    rows: list[list[Cell]] = [["" if cell is None else cell for cell in each.values()] for each in entries]
    return Section(title, table=Table(columns, rows))


def _systems(war: War) -> list[dict[str, Any]]:
    return [{"name": war.place(at), "holder": war.state.spaces[at].holder} for at in war.systems]


def status(war: War, view: View[Sector]) -> Description[Facts]:
    state = war.state
    empires: list[dict[str, Any]] = [
        {
            "name": name,
            "systems": len(war.held(name)),
            "yards": len(war.yards(name)),
            "fleet": min(len(war.ships(name)), war.table.fleet),
            "reserves": max(0, len(war.ships(name)) - war.table.fleet),
            "points": war.score(name),
            "convoys": state.powers[name].convoys_stopped,
            "prizes": state.powers[name].freighters_taken,
            "disadvantage": war.disadvantage(name),
            "combat": state.modes.get(name, war.settings.combat),
        }
        for name in _known(war, view)
    ]
    ships = [
        {"name": s.name, "owner": s.owner, "class": s.kind, "at": war.place(s.at)}
        | {"damage": s.damage, "hull": s.hull, "parties": s.parties}
        for s in sorted(state.ships.values(), key=lambda each: (each.at, each.owner))
    ]
    listings = {"Empires": empires, "Systems": _systems(war), "Ships": ships, "Yards": _yards(war, _known(war, view))}
    sections = [_table(title, entries) for title, entries in listings.items() if entries]
    sections[0].lines = [f"To win, hold all {len(war.systems)} systems with {war.table.points_to_win} points."]
    data = {title.lower(): entries for title, entries in listings.items()}
    data["empires"] = [each | {"treasury": unspent(view.balances, each["name"])} for each in empires]
    return Description([*fight_sections(state), *sections], data)


def _yards(war: War, empires: list[str]) -> list[dict[str, Any]]:
    table, rows = war.table, []
    for at, space in enumerate(war.state.spaces):
        if (site := space.site) and site.owner in empires:
            manned = len(war.ships(site.owner, at)) >= table.yard_builders
            work = "the yard itself" if manned else f"the yard itself, once {table.yard_builders} ships are there"
            rows.append((space.name, site.owner, work, site.turns, table.yard_turns - site.turns))
        for yard in (yard for empire in empires for yard in war.yards(empire, at)):
            idle, done = yard.work is None, yard.work or 0
            work = "nothing" if idle else table.warship
            rows.append((space.name, yard.owner, work, done, 0 if idle else table.ship_turns - done))
    return [dict(zip(("at", "owner", "building", "turns_done", "turns_left"), row, strict=True)) for row in rows]
