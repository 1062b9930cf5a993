"""How the caretaker weighs a contact, of which it knows no more than the scan."""

from statistics import fmean

from fleetthrust.rulesets.conquest.combat.engagements import can_fight
from fleetthrust.rulesets.conquest.combat.scanning import size_class
from fleetthrust.rulesets.conquest.state import Fleet, Stance
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import Hex

GOOD_ODDS = 1.1  # its strength over the enemy's
HOPELESS = 0.6
RICHER, WORN_DOWN = 2, 0.8  # with twice an enemy's production it can afford an even fight
POINTS_A_MASS = 3.3  # for a class of which the campaign has no armed design


def enemy_strength(war: War, empire: str, hex: Hex) -> float:
    """Each ship scanned counts as the average of its class, among the designs and its own ships."""
    table, total = war.tables.conquest.war, 0.0
    for contact in (each for each in war.fleets_at(hex) if each.owner != empire and each.scan):
        known = [*war.state.designs.values(), *(war.design(ship) for ship, _ in war.ships_of(empire))]
        poor = war.production(contact.owner) * RICHER <= war.production(empire)
        for size, count in enumerate(contact.scan):
            alike = [each.points for each in known if each.armed and size_class(war, each.mass) == size]
            usual = (table.cruiser_mass / 2, table.cruiser_mass, table.capital_mass)[size] * POINTS_A_MASS
            total += count * (fmean(alike) if alike else usual) * (WORN_DOWN if poor else 1)
    return total


def strength(war: War, *fleets: Fleet) -> int:
    return war.value([ship for fleet in fleets for ship in fleet.ships if can_fight(war, ship)])


def choice_on_contact(war: War, fleet: Fleet) -> Stance:
    """With no ships to fight it loiters, since an attack would destroy a yard for good."""
    enemy = enemy_strength(war, fleet.owner, fleet.hex)
    own = [each for each in war.fleets_at(fleet.hex) if each.owner == fleet.owner]
    mobile, everything = strength(war, *(each for each in own if not war.is_base(each))), strength(war, *own)
    if not enemy:
        return "loiter"
    if everything < enemy * HOPELESS:
        return "retreat"
    return "attack" if mobile >= enemy * GOOD_ODDS and strength(war, fleet) else "loiter"
