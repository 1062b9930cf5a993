"""The orders of the team as a whole, and its decisions between campaigns."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.galactic import roster, series, spoils
from fleetthrust.rulesets.galactic.cards.battle import HOLD
from fleetthrust.rulesets.galactic.combat.rounds import ROUND
from fleetthrust.rulesets.galactic.reports.chart import charted
from fleetthrust.rulesets.galactic.state import Planet
from fleetthrust.rulesets.galactic.war import DAY, War
from fleetthrust.space.planet_list import CLASSES

_LEADERS = [
    Option("admiral", "Admiral", "Makes a flagship, and trains officers sooner"),
    Option("general", "General", "Makes building cheaper"),
    Option("consular", "Consular", "Talks systems round"),
]


def team_actions(war: War, ask: Ask) -> Iterator[Action]:
    team = ask.empire
    if ask.name == ROUND:
        yield HOLD
    elif ask.name == "spoils":
        yield from _spoils(war, team)
    elif ask.name == "bases":
        yield from _bases(war, team)
    elif ask.name == "targets":
        planets, about = series.possible_targets(war, team), "You win by holding both of your targets at once."
        yield Action("primary", "Choose the first target", picks=[_planet(war, "primary", planets)], help=about)
        yield Action("secondary", "Choose the second target", picks=[_planet(war, "secondary", planets)], help=about)
    else:
        hours = Pick("wait", "Hours", "number", default=DAY, least=1)
        about = "The clock stops for new orders after this long, or sooner if something happens."
        yield Action("wait", "Set an alarm", picks=[hours], help=about)
        yield from _releasing(war, team)


def _planet(war: War, key: str, planets: list[Planet]) -> Pick:
    """A list, since between campaigns the map does not show every planet."""
    options, drawn = [], charted(war)
    for each in planets:
        note = f"{each.owner or 'Neutral'}, class {CLASSES[each.level - 1]}, strategic value {war.sv(each)}"
        options.append(
            Option(each.name, note=note + ", no ground" * (not each.ground), place=each.name * (each in drawn))
        )
    return Pick(key, "Planet", "one", options)


def _bases(war: War, team: str) -> Iterator[Action]:
    planets = series.possible_bases(war, team)
    seat = _planet(war, "hq", [each for each in planets if not each.haven_of])
    yield Action("hq", "Choose the HQ", picks=[seat], help="Your forces start there. If it is taken, you lose.")
    about = "Your second base, which adds to your income and to the units that you may have."
    yield Action("support", "Choose the Support", picks=[_planet(war, "support", planets)], help=about)
    if dead := [each for each in war.forces.leaders if each.team == team and not each.alive]:
        picks = [
            Pick("name", "Name", "text", default=series.leader_name(war)),
            Pick("kind", "Rank", "one", _LEADERS, default=dead[0].kind),
        ]
        yield Action("leaders", "Name a new leader", picks=picks, help=f"You have {len(dead)} to replace.")


def _spoils(war: War, team: str) -> Iterator[Action]:
    table = war.tables.galactic
    about = {
        "recruits": f"{table.free_crew} crew to train for nothing in the next campaign.",
        "defence": "It guards one of your planets.",
        "adept": "One of the special staff, who gives a unit more action points and a better combat rating.",
        "rogue": "One of the special staff, who makes a unit's guns hit harder.",
        "credit": f"You may keep {table.bank_rise:,} GC more in the bank.",
        "project": "A build point. The referee says when the project is done.",
        "ship": "You may build your side's unique ship.",
        "development": "One of your planets rises a class.",
        "uprising": "A class I planet joins you, a class II turns neutral, and a greater one is weakened.",
        "gamble": "Nothing now, but more spoils if you win the next campaign, and some for your rival if you lose.",
    }
    for spoil in spoils.open_to(war.state.teams[team]):
        picks = []
        if spoil in spoils.AT_A_PLANET:
            planets = spoils.planets_for(war, team, spoil).values()
            can_grow = [each for each in planets if spoil != "development" or each.level < len(table.classes)]
            picks.append(_planet(war, "planet", can_grow))
        if spoil == "defence":
            picks.append(
                Pick("choice", "Defence", "one", [Option(each, each.capitalize()) for each in spoils.DEFENCES])
            )
        label, group = f"Take {spoils.WORDS[spoil]}", "Special staff" * (spoil in roster.SPECIAL)
        yield Action("spoils", label, {"spoil": spoil}, picks, about[spoil.split("-")[-1]], group)


def _releasing(war: War, team: str) -> Iterator[Action]:
    excess = roster.unit_count(war, team) - war.unit_limit(team)
    if not war.is_action_day or excess <= 0:
        return
    free = [each for each in war.groups(team) if not roster.engaged(war, each)]
    pools = roster.spare(war, free)
    people = [
        Option(who, who.capitalize(), f"{n} spare") for who in roster.PEOPLE if (n := roster.count_in(pools, who))
    ]
    craft = [Option(each.name, note=each.design) for force in free for each in roster.craft_of(war, force)]
    about = f"You are {counted(excess, 'unit')} over your limit. Unless you choose, the newest go."
    count = Pick("count", "How many", "number", default=1, least=1, most=excess)
    yield Action("release", "Let people go", picks=[Pick("what", "Who", "one", people), count], help=about)
    yield Action("release", "Let a unit go", picks=[Pick("what", "Unit", "one", craft)], help=about)
