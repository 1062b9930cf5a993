"""A power that enters the zone late, and one that gives it up."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.pickers import Picker, among
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.economy import open_yard
from fleetthrust.rulesets.simple_combat.fifty_points.movement import discover
from fleetthrust.rulesets.simple_combat.fifty_points.setup.part import opening_group, usual_entries
from fleetthrust.rulesets.simple_combat.fifty_points.state import DOCTRINES, Power, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import loads_for_a_yard
from fleetthrust.rulesets.simple_combat.fifty_points.war import War


class FiftyPointsSeats(Seats[Settlement]):
    def openings(self, state: Settlement) -> Picker | None:
        if len({each.doctrine for each in state.powers.values()}) == len(DOCTRINES):
            return None
        return among(_free_edges(self.rules.war(state)), "Squares on the edge of the map")

    def admit(self, state: Settlement, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """The newcomer is level with whoever is last in each thing, and has the others' average strength."""
        war, rivals = self.rules.war(state), list(state.powers.values())
        doctrine = next((each for each in DOCTRINES if all(each != rival.doctrine for rival in rivals)), None)
        if doctrine is None:
            problems.add(
                f"Fifty Points has {len(DOCTRINES)} powers, one for each doctrine, and {listed(state.powers)} are "
                "they. A player can take over an empire that has been left to the caretaker."
            )
            return
        if (entry := _entry(war, at, problems)) is None:
            return
        power = state.powers[empire] = Power(empire, doctrine, entry)
        power.convoys, power.logs = min(each.convoys for each in rivals), min(each.logs for each in rivals)
        power.experience = min(each.experience for each in rivals)
        power.heavy_wins = min(each.heavy_wins for each in rivals)
        free = [each for each in state.systems if not (each.owner or each.claimant or war.yard_at(each.square))]
        free.sort(key=lambda each: grid.remoteness(entry, each.square))
        for system in free[: min(len(war.colonies(each.name)) for each in rivals)]:
            discover(war, system, ctx)
            system.pass_to(empire, DOCTRINES[doctrine])
        fleet, strength = opening_group(war, power), war.combat.strength
        par = sum(strength(war.ships(each.name)) for each in rivals) // len(rivals)
        while strength(fleet.ships) + war.combat.classes["CA"].multiplier <= par:
            fleet.ships.append(war.commission(empire, "CA"))
        text = f"{empire}, a {doctrine} power, enters at {entry} with {counted(len(war.colonies(empire)), 'system')}."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire, place=entry)
        ctx.tell(f"{empire} starts with {counted(len(fleet.ships), 'ship')}.", empire, News.SEAT, empire=empire)
        if any(each.yards_built for each in rivals) and loads_for_a_yard(war, fleet) is not None:
            open_yard(war, fleet, ctx)

    def disband(self, state: Settlement, empire: str, ctx: Context, problems: Problems) -> None:
        """Its systems go neutral as in a revolt, and keep their satellites and refineries."""
        war = self.rules.war(state)
        war.remove({ship.id for ship in war.ships(empire)})
        state.yards = [each for each in state.yards if each.owner != empire]
        for system in state.systems:
            system.standings.pop(empire, None)
            if system.owner == empire:
                system.go_neutral()
            if system.claimant == empire:
                system.claimant, system.claim_turn, system.teams_lost = None, 0, 0
        for purse, units in list(ctx.ledger.balances.get(empire, {}).items()):
            ctx.ledger.pay(empire, units, "closing", f"{empire} leaves the zone", purse)
        state.modes.pop(empire, None)
        del state.powers[empire]
        text = f"{empire} is disbanded. Its ships and yards are gone, and its systems are neutral."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire)


def _edges(war: War) -> list[str]:
    state = war.state
    return [
        each
        for each in war.squares
        if grid.position(each)[0] in (0, state.width - 1) or grid.position(each)[1] in (0, state.height - 1)
    ]


def _free_edges(war: War) -> list[str]:
    state = war.state
    taken = {*(each.entry for each in state.powers.values()), *war.system_at, *(each.square for each in state.yards)}
    return [each for each in _edges(war) if each not in taken]


def _entry(war: War, typed: str | None, problems: Problems) -> str | None:
    state, edges, free = war.state, _edges(war), _free_edges(war)
    others = [each.entry for each in state.powers.values()]
    if not free:
        problems.add("No square on the edge of the map is free for another power to enter at.")
        return None
    if typed is None:
        usual = (*usual_entries(state, 2), *usual_entries(state, 3))
        best = max(usual, key=lambda each: min(grid.distance(each, other) for other in others))
        return min(free, key=lambda each: grid.remoteness(best, each))
    if square := match(typed, free):
        return square
    why = "is taken by a system, a yard or a rival" if match(typed, edges) else "is no square on the edge of the map"
    problems.at("at").add(f'A power enters at a free edge square, such as {free[0]}, and "{typed}" {why}.')
    return None
