"""How a campaign is picked, won, and followed by the next."""

from collections.abc import Sequence

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match, unused
from fleetthrust.core.output.events import EVERYBODY, About, News, Weight
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.economy import income
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Bases, LeaderForm, Targets
from fleetthrust.rulesets.galactic.setup.muster import muster
from fleetthrust.rulesets.galactic.state import Ending, Leader, Planet, Team
from fleetthrust.rulesets.galactic.war import War

LEADERS_LOST = 2


def possible_bases(war: War, team: str) -> list[Planet]:
    """The best first."""
    own = [each for each in war.state.planets.values() if each.owner == team and not each.neutralised]
    return sorted(own, key=lambda each: (bool(each.haven_of), not each.ground, -each.level, each.leg))


def possible_targets(war: War, team: str) -> list[Planet]:
    """The rival's first, and then the easiest."""
    others = [each for each in war.state.planets.values() if each.owner != team and not each.haven_of]
    return sorted(others, key=lambda each: (not each.ground, each.owner is None, war.sv(each) + each.leg))


def _pick(typed: Sequence[tuple[str, str | None]], among: list[Planet], what: str, problems: Problems) -> list[str]:
    """What is not given is the first that is left."""
    names, given = [each.name for each in among], dict[str, str]()
    for key, name in typed:
        if name and (found := problems.at(key).name(name, names, what)):
            if found in given.values():
                problems.at(key).add(f"{found} is picked twice.")
            given[key] = found
    rest = (name for name in names if name not in given.values())
    return [given.get(key) or next(rest, "") for key, _ in typed]


def pick_bases(command: Command, orders: Bases, problems: Problems) -> None:
    war, team = command.war, command.war.state.teams[command.empire]
    typed, what = (("hq", orders.hq), ("support", orders.support)), f"world held by {team.name}"
    hq, support = _pick(typed, possible_bases(war, team.name), what, problems)
    if not hq or war.state.planets[hq].haven_of:
        problems.at("hq").add(f"{team.name} needs an HQ, and a haven cannot be one.")
    team.hq, team.support = hq or None, support or None
    command.tell(f"{team.name} has its HQ at {hq}" + (f" and its Support at {support}." if support else "."), place=hq)
    _replace_the_dead(command, orders.leaders, problems)


def _replace_the_dead(command: Command, named: list[LeaderForm], problems: Problems) -> None:
    leaders = command.war.forces.leaders
    dead = [each for each in leaders if each.team == command.empire and not each.alive]
    if len(named) > len(dead):
        problems.at("leaders").add(f"{command.empire} has {counted(len(dead), 'leader')} to replace, not {len(named)}.")
    for index, old in enumerate(dead):
        taken = [each.name for each in leaders]
        heir = named[index] if index < len(named) else LeaderForm(name=leader_name(command.war), kind=old.kind)
        if match(heir.name, taken):
            problems.at("leaders", index, "name").add(f"There is already a leader called {heir.name}.")
        leaders[leaders.index(old)] = Leader(heir.name, command.empire, heir.kind)
        command.tell(f"{heir.name}, {heir.kind}, takes the place of {old.name}.", News.OFFICER, officer=heir.name)


def leader_name(war: War) -> str:
    taken, names = [each.name for each in war.forces.leaders], war.tables.galactic.leader_names
    return unused(next((name for name in names if not match(name, taken)), names[0]), taken, bare=True)


def pick_targets(command: Command, orders: Targets, problems: Problems) -> None:
    typed, team = (
        (("primary", orders.primary), ("secondary", orders.secondary)),
        command.war.state.teams[command.empire],
    )
    picks = _pick(typed, possible_targets(command.war, team.name), "neutral or enemy system to target", problems)
    team.targets = [name for name in picks if name]
    command.tell(f"{team.name} must take {listed(team.targets)}.", weight=Weight.NOTABLE)


def open_campaign(war: War, ctx: Context) -> None:
    war.state.stage = "war"
    news = f"Campaign {war.state.campaign} opens, over {listed(each.name for each in war.systems())}."
    ctx.tell(news, EVERYBODY, News.POLITICS, Weight.HEADLINE)
    for name, team in war.state.teams.items():
        for planet in war.holdings(name):
            planet.centres_open = True
        for force in war.groups(name):
            force.arrived = 0
            if force.kind in ("army", "flight"):
                force.planet = team.hq
        for index, fleet in enumerate(war.fleets(name)):
            home = team.hq if index < war.tables.galactic_units.fleets.most_in_a_system else team.support or team.hq
            fleet.planet, fleet.zone, fleet.voyage = home, "orbit", None
        muster(war, name, ctx)


def _won_by(war: War, team: Team) -> str | None:
    rival = war.state.teams[war.rival(team.name)]
    held = [each.name for each in war.holdings(team.name) if each.captured]
    dead = sum(not each.alive for each in war.forces.leaders if each.team == rival.name)
    if rival.hq in held:
        return f"{team.name} has sacked the HQ at {rival.hq}"
    if team.targets and all(name in held for name in team.targets):
        return f"{team.name} holds {listed(team.targets)}"
    if dead >= LEADERS_LOST or not war.leaders(rival.name):
        return f"{rival.name} has lost {counted(dead, 'leader')}"
    return None


