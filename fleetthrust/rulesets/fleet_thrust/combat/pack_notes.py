"""What a battle's pack says: the situation, the set-up, how it ends, and what the campaign brings to the table."""

from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat.engagements import brigades_in, place_of, squadrons_in
from fleetthrust.rulesets.fleet_thrust.economy.service import crews, morale
from fleetthrust.rulesets.fleet_thrust.movement.troops import landing_parties
from fleetthrust.rulesets.fleet_thrust.state import Colony, Engagement
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron

SET_UP = {
    "meeting": [
        "Each side takes a short edge of the table; a third side takes the middle of a long one.",
        "Take turns to place one ship within 6 MU of your own edge, on any course and at any speed.",
    ],
    "assault": [
        "{defender} sets up first, anywhere in its own half, with any planet and bases.",
        "{attacker} then enters from the far short edge, on any course and at any speed.",
    ],
    "chase": [
        "{raider} sets up in the middle of the table, heading for one short edge, at a speed of up to 12.",
        "{pursuer} enters from the other short edge, at any speed. Raiders that reach the far edge try to disengage.",
    ],
    "landing": [
        "{defender} places three to six objectives: at least one in its rear third, half in the middle.",
        "{defender} deploys first in those two thirds, dug in or hidden if it likes.",
        '{attacker} comes down by lander or drop, at least 12" from any enemy that it can see.',
    ],
    "attack": [
        "{defender} places three to six objectives: at least one in its rear third, half in the middle.",
        "{defender} deploys first in those two thirds, dug in or hidden if it likes.",
        '{attacker} deploys within 6" of its own baseline.',
    ],
    "boarding": [
        "Lay out the base's decks, or a table of dense buildings. Each side spends its points on infantry alone.",
        "{defender} places three objectives, and deploys first, anywhere, hidden if it likes.",
        "{attacker} enters by up to three breaches on the edges.",
    ],
    "encounter": [
        "Each side draws three objective markers, and places one or more in its rear third, the rest in the middle.",
        'Each side deploys within 6" of its own baseline.',
    ],
}
# For those whom the set-up of a naval battle does not name.
OTHERS_SET_UP = {
    "rival": "{rival} enters from the middle of a long edge, on any course and at any speed.",
    "raider": "The raiders of {raider} take no edge of their own. They set up last, within 6 MU of a long edge and as "
    "far from the others as they can, and may leave by any edge.",
}
NAVAL_ENDING = [
    "Play until only one side has ships on the table, or until you agree who would hold the hex.",
    "A ship that jumps out or disengages has withdrawn: it survives, and falls back a hex.",
    "The other side's survivors fall back a hex too, unless they cannot move. If nobody holds it, all stay and fight "
    "again next week.",
]
NAVAL_AFTERWARDS = [
    "A ship that leaves the table has withdrawn. It falls back a hex, as do the survivors of a side that loses the "
    "field, unless they cannot move or their mission wins them through.",
    "If nobody holds the hex, those still on the table stay, and fight again next week.",
]
GROUND_ENDING = [
    "The side with the greater value of objectives at the end holds the hex. The attacker may call the end; in an "
    "encounter, so may a side that holds over half the markers.",
    "A beaten brigade falls back a planetary hex, or re-embarks, or else surrenders. Beaten Militia surrenders. If "
    "nobody holds the hex, all stay and fight again next week.",
]
BOARDING_ENDING = [
    "The side with the greater value of objectives at the end holds the base. Boarders who hold it capture it as it "
    "stands; beaten, they return to their ships. If nobody holds it, they try again next week.",
]


def briefing(war: War, engagement: Engagement) -> list[Section]:
    if not engagement.is_naval:
        brigades = brigades_in(war, engagement)
        situation = (_boarding_situation if engagement.base else _ground_situation)(war, engagement, brigades)
        effects = Section(
            "Campaign effects", [line for side in brigades for each in side for line in _on_the_ground(each)]
        )
    else:
        squadrons = squadrons_in(war, engagement)
        situation = _naval_situation(war, engagement, squadrons)
        rows = [_initiative(war, side, forces) for side, forces in zip(engagement.sides, squadrons, strict=True)]
        effects = Section("Campaign effects", table=Table(["Side", "Initiative roll", "Why"], rows))
    if engagement.waits:
        situation.append(
            "This waits on the naval battle in its hex. It is off if the attackers' ships are driven away or barred. "
            "If their transports are hit, enter that result first: it names the elements lost."
        )
    if engagement.overrun:
        situation.append(f"The odds are {war.settings.overrun} to 1 or worse, so this is one for the dice.")
    ending = GROUND_ENDING if engagement.colony else BOARDING_ENDING if engagement.base else NAVAL_ENDING
    if engagement.staging:  # its plan has the set-up, and who holds the field
        sections = [Section("Situation", situation[1:])] * bool(situation[1:])
        sections.append(Section("Afterwards", NAVAL_AFTERWARDS if engagement.is_naval else ending[1:]))
    else:
        sections = [
            Section("Situation", situation),
            Section("Set-up", _set_up(engagement)),
            Section("How it ends", ending),
        ]
    return sections + [effects] * (war.settings.campaign_effects and bool(effects.lines or effects.table))


