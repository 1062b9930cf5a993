"""Raises a battle wherever the teams meet."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.state import Fight, Zone
from fleetthrust.rulesets.galactic.war import War


def raise_battles(war: War, ctx: Context) -> None:
    came: dict[tuple[str, Zone], dict[str, int]] = {}
    for force in war.groups():
        if force.planet and force.zone != "deep-space" and roster.is_armed(war, force):
            teams = came.setdefault((force.planet, force.zone), {})
            teams[force.team] = min(force.arrived, teams.get(force.team, force.arrived))
    contested = {place: teams for place, teams in came.items() if len(teams) > 1}
    war.forces.fights = {key: each for key, each in war.forces.fights.items() if (each.planet, each.zone) in contested}
    fought = {(each.planet, each.zone) for each in war.forces.fights.values()}
    for (planet, zone), teams in contested.items():
        if (planet, zone) not in fought:
            name, order = ctx.new_battle_id(), sorted(teams, key=teams.__getitem__)
            if len(set(teams.values())) == 1:
                order = ctx.dice.draw(f"{name}/first", teams)
            war.forces.fights[name] = Fight(name, ctx.turn, planet, zone, order)
            news = f"Battle {name} begins at {planet} ({zone}). {order[0]} acts first."
            ctx.tell(news, EVERYBODY, News.BATTLE, battle=name, place=planet, empire=order[0], other=order[1])
