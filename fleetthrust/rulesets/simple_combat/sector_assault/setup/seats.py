"""A second player joins a solo game, or one of two leaves it. Either way one side gives its place to another."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.rulesets.simple_combat.sector_assault.state import INVADERS, Power, Sector
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class AssaultSeats(Seats[Sector]):
    def admit(self, state: Sector, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        """The newcomer matches its rival in ships, yards and convoys stopped."""
        war = self.rules.war(state)
        if not war.random_side:
            problems.add(
                f"Sector Assault has two sides, and {listed(war.players)} have them. "
                "A player can take over an empire that has been left to the caretaker."
            )
            return
        old, rival, table = state.powers[war.random_side[0]], state.powers[war.players[0]], war.table
        free = [each for each in war.systems if each not in war.held(rival.name) and not war.units(rival.name, each)]
        start = _starting_place(war, at, sorted(free, key=lambda each: abs(each - old.home)), rival.name, problems)
        if start is None:
            return
        power = Power(empire, old.home, convoys_stopped=rival.convoys_stopped, freighters_taken=rival.freighters_taken)
        _replace(state, old.name, power, ctx)
        yards = len(war.yards(rival.name))
        if rival.visited:  # else the game has not begun, and both fight for their first system
            power.visited = sorted(free, key=lambda s: (abs(s - start), abs(s - old.home)))[: max(1, yards)]
        for system in power.visited:
            state.spaces[system].holder = empire
        for system in power.visited[:yards]:
            yard = war.new_vessel(f"T{ctx.turn}/joined/yard/{system}", empire, table.yard, system)
            yard.work = 0
            war.enlist(yard)
        # A ship stands in for each yard that there is no room for, so that the points are level.
        ships = max(table.fleet, len(war.ships(rival.name))) + yards - len(war.yards(empire))
        for number in range(ships):
            war.enlist(war.new_vessel(f"T{ctx.turn}/joined/{number}", empire, table.warship, start))
        forces = f"{counted(ships, 'ship')} and {counted(len(war.yards(empire)), 'yard')}"
        ctx.tell(f"{empire} takes the place of {old.name}.", EVERYBODY, News.SEAT, empire=empire, other=old.name)
        place = war.place(start)
        ctx.tell(f"{empire} starts at {place} with {forces}.", empire, News.SEAT, empire=empire, place=place)

    def disband(self, state: Sector, empire: str, ctx: Context, problems: Problems) -> None:
        name = unused(INVADERS, state.powers, bare=True)
        _replace(state, empire, Power(name, state.powers[empire].home, player=False), ctx)
        text = f"{empire} is disbanded, and its systems are free. The game goes on solo, against {name}."
        ctx.tell(text, EVERYBODY, News.SEAT, empire=empire, other=name)


def _starting_place(war: War, typed: str | None, free: list[int], rival: str, problems: Problems) -> int | None:
    if not free:
        problems.add(f"{rival} holds every system, so a newcomer has nowhere to start.")
        return None
    at = free[0] if typed is None else war.space_called(typed, problems.at("at"))
    if at is None or at in free:
        return at
    problems.at("at").add(f"A newcomer starts in a system free of {rival}: {listed(map(war.place, free), 'or')}.")
    return None


def _replace(state: Sector, old: str, new: Power, ctx: Context) -> None:
    state.ships = {key: each for key, each in state.ships.items() if each.owner != old}
    for space in state.spaces:
        if space.holder == old:
            space.holder = space.site = None
    state.modes.pop(old, None)
    state.powers = {each.name: each for each in (new if name == old else p for name, p in state.powers.items())}
    ctx.ledger.pay(old, ctx.ledger.balance(old), "closing", f"{old} leaves the game")
