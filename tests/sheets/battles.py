"""Battles made by hand, so that the sheets are tested apart from any rule set."""

from fleetthrust.core.battle.model import Battle, Element, Platoon, Side, Track, Unit
from fleetthrust.core.output.sections import Section, Table

AWKWARD = 'Fire & Fury <II> "[bold]"'


def ship(name, empire, hull=10, hull_lost=0, group="First", out=(), more=()):
    systems = {"W1": "beam-2 AP/FP/F", "W2": "beam-1", "FC1": "firecon", "D1": "drive at half thrust"}
    tracks = [Track("hull", hull, hull_lost, label="hull"), Track("armour", 3, label="armour")]
    tracks += [Track("system", 1, int(key in out), key, label) for key, label in systems.items()]
    facts = {"mass": hull * 3, "thrust": 4}
    return Unit(f"{empire}/{name}", "ship", name, empire, f"{empire} {group}", "Lance", 100, [*tracks, *more], facts)


def carrier(name, empire):
    more = [
        Track("ordnance", 3, 1, "M1", "salvo magazine"),
        Track("fighters", 6, 2, "G1", "standard fighters"),
        Track("fighters", 6, 0, "G2", "interceptor fighters"),
        Track("leader", 1, label="Admiral +1"),
    ]
    return ship(name, empire, hull=90, more=more)


def naval(red=None, blue=None):
    red = red or [ship("Vigil", "Red", hull_lost=4, out=["W2"]), ship(AWKWARD, "Red"), carrier("Aerie", "Red")]
    blue = blue or [ship("Pike", "Blue"), ship("Rampart", "Blue", group="Second")]
    briefing = [
        Section("Situation", ["Red has come to <Cinder> & means to stay."]),
        Section("Campaign effects", table=Table(["Side", "Initiative"], [["Red", 1], ["Blue", 0]])),
    ]
    sides = [Side(["Red"], red, "attacker"), Side(["Blue"], blue, "defender")]
    return Battle("T1-1", "naval", 1, "0306", "Cinder.N", "assault", sides, briefing=briefing)


def ground():
    general = Track("leader", 1, label="General +1")
    marines = Unit("b1", "brigade", "1st Marines", "Red", "", "regular", 6000, [Track("points", 6000), general])
    militia = Unit("b2", "brigade", "Forge Militia", "Blue", "", "militia", 2100, [Track("points", 2100, 600)])
    sides = [Side(["Red"], [marines], "attacker"), Side(["Blue"], [militia], "defender")]
    return Battle("T1-2", "ground", 1, "0307", "Forge/1", "landing", sides, scale="DS")


def platoon(letter, name, *elements, quality="regular", leadership=2, **more):
    """Each element is its design and points."""
    numbered = [Element(f"{letter}{number}", *each) for number, each in enumerate(elements, 1)]
    return Platoon(letter, name, quality, leadership, numbered, **more)


def landing():
    """Red has 1,360 points in elements and 40 in reserve; Blue has 260, and 40."""
    battle = ground()
    marines, militia = battle.units
    marines.platoons = [
        platoon("A", "Armour", *[("Tank", 200)] * 4, quality="veteran", leadership=1, command=True, arrives=1),
        platoon("B", AWKWARD, *[("Carrier", 80)] * 2, *[("Rifles", 20)] * 4, drop=True, arrives=2),
        platoon("C", "Guns", *[("Howitzer", 160)] * 2, arrives=3),
    ]
    militia.platoons = [
        platoon("A", "Town Watch", *[("Levy", 15)] * 4, quality="green", leadership=3),
        platoon("B", "Relics", *[("Old tank", 100)] * 2),
    ]
    marines.points = marines.life.size = 1400
    militia.points, militia.tracks = 400, [Track("points", 400, 100)]
    battle.salvage = {"destroyed": (100, 100), "knocked-out": (50, 100), "immobilised": (25, 100), "damaged": (25, 25)}
    return battle
