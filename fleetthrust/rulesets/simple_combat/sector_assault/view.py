"""What one side may know: who holds each system, and whatever shares a space with its own ships."""

from dataclasses import replace

from fleetthrust.core.ruleset import Fog, View
from fleetthrust.rulesets.simple_combat.sector_assault.state import Power, Sector


class AssaultFog(Fog[Sector]):
    def view(self, whole: View[Sector], viewer: str) -> View[Sector]:
        state = whole.state
        seen = {each.at for each in state.ships.values() if each.owner == viewer}
        known = Sector(
            {name: p if name == viewer else Power(name, p.home, p.player) for name, p in state.powers.items()},
            [s if at in seen or s.holder == viewer else replace(s, site=None) for at, s in enumerate(state.spaces)],
            {key: each for key, each in state.ships.items() if each.at in seen},
            winners=state.winners,
            fights={key: each for key, each in state.fights.items() if viewer in each.sides},
            modes={name: mode for name, mode in state.modes.items() if name == viewer},
        )
        return View(viewer, whole.turn, known, {viewer: whole.balances.get(viewer, {})})
