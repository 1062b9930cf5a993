"""One turn: the teams' orders, and then the hours up to the next thing that needs a decision."""

from collections.abc import Callable
from functools import partial

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Answers, Ask, Phase, Turn, Wait
from fleetthrust.rulesets.galactic import series
from fleetthrust.rulesets.galactic.combat import engagements, invasion, rounds
from fleetthrust.rulesets.galactic.economy import building, income
from fleetthrust.rulesets.galactic.movement import fleets
from fleetthrust.rulesets.galactic.orders import carry_out
from fleetthrust.rulesets.galactic.orders.form import TeamOrders
from fleetthrust.rulesets.galactic.state import Galaxy
from fleetthrust.rulesets.galactic.war import WEEK, War

Step = Callable[[War, Answers, Context], Wait | None]


class GalacticTurn(Turn[Galaxy]):
    def phases(self) -> list[Phase[Galaxy]]:
        def run(step: Step, state: Galaxy, answers: Answers, ctx: Context) -> Wait | None:
            return step(self.rules.war(state), answers, ctx)

        return [
            Phase("council", partial(run, _council)),
            Phase("orders", partial(run, _orders)),
            Phase("clashes", partial(run, _fight)),
            Phase("clock", partial(run, _clock), after_battles=True),
            Phase("battles", partial(run, _fight)),
            Phase("reckoning", partial(run, _reckoning), after_battles=True),
        ]


def _council(war: War, answers: Answers, ctx: Context) -> Wait | None:
    """Asks whatever has to be settled before a campaign, and then for orders."""
    state, teams = war.state, war.state.teams
    carry_out.carry_out_all(war, answers, ctx)
    if state.stage == "spoils":
        if any(team.hq for team in teams.values()):
            series.stand_down(war)
        if due := [Ask(name, "spoils") for name, team in teams.items() if team.spoils_due]:
            return Wait(due, again=True)
        series.next_campaign(war, ctx)
        if state.winners is not None:
            return None
    if state.stage == "bases":
        if due := [Ask(name, "bases") for name, team in teams.items() if not team.hq]:
            return Wait(due, again=True)
        state.stage = "targets"
    if state.stage == "targets":
        if due := [Ask(name, "targets") for name, team in teams.items() if not team.targets]:
            return Wait(due, again=True)
        series.open_campaign(war, ctx)
    return Wait([Ask(name) for name in teams])


def _orders(war: War, answers: Answers, ctx: Context) -> None:
    state = war.state
    if state.stage != "war":
        return
    carry_out.carry_out_all(war, answers, ctx)
    _set_hours(war, ctx)
    news = [fleets.arrive(war, ctx), invasion.reckon(war, ctx), any(each.garrison for each in answers.values())]
    if any(news):
        state.wake = state.hour
    if not series.judge(war, ctx) and _contact(war, ctx):
        state.wake = state.hour + 1  # so that battle after battle cannot stop the clock


def _set_hours(war: War, ctx: Context) -> None:
    if hours := ctx.options.get("hours"):
        war.state.until = war.state.hour + hours


def _contact(war: War, ctx: Context) -> bool:
    """Raises battles. True if the teams meet anywhere."""
    met = any(len(invasion.strength(war, each, zone)) > 1 for each in war.systems() for zone in ("orbit", "ground"))
    if met:
        engagements.raise_battles(war, ctx)
    return met


def _fight(war: War, answers: Answers, ctx: Context) -> Wait | None:
    asks = rounds.fight(war, answers, ctx) if war.settings.battles == "orders" else []
    return Wait(asks, again=True) if asks else None


def next_hour(war: War) -> int:
    """The next hour at which anything happens by itself."""
    now = war.state.hour
    times = [now - now % WEEK + WEEK, building.next_due(war) or now, *invasion.next_changes(war)]
    times += [each.voyage.arrives for each in war.groups() if each.voyage]
    return min(each for each in times if each > now)


def _clock(war: War, answers: Answers, ctx: Context) -> None:
    state = war.state
    _set_hours(war, ctx)
    until, state.until = state.until, None
    stop, state.wake = state.wake if until is None else until, None
    if state.stage != "war":
        return
    hopped = fleets.arrive(war, ctx)  # out of a battle, to a moon
    if any((invasion.reckon(war, ctx), hopped)) and (_contact(war, ctx) or until is None):
        return
    while not series.judge(war, ctx) and (stop is None or state.hour < stop):
        state.hour = min(next_hour(war), stop) if stop else next_hour(war)
        news = [fleets.arrive(war, ctx), building.complete(war, ctx), invasion.reckon(war, ctx), war.is_action_day]
        if war.is_action_day:
            income.action_day(war, ctx)
        if series.judge(war, ctx) or _contact(war, ctx) or (until is None and any(news)):
            return
        if war.is_action_day and state.hour != until:  # nobody is asked, but the unit limit still holds
            carry_out.carry_out_all(war, {Ask(name): TeamOrders(empire=name) for name in state.teams}, ctx)


def _reckoning(war: War, answers: Answers, ctx: Context) -> None:
    if war.state.stage == "war":
        invasion.reckon(war, ctx)
        series.judge(war, ctx)