def judge(war: War, ctx: Context) -> bool:
    """Ends the campaign if it has been won. True if it is over."""
    if war.state.stage == "war":
        wins = {name: why for name, team in war.state.teams.items() if (why := _won_by(war, team))}
        if wins:
            end_campaign(war, next(iter(wins)) if len(wins) == 1 else None, listed(wins.values()), ctx)
    return war.state.stage != "war"


def end_campaign(war: War, winner: str | None, why: str, ctx: Context) -> None:
    state, table = war.state, war.tables.galactic
    state.endings.append(Ending(state.campaign, state.hour, why, winner))
    state.stage, state.until, state.wake = "spoils", None, None
    about = About(empire=winner, other=war.rival(winner)) if winner else About()
    news = f"Campaign {state.campaign} is {'won by ' + winner if winner else 'drawn'}: {why}."
    ctx.tell(news, EVERYBODY, News.VICTORY, **about)
    for name in state.teams:
        war.score(name, 1, "finishing a campaign", ctx)
    if winner:
        won, lost = state.teams[winner], state.teams[war.rival(winner)]
        for leader in (*war.leaders(won.name), *war.leaders(lost.name)):
            leader.prestige = min(5, max(1, leader.prestige + (1 if leader.team == winner else -1)))
        won.campaigns_won += 1
        won.build_points += sum("facility" in each.centres for each in war.holdings(winner))
        won.spoils_due = table.gamble_won if won.gambled else table.gamble_lost if lost.gambled else 1
        won.may_gamble = not (won.gambled or lost.gambled)
        won.gambled = lost.gambled = False
    state.winners = series_winners(war)


def series_winners(war: War) -> list[str] | None:
    if len(war.state.endings) < war.settings.campaigns:
        return None
    one, other = sorted(war.state.teams.values(), key=lambda team: -team.campaigns_won)
    return [one.name] if one.campaigns_won > other.campaigns_won else []


def standing(war: War, name: str) -> tuple[int, ...]:
    """Campaigns won, then the steps made towards winning this one, then victory points."""
    team = war.state.teams[name]
    return team.campaigns_won, sum(steps(war, name)) if war.state.stage == "war" else 0, team.victory_points


def steps(war: War, name: str) -> tuple[int, int]:
    """The targets that it holds, and the enemy's leaders who are dead."""
    taken = sum(each.captured and each.name in war.state.teams[name].targets for each in war.holdings(name))
    return taken, sum(each.team != name and not each.alive for each in war.forces.leaders)


def stand_down(war: War) -> None:
    """Clears away a campaign that has ended, before its spoils are given."""
    war.forces.fights = {}
    for name, team in war.state.teams.items():
        if war.settings.carry_over == "disband":
            _disband(war, name)
        else:
            _rebase(war, name)
        team.hq, team.support, team.targets, team.scored, team.free_crew = None, None, [], [], 0
    for planet in war.state.planets.values():
        for_good = planet.neutralised and planet.talked_down >= war.full_sv(planet)
        invasion.lift_siege(war, planet)
        planet.neutralised |= for_good
        planet.captured, planet.centres_open, planet.talks_at, planet.talks_by = False, False, None, None
        if not planet.ground and not planet.haven_of and planet.owner != planet.reverts_to:
            invasion.hand_over(planet, planet.reverts_to)
    war.state.hour = 0


def next_campaign(war: War, ctx: Context) -> None:
    state = war.state
    standing = [name for name in state.teams if any(not each.haven_of for each in possible_bases(war, name))]
    if len(standing) < len(state.teams):
        state.winners = standing
        fallen = [name for name in state.teams if name not in standing]
        ctx.tell(f"{listed(fallen)} has no world left for an HQ.", EVERYBODY, News.DEFEAT, empire=fallen[0])
        return
    state.campaign, state.stage = state.campaign + 1, "bases"
    for name in state.teams:
        ctx.ledger.earn(name, war.tables.galactic.start_money, "opening", f"for campaign {state.campaign}")
        income.cut_to_limit(war, name, ctx)


def _disband(war: War, team: str) -> None:
    """Between campaigns only leaders and planetary weapons stay."""
    forces = war.forces
    forces.craft = {
        key: each
        for key, each in forces.craft.items()
        if each.team != team or roster.design_of(war, each).kind == "emplacement"
    }
    forces.intake = [each for each in forces.intake if each.team != team or each.what in forces.craft]
    forces.works = [each for each in forces.works if each.team != team]
    for force in war.groups(team):
        force.people = {}
    for leader in war.leaders(team):
        leader.aboard = None
    roster.tidy(war)


def _rebase(war: War, team: str) -> None:
    """The clock starts again at 0, so work under way keeps the time that it had left."""
    for work in war.forces.works:
        if work.team == team:
            work.due = max(1, work.due - war.state.hour)
