"""What one power knows: its own forces, who holds each system, its surveys, and whatever shares its squares."""

from dataclasses import replace

from fleetthrust.core.ruleset import Fog, View
from fleetthrust.rulesets.simple_combat.fifty_points.state import Fleet, Power, Settlement, System, Yard


class FiftyPointsFog(Fog[Settlement]):
    def view(self, whole: View[Settlement], viewer: str) -> View[Settlement]:
        state = whole.state
        own = [each for each in state.fleets if each.owner == viewer]
        ships = {ship.id for fleet in own for ship in fleet.ships}
        watched = {each.square for each in own}
        watched |= {each.square for each in state.yards if each.owner == viewer}
        watched |= {each.square for each in state.systems if each.owner == viewer}
        fights = {key: each for key, each in state.fights.items() if viewer in each.sides}
        known = replace(
            state,
            powers={n: p if n == viewer else Power(n, p.doctrine, p.entry) for n, p in state.powers.items()},
            systems=[_system(each, viewer, each.square in watched) for each in state.systems],
            fleets=[
                each if each.owner == viewer else Fleet(each.id, each.name, each.owner, each.square, each.ships)
                for each in state.fleets
                if each.square in watched
            ],
            yards=[
                each if each.owner == viewer else Yard(each.name, each.owner, each.square, each.station)
                for each in state.yards
                if each.square in watched
            ],
            cargo={ship: load for ship, load in state.cargo.items() if ship in ships},
            runs={ship: run for ship, run in state.runs.items() if ship in ships},
            fights=fights,
            modes={name: mode for name, mode in state.modes.items() if name == viewer},
            clashes=[],
            current=state.current if fights else None,
        )
        return View(viewer, whole.turn, known, {viewer: whole.balances.get(viewer, {})})


def _system(system: System, viewer: str, watched: bool) -> System:
    standing = system.standings.get(viewer)
    if standing and (watched or system.owner is None):
        return system if len(system.standings) == 1 else replace(system, standings={viewer: standing})
    public = System(system.name, system.square, system.sector, system.owner, system.route)
    public.claimant, public.claim_turn = system.claimant, system.claim_turn
    if standing:
        public.rating, public.rich, public.standings = system.rating, system.rich, {viewer: standing}
    return public
