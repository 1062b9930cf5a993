"""A fleet's card, and its orders to sail, fight, land and regroup."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, Option, Pick
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.conquest.combat.engagements import in_contact
from fleetthrust.rulesets.conquest.combat.invasion import fewest_marines, roll_needed
from fleetthrust.rulesets.conquest.combat.scanning import scan, scan_words
from fleetthrust.rulesets.conquest.economy.repairs import hits_on
from fleetthrust.rulesets.conquest.movement import months_to, speed
from fleetthrust.rulesets.conquest.orders.carry_out import marines_ready
from fleetthrust.rulesets.conquest.orders.choices import fleets_beside
from fleetthrust.rulesets.conquest.reports.status import seen_words
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex
from fleetthrust.story.names import rename_action, rename_one_action

ORGANISE = "Organise"
STANCES = {
    "attack": "Starts a battle, and chases an enemy that runs.",
    "loiter": "Stays where it is, and fights only if it is attacked.",
    "retreat": "Falls back one hex towards your nearest world. Slow ships may be caught.",
}
THRUST = Pick(
    "thrust",
    "Highest thrust in a pursuit",
    "number",
    required=False,
    rare=True,
    help="Holding back the fast ships keeps the fleet together.",
)


def card(war: War, fleet: Fleet) -> Card:
    base, reach, aboard = war.is_base(fleet), speed(war, fleet), war.marines_in(fleet)
    facts = [("Bases", f"{len(fleet.ships):,}") if base else ("Ships", scan_words(scan(war, fleet.ships)))]
    if seen := others_at(war, fleet.owner, fleet.hex):
        facts.append(("Facing", seen))
    if not base:
        facts.append(("Speed", f"{counted(reach, 'hex', 'hexes')} a month" if reach else "No working FTL drive"))
    facts.append(("Value", f"{war.value(fleet.ships):,}"))
    if space := aboard + war.room_aboard(fleet):
        facts.append(("Marines", f"{aboard:,} aboard, of {space:,}"))
    if hits := sum(map(hits_on, fleet.ships)):
        facts.append(("Damage", counted(hits, "hit")))
    word, names = "Defences" if base else "Fleet", [ship.name for ship in fleet.ships]
    return Card("force", fleet.name, word, war.place(fleet.hex), fleet.owner, facts, _standing(war, fleet), names)


def _standing(war: War, fleet: Fleet) -> str:
    doing = [f"sailing to {war.place(fleet.bound_for)}"] if fleet.bound_for else []
    doing += ["will land its marines"] * (fleet.landing is not None)
    doing += [f"will {fleet.on_contact} if it meets an enemy"] * bool(fleet.on_contact)
    words = listed(doing)
    return words[:1].upper() + words[1:]


def others_at(war: War, empire: str, hex: Hex) -> str:
    return "; ".join(f"{each.owner}: {seen_words(each)}" for each in war.fleets_at(hex) if each.owner != empire)


def arrival(months: int) -> str:
    return "is there now" if not months else "arrives this month" if months == 1 else f"{months} months away"


def are_enough(war: War, marines: int, world: World) -> bool:
    return marines >= (fewest_marines(world.production, war.tables.conquest.war) if world.owner else 1)


def odds(war: War, marines: int, world: World) -> str:
    table = war.tables.conquest.war
    if world.owner is None:
        return "unclaimed, so no roll is needed"
    if needed := roll_needed(marines, world.production, table):
        return f"needs a roll of {needed} or more"
    return f"takes at least {fewest_marines(world.production, table):,} marines"


def ship_options(ships: list[Ship]) -> list[Option]:
    return [Option(ship.name, note=ship.design) for ship in ships]


def how_many_marines(most: int) -> Pick:
    return Pick(
        "marines", "Mass of marines", "number", required=False, least=1, most=most, rare=True, help="Empty means all."
    )


def monthly(war: War, fleet: Fleet) -> Iterator[Action]:
    if not war.is_base(fleet):
        yield from _sailing(war, fleet)
        options = [Option(name, name.title(), note) for name, note in STANCES.items()]
        options.append(Option("ask", "Ask me", "You choose each time, once you have scanned the enemy."))
        yield Action(
            "stance",
            "If it meets an enemy",
            {"fleet": fleet.name},
            [Pick("choice", "What it does", "one", options, default=fleet.on_contact or "ask"), THRUST],
            "This stands until you change it, so that the month need not wait for you.",
        )
        yield from _marines(war, fleet)
    yield from _regrouping(war, fleet)


def _sailing(war: War, fleet: Fleet) -> Iterator[Action]:
    who, months, marines = {"fleet": fleet.name}, months_to(war, fleet), marines_ready(war, fleet)
    near = sorted((each for each in war.state.worlds.values() if each.hex in months), key=lambda w: months[w.hex])
    if reach := speed(war, fleet):
        options = [
            Option(each.name, note=f"{each.owner or 'Unclaimed'}, {arrival(months[each.hex])}", place=each.name)
            for each in near
            if each.hex != fleet.hex
        ]
        about = f"It sails {counted(reach, 'hex', 'hexes')} a month until it arrives, to a world or any hex."
        yield Action("move", "Move", who, [Pick("to", "Where to", "place", options, anywhere=True)], about)
    if marines:
        targets = [
            Option(
                w.name, note=f"{w.owner or 'Neutral'}, {arrival(months[w.hex])}; {odds(war, marines, w)}", place=w.name
            )
            for w in near
            if w.owner != fleet.owner and are_enough(war, marines, w)
        ]
        yield Action(
            "invade",
            "Invade",
            who,
            [Pick("at", "Which world", "place", targets), how_many_marines(marines)],
            f"It sails with {marines:,} mass of marines, and lands them once no armed defender is left.",
        )
    if fleet.bound_for:
        about = f"It gives up the voyage to {war.place(fleet.bound_for)}, and any landing."
        yield Action("move", "Stop here", who | {"to": war.place(fleet.hex)}, help=about)


def _marines(war: War, fleet: Fleet) -> Iterator[Action]:
    if more := marines_ready(war, fleet) - war.marines_in(fleet):
        about = f"{more:,} mass of marines can come aboard at {war.place(fleet.hex)}, before it sails."
        yield Action("embark", "Take marines aboard", {"fleet": fleet.name}, [how_many_marines(more)], about)
    yield from _landing(war, fleet, fleet.bound_for or fleet.hex)


def _landing(war: War, fleet: Fleet, hex: Hex) -> Iterator[Action]:
    who, world, aboard = {"fleet": fleet.name}, war.world_at(hex), war.marines_in(fleet)
    together = sum(war.marines_in(e) for e in war.fleets_of(fleet.owner) if hex in (e.hex, e.bound_for))
    if fleet.landing is not None:
        yield Action("land", "Call off the landing", who | {"marines": 0}, help="The marines stay aboard.")
    elif world and world.owner != fleet.owner and aboard and are_enough(war, together, world):
        about = f"{aboard:,} mass of marines land once no armed defender is left: {odds(war, aboard, world)}."
        yield Action("land", f"Land on {world.name}", who, [how_many_marines(aboard)], about)


def _regrouping(war: War, fleet: Fleet) -> Iterator[Action]:
    beside, ships = fleets_beside(war, fleet), ship_options(fleet.ships)
    others = [Option(each.name, note=counted(len(each.ships), "ship")) for each in beside]
    which = Pick("ships", "Which ships", "several", ships)
    if len(ships) > 1:
        picks = [which, Pick("fleet", "Name of the new fleet", "text")]
        about = "The new fleet takes its own orders from next month."
        yield Action("organise", "Split off a new fleet", {}, picks, about, ORGANISE)
        picks = [which, Pick("fleet", "To which fleet", "one", others)]
        yield Action("organise", "Hand over ships", {}, picks, "They join another fleet in this hex.", ORGANISE)
    picks = [Pick("merge", "Which fleets", "several", others)]
    about = f"All their ships join {fleet.name} before it sails."
    yield Action("organise", "Take in other fleets", {"fleet": fleet.name}, picks, about, ORGANISE)
    yield rename_action(fleet.name, ORGANISE)
    yield rename_one_action("a base" if war.is_base(fleet) else "a ship", ships, ORGANISE)


def on_contact(war: War, fleet: Fleet) -> Iterator[Action]:
    if fleet in in_contact(war, fleet.owner):
        for name, about in STANCES.items():
            picks = [] if name == "loiter" else [THRUST]
            yield Action("stance", name.title(), {"fleet": fleet.name, "choice": name}, picks, about)
        yield from _landing(war, fleet, fleet.hex)
