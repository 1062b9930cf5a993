"""The twelve spoils of war."""

from typing import get_args

from fleetthrust.core.output.events import About, News
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Pick, Spoil, Spoils
from fleetthrust.rulesets.galactic.state import Planet, Team
from fleetthrust.rulesets.galactic.war import War

ONLY_FOR = {
    **dict.fromkeys(("regime-project", "regime-ship", "development"), "regime"),
    **dict.fromkeys(("insurgent-project", "insurgent-ship", "uprising"), "insurgent"),
}
WORDS = {
    "recruits": "recruits",
    "defence": "a planetary defence",
    "adept": "an adept",
    "rogue": "a rogue",
    "credit": "credit",
    **dict.fromkeys(("regime-project", "insurgent-project"), "work on a project"),
    **dict.fromkeys(("regime-ship", "insurgent-ship"), "plans for a unique ship"),
    "development": "development",
    "uprising": "an uprising",
    "gamble": "a gamble",
}
AT_A_PLANET = ("defence", "development", "uprising")
DEFENCES = ("battery", "disruptor", "shield")


def open_to(team: Team) -> list[str]:
    own = [each for each in get_args(Spoil) if ONLY_FOR.get(each, team.side) == team.side]
    return [each for each in own if each != "gamble" or team.may_gamble]


def take(command: Command, orders: Spoils, problems: Problems) -> None:
    """What is not picked is taken as credit."""
    team = command.war.state.teams[command.empire]
    if len(orders.spoils) > team.spoils_due:
        problems.at("spoils").add(f"{team.name} has {counted(team.spoils_due, 'pick')}, not {len(orders.spoils)}.")
    picks = orders.spoils + [Pick(spoil="credit")] * (team.spoils_due - len(orders.spoils))
    for pick, here in problems.each("spoils", picks[: team.spoils_due]):
        if pick.spoil in open_to(team):
            _take_one(command, team, pick, here)
        elif pick.spoil == "gamble":
            here.add("The picks that come of a gamble cannot be gambled again.")
        else:
            here.add(f"Only the {ONLY_FOR[pick.spoil]} side may pick {pick.spoil}.")
    team.spoils_due = 0


def planets_for(war: War, team: str, spoil: str) -> dict[str, Planet]:
    planets = war.state.planets.items()
    if spoil == "uprising":
        return {name: each for name, each in planets if not each.haven_of}
    return {name: each for name, each in planets if each.owner == team}


def _take_one(command: Command, team: Team, pick: Pick, problems: Problems) -> None:
    war, table, planet, choice = command.war, command.war.tables.galactic, None, None
    if pick.spoil in AT_A_PLANET:
        if pick.planet is None:
            problems.add(f"Say which planet the {pick.spoil} is for.", lacks=["planet"])
            return
        what = f"planet open to {team.name} for this"
        if not (planet := problems.at("planet").find(pick.planet, planets_for(war, team.name, pick.spoil), what)):
            return
    if pick.spoil == "defence" and not (
        choice := problems.at("choice").name(pick.choice or DEFENCES[0], DEFENCES, "planetary defence")
    ):
        return
    match pick.spoil:
        case "recruits":
            team.free_crew += table.free_crew
        case "credit":
            team.bank_raised += table.bank_rise
        case "regime-project" | "insurgent-project":
            team.build_points += 1
        case "gamble":
            team.gambled = True
        case "development" if planet:
            if planet.level == len(table.classes):
                problems.add(f"{planet.name} is class V already, and can rise no further.")
                return
            planet.level += 1
        case "uprising" if planet:
            _rise_up(planet, team.name)
        case _:
            if pick.spoil not in team.unlocked:
                team.unlocked.append(pick.spoil)  # special staff join at the next muster
            if planet and choice:
                _install_defence(command, planet.name, choice)
    at, about = (f" at {planet.name}", About(place=planet.name)) if planet else ("", About())
    kind = {"uprising": News.UNREST, "development": News.COLONY}.get(pick.spoil, News.ORDER)
    command.tell(f"{team.name} takes its spoils: {WORDS[pick.spoil]}{at}.", kind, **about)


def _rise_up(planet: Planet, insurgents: str) -> None:
    if planet.level <= 2:
        invasion.hand_over(planet, insurgents if planet.level == 1 else None)
    elif planet.level == 5:
        planet.sector_lost = True
    else:
        planet.level -= 1
        del planet.centres[planet.level :]


def _install_defence(command: Command, planet: str, choice: str) -> None:
    war, team, table = command.war, command.empire, command.war.tables.galactic_units
    if (design := table.defences.get(choice)) in table.designs:
        weapon = roster.new_craft(war, design, roster.garrison(war, team, planet), 0).name
        command.tell(f"{team} installs {weapon}, a {design}, on {planet}.", News.LAUNCH, unit=weapon, place=planet)
