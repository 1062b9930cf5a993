"""What each of the referee's changes could name."""

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.forms.fields import label_of
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.pickers import Picker, Pickers, among, under
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import unknown_designs
from fleetthrust.rulesets.fleet_thrust.war import War

_LEADERS = {"": [Option("roll", "Roll for one"), Option("none", "Nobody")]} | among(range(-3, 4), "Rating")


def pickers(war: War, what: str, subject: str) -> Pickers:
    empires, or_nobody = among(war.empires), among([*war.empires, NOBODY])
    classes = among(war.designs, "Ships") | among(war.brigade_types, "Brigades")
    match what:
        case "ship":
            return {"name": _ships(war), "systems_out": _systems(war, subject)}
        case "squadron":
            return {"name": _squadrons(war), "at": _places(war), "admiral": _LEADERS}
        case "brigade":
            brigades = under(_unit(each.owner, each.name, war.whereabouts(each)) for each in war.brigades.values())
            return {"name": brigades, "at": _ground(war), "general": _LEADERS}
        case "colony":
            colonies = (
                (each.owner or "Neutral", Option(each.name, note=f"size {each.size}")) for each in war.colonies.values()
            )
            return {"name": under(colonies), "owner": or_nobody}
        case "empire":
            return {"name": {"": [Option(name, note=f"tech level {each.tech}") for name, each in war.empires.items()]}}
        case "new-ship":
            own = among(each.name for each in war.squadrons_of(subject))
            return {"owner": empires, "design": among(war.designs), "at": _places(war), "squadron": own}
        case "new-brigade":
            own, types = among(each.name for each in war.squadrons_of(subject)), among(war.brigade_types)
            return {"owner": empires, "type": types, "general": _LEADERS, "at": _ground(war), "aboard": own}
        case "new-design":
            return {"owner": empires}
        case "new-vehicle" | "new-team":
            tables = war.tables.dirtside
            rows = {"power": list(tables.power), "mobility": list(tables.mobility), "type": list(tables.teams)}
            return {key: {"": [Option(each, label_of(each)) for each in names]} for key, names in rows.items()}
        case "new-brigade-type":
            return {"elements": among(war.elements)}
        case "retire" | "owner":
            return {"name": classes, "owner": or_nobody}
        case "models":
            hidden = unknown_designs(war, subject) if subject else ()
            ships = among((each for each in war.designs if each not in hidden), "Ships")
            return {"empire": empires, "design": ships | among(war.elements, "Vehicles and teams")}
        case "rebels":
            return {"name": among(name for name, each in war.empires.items() if not each.player)}
        case "politics":
            return {"name": among(each.name for each in war.players())}
        case "crew":
            whole, ships = _squadrons(war), _ships(war)
            return {"name": {owner: squadrons + ships.get(owner, []) for owner, squadrons in whole.items()}}
        case _:
            officers = war.empires[subject].service.officers if subject else []
            return {"empire": empires, "officer": among(each.name for each in officers)}


def _unit(owner: str, name: str, note: str) -> tuple[str, Option]:
    """Two empires may each have a unit of one name."""
    return owner, Option(f"{owner}/{name}", name, note)


def _ships(war: War) -> Picker:
    return under(_unit(each.owner, ship.name, ship.design) for each in war.squadrons.values() for ship in each.ships)


def _squadrons(war: War) -> Picker:
    return under(_unit(each.owner, each.name, f"at {war.place(each.hex)}") for each in war.squadrons.values())


def _systems(war: War, subject: str) -> Picker:
    ships = {f"{each.owner}/{ship.name}": ship for each in war.squadrons.values() for ship in each.ships}
    if (ship := ships.get(subject)) is None:
        return {}
    options = [
        Option(id, label, f"{id}, out now" if id in ship.systems_out else id)
        for id, label in war.designs[ship.design].breakable.items()
    ]
    return {"": [Option("none", "No system is out"), *options]}


def _places(war: War) -> Picker:
    return among(war.colonies, "Colonies") | among(war.state.starmap.places(), "Space")


def _ground(war: War) -> Picker:
    return {
        name: [Option(f"{name}/{hex}", f"{name}, hex {hex}") for hex in each.land]
        for name, each in war.colonies.items()
    }
