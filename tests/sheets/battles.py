"""Battles made by hand, so that the sheets are tested apart from any rule set."""

from fleetthrust.core.battle import Battle, Side, Track, Unit
from fleetthrust.core.sections import Section, Table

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