def _set_up(engagement: Engagement) -> list[str]:
    cast = _cast(engagement)
    lines = SET_UP[engagement.scenario]
    others = [line for role, line in OTHERS_SET_UP.items() if role in cast and f"{{{role}}}" not in "".join(lines)]
    return [line.format_map(cast) for line in lines + others]


def _cast(engagement: Engagement) -> dict[str, str]:
    """The empires in each role."""
    cast: dict[str, list[str]] = {}
    for role, side in zip(engagement.roles, engagement.sides, strict=True):
        cast.setdefault(role, []).extend(side)
    return {role: listed(empires) for role, empires in cast.items()}


def _naval_situation(war: War, engagement: Engagement, forces: list[list[Squadron]]) -> list[str]:
    cast, place = _cast(engagement), place_of(war, engagement)
    if engagement.scenario == "assault":
        lines = [f"{cast['attacker']} attacks {place}, where {cast['defender']} is waiting."]
    elif engagement.scenario == "chase":
        lines = [f"{cast['pursuer']} has caught the raiders of {cast['raider']} at {place}."]
    else:
        lines = [f"The fleets of {cast['']} meet at {place}."]
    lines += [_stake(war, colony) for colony in war.colonies.values() if colony.hex == engagement.hex]
    squadrons = {each.id: each for side in forces for each in side}
    afloat = [each for each in war.brigades.values() if each.aboard in squadrons]
    for id, squadron in squadrons.items():
        if troops := [each for each in afloat if each.aboard == id]:
            names = listed(each.name for each in troops)
            lines.append(f"{squadron.name} carries {names}. Troops are lost in step with their transports' hulls.")
    for brigade in landing_parties(war, engagement.hex):
        march = war.state.marches[brigade.id]
        lines.append(
            f"{brigade.name} lands at {march.colony}/{march.hex} after this battle, unless its ships are driven off "
            f"or {war.settings.blockade_points:,} points of armed enemy ships remain."
            + " What a mission wins comes before this."
            * bool(engagement.staging)
        )
    return lines


def _ground_situation(war: War, engagement: Engagement, forces: list[list[Brigade]]) -> list[str]:
    cast, place, colony = _cast(engagement), place_of(war, engagement), war.colonies[str(engagement.colony)]
    if engagement.scenario == "encounter":
        lines = [f"The troops of {cast['']} run into each other at {place}."]
    else:
        verb = "lands at" if engagement.scenario == "landing" else "attacks"
        lines = [f"{cast['attacker']} {verb} {place}, which {cast['defender']} holds."]
    lines.append(_stake(war, colony))
    fighting = {each.id for side in forces for each in side}
    others = [each for each in war.brigades_on(colony.name) if each.id not in fighting]
    if others:
        lines.append(f"Elsewhere on the planet: {listed(f'{e.name} ({e.owner}) in hex {e.hex}' for e in others)}.")
    return [*lines, "The colony changes hands when an invader is on the planet and no defender is."]


def _boarding_situation(war: War, engagement: Engagement, forces: list[list[Brigade]]) -> list[str]:
    cast, base = _cast(engagement), war.squadrons[str(engagement.base)]
    return [
        f"{cast['attacker']} storms {base.name}, a base of {cast['defender']} at {war.place(base.hex)}.",
        f"At stake: {listed(ship.name for ship in base.ships)}. Its garrison is worth half the base's present value.",
    ]


def _stake(war: War, colony: Colony) -> str:
    is_capital = colony.owner is not None and war.empires[colony.owner].capital == colony.name
    whose = f"the capital of {colony.owner}" if is_capital else f"a colony of {colony.owner or 'no empire'}"
    yard = f", with a yard of {colony.yard:,}" if colony.yard else ""
    return f"At stake is {colony.name}, {whose}: size {colony.size}{yard}."


def _initiative(war: War, side: list[str], squadrons: list[Squadron]) -> list[Cell]:
    reasons = {}
    if admirals := [each.admiral for each in squadrons if each.admiral is not None]:
        reasons["best admiral"] = max(admirals)
    largest = max(side, key=lambda empire: war.value(each for each in squadrons if each.owner == empire))
    if bonus := morale.bonus(war, largest):
        reasons["morale"] = bonus
    reasons |= crews.initiative(ship for each in squadrons for ship in each.ships)
    cut_off = sum(fleet.value(each, war.designs) for each in squadrons if not each.in_supply)
    if 2 * cut_off > war.value(squadrons):
        reasons["out of supply"] = -1
    why = ", ".join(f"{reason} {bonus:+}" for reason, bonus in reasons.items()) or "no admiral; in supply"
    return [listed(side), f"{sum(reasons.values()):+}", why]


def _on_the_ground(brigade: Brigade) -> list[str]:
    lines = []
    if not brigade.in_supply:
        lines.append(f"{brigade.name} is out of supply: its units start one confidence level lower.")
    if brigade.general:
        change = "improve" if brigade.general > 0 else "worsen"
        lines.append(
            f"{brigade.name} has a general: {change} the leadership of {abs(brigade.general)} of its units by one."
        )
    return lines
