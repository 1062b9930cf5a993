"""What an empire should act on, as its own view shows it."""

from collections.abc import Iterator

from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.core.output.wording import listed
from fleetthrust.economy.slump import slump
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import TERMS, War
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import distance


def alarms(war: War, empire: Empire) -> Iterator[Concern]:
    name = empire.name
    if empire.capital_lost is not None:
        falls = empire.capital_lost + war.settings.capital_hold
        yield Concern(
            Matter.CAPITAL,
            f"Your capital, {empire.capital}, is in enemy hands. It falls at the end of week {falls} unless retaken.",
            "Clear its orbit and land every brigade that can reach it in time.",
        )
    if invaded := [each.name for each in war.colonies_of(name) if war.invaded(each)]:
        advice = "Attack them with the brigades that are there, or land more."
        yield Concern(Matter.INVASION, f"Enemy troops are on {listed(invaded)}.", advice)
    blockaded = war.blockaded_against(name)
    if besieged := [each.name for each in war.colonies_of(name) if each.hex in blockaded]:
        advice = "Send a squadron strong enough to break the blockade."
        yield Concern(Matter.SIEGE, f"Enemy ships are over {listed(besieged)}.", advice)
    yield from _threats(war, empire)
    if empire.owed:
        yield Concern(
            Matter.UNPAID,
            f"{sum(empire.owed.values()):,} of upkeep is unpaid. Those units waste away each week until it is paid.",
            "Order nothing new, and scrap or mothball what you can spare.",
        )
    yield from slump(empire.government, war.tables.lightyear_government)
    units: list[Squadron | Brigade] = [*war.squadrons_of(name), *war.brigades_of(name)]
    if cut_off := [each.name for each in units if not each.in_supply]:
        advice = "Fall back towards a colony of yours, or clear the way to one."
        yield Concern(Matter.SUPPLY, f"Out of supply: {listed(cut_off)}.", advice)
    for other in war.empires.values():
        offer = other.offers.get(name, "war")
        if TERMS.index(offer) > TERMS.index(war.terms(name, other.name)) and not (empire.overlord or other.overlord):
            yield Concern(Matter.OFFER, f"{other.name} offers you {offer}.", "Offer the same to accept.")


def _threats(war: War, empire: Empire) -> Iterator[Concern]:
    """Enemies one hex from a colony, the capital first, and then those one hex from a squadron."""
    enemies = [each for each in war.squadrons.values() if war.opposed(empire.name, each.owner) and war.speed(each)]
    colonies = sorted(war.colonies_of(empire.name), key=lambda each: (each.name != empire.capital, -each.size))
    posts = [(each.name, each.hex, "Bring a squadron to guard it, or strike first.") for each in colonies]
    posts += [(each.name, each.hex, "Reinforce it, attack, or draw back.") for each in war.squadrons_of(empire.name)]
    for name, hex, advice in posts:
        if near := [each for each in enemies if distance(each.hex, hex) == 1]:
            enemies = [each for each in enemies if distance(each.hex, hex) != 1]
            seen = listed(f"{each.name} ({each.owner}) at {war.place(each.hex)}" for each in near)
            yield Concern(Matter.THREAT, f"The enemy is one hex from {name}: {seen}.", advice)
