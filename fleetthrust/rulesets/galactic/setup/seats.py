"""No team can join, and the series ends if one leaves."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.state import Ending, Galaxy


class GalacticSeats(Seats[Galaxy]):
    def admit(self, state: Galaxy, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        problems.add(
            f"The galactic campaign has two teams, and {listed(state.teams)} are they. "
            "A player can share a team, or take over an empire that has been left to the caretaker."
        )

    def disband(self, state: Galaxy, empire: str, ctx: Context, problems: Problems) -> None:
        """A war of two cannot go on with one, so the series goes to the team that stays."""
        war = self.rules.war(state)
        held, winner = state.forces, war.rival(empire)
        state.endings.append(Ending(state.campaign, state.hour, f"{empire} is disbanded", winner))
        state.teams[winner].campaigns_won += 1
        state.stage, state.until, state.wake = "spoils", None, None
        held.groups = {key: each for key, each in held.groups.items() if each.team != empire}
        held.craft = {key: each for key, each in held.craft.items() if each.team != empire}
        held.leaders = [each for each in held.leaders if each.team != empire]
        held.works = [each for each in held.works if each.team != empire]
        held.intake = [each for each in held.intake if each.team != empire]
        held.fights = {}
        for planet in state.planets.values():
            planet.haven_of = None if planet.haven_of == empire else planet.haven_of
            planet.reverts_to = None if planet.reverts_to == empire else planet.reverts_to
            if planet.owner == empire:
                invasion.hand_over(planet, None)
            if planet.siege and planet.siege.team == empire:
                invasion.lift_siege(war, planet)
            if planet.talks_by == empire:
                planet.talks_by = planet.talks_at = None
        ctx.ledger.pay(empire, ctx.ledger.balance(empire), "closing", f"{empire} leaves the war")
        del state.teams[empire]
        state.winners = [winner]
        news = f"The worlds of {empire} are neutral. With no rival left, {winner} wins the series."
        ctx.tell(news, EVERYBODY, News.VICTORY, empire=winner, other=empire)
