"""Takes a leaver's empire out of the game, and with it all that the others had to do with it."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import listed
from fleetthrust.economy import policies
from fleetthrust.rulesets.fleet_thrust.combat.victory import last_side
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import disown
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Government
from fleetthrust.rulesets.fleet_thrust.economy.government.unrest import pirates_of
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import watch
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.missions import in_words
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Works
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.movement.troops import hold_ground
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def disband(war: War, name: str, ctx: Context) -> None:
    leaver, colonies = war.empires[name], [each.name for each in war.colonies_of(name)]
    left = f", and {listed(colonies)} {'is' if len(colonies) == 1 else 'are'} now neutral" if colonies else ""
    ctx.tell(f"{name} is disbanded. Its forces are gone{left}.", EVERYBODY, News.SEAT, empire=name)
    for purse, amount in list(ctx.ledger.balances.get(name, {}).items()):
        ctx.ledger.pay(name, amount, "closing", f"the {purse} on disbanding", purse)
    _remove_forces(war, leaver)
    _give_up_planets(war, name)
    _free_allies(war, leaver, ctx)
    disown(war, name)
    del war.empires[name]
    for empire in war.empires.values():
        empire.offers.pop(name, None)
        _end_dealings(war, empire, name, ctx)
        _close_files(empire, name, ctx)
    war.state.capital_abandoned |= leaver.original_capital or leaver.fallen
    hold_ground(war)
    trace_supply(war)
    if war.settings.fog:  # its allies saw with its eyes
        watch.end_lost_chases(war, ctx)
    if side := last_side(war):
        news = f"Only {listed(side)} can now win, and will at the end of the week unless a new rival appears."
        ctx.tell(news, EVERYBODY, News.SEAT)


def _remove_forces(war: War, leaver: Empire) -> None:
    """The pirates who preyed on it go too, unless they are in a battle."""
    state, frozen = war.state, war.frozen()
    squadrons = war.squadrons_of(leaver.name) + [each for each in pirates_of(war, leaver) if each.hex not in frozen]
    brigades = war.brigades_of(leaver.name) + [brigade for each in squadrons for brigade in war.aboard(each)]
    gone = {each.id for each in squadrons} | {each.id for each in brigades}
    for id in gone & war.brigades.keys():
        war.remove_brigade(war.brigades[id])
        state.arrivals.pop(id, None)
    for squadron in squadrons:
        war.remove_squadron(squadron)
    for retreat in state.retreats:
        retreat.units = [id for id in retreat.units if id not in gone]
    # These only waited on others' battle in orbit. If there is still a fight without it, that raises it again.
    state.engagements = {id: each for id, each in state.engagements.items() if leaver.name not in each.empires}


def _give_up_planets(war: War, name: str) -> None:
    """Yards, sensors and gates stay, as they do for a captor."""
    for colony in war.colonies.values():
        colony.holders = {number: holder for number, holder in colony.holders.items() if holder != name}
        if colony.owner == name:
            colony.owner, colony.slips = None, []
            colony.works = Works(sensors=colony.works.sensors, gate=colony.works.gate, grown=colony.works.grown)
    for empire in war.empires.values():
        if empire.capital and war.colonies[empire.capital].owner is None:
            empire.capital_lost = None


def _free_allies(war: War, leaver: Empire, ctx: Context) -> None:
    """Those that it conquered make their own treaties again, starting from the ones that they followed."""
    freed = [each for each in war.empires.values() if each.overlord == leaver.name]
    free = [each for each in war.empires.values() if each.overlord in (None, leaver.name)]
    treaties = [(a, b, war.terms(a.name, b.name)) for a in freed for b in free if a is not b]
    for empire in freed:
        empire.overlord, empire.offers = None, {}
        ctx.tell(f"{empire.name} makes its own treaties again.", EVERYBODY, News.TREATY, empire=empire.name)
    for one, other, terms in treaties:
        if terms != "war":
            one.offers[other.name] = other.offers[one.name] = terms


def _end_dealings(war: War, empire: Empire, name: str, ctx: Context) -> None:
    government = empire.government
    if government.enemy == name:
        policies.end_policy(government)
        news = f"{empire.name} stands down from its war on {name}."
        ctx.tell(news, empire.name, News.POLITICS, empire=empire.name, other=name)
    if government.declaration and government.declaration.enemy == name:
        government.declaration = None
        news = f"{empire.name} has no war on {name} to declare now."
        ctx.tell(news, empire.name, News.LAPSE, empire=empire.name, other=name)
    if _drop_partner(government, name):
        news = f"The research of {empire.name} goes on without {name}."
        ctx.tell(news, empire.name, News.RESEARCH, empire=empire.name, other=name)
    government.gifts.pop(name, None)
    government.offered.pop(name, None)
    if government.rebel_of == name:
        government.rebel_of = None
    empire.service.raids = [each for each in empire.service.raids if each.victim != name]


def _drop_partner(government: Government, name: str) -> bool:
    """False if it was in no team of theirs."""
    programme = government.programme
    if programme is None or name not in programme.team:
        return False
    team = [each for each in programme.team if each != name]
    programme.team = team if len(team) > 1 else []
    return True


def _close_files(empire: Empire, name: str, ctx: Context) -> None:
    files = empire.intelligence
    for mission in (*files.planned, *files.afield):
        if mission.target == name:
            ctx.tell(f"The {in_words(mission)} is called off.", empire.name, News.LAPSE, empire=empire.name, other=name)
    files.planned = [each for each in files.planned if each.target != name]
    files.afield = [each for each in files.afield if each.target != name]
    files.sightings = [each for each in files.sightings if each.owner != name]
    files.findings = [each for each in files.findings if each.owner != name]
