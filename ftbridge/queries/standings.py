"""The standings of a stored campaign."""

from fleetthrust.core.engine.runner import Runner
from fleetthrust.story import standings as ranking
from ftbridge.store import Store


def standings(store: Store, last: int, runner: Runner, viewer: str | None, public: bool) -> ranking.Standings:
    return ranking.standings(runner, None, viewer, public=public)
