"""The standings of a stored campaign."""

from fleetthrust.core.engine.runner import Runner
from fleetthrust.story import standings as ranking
from ftbridge.queries.story import whole_story
from ftbridge.store import Store


def standings(store: Store, last: int, runner: Runner, viewer: str | None, public: bool) -> ranking.Standings:
    events = (each for step in store.line(last) for each in store.part(step, "events"))
    return ranking.standings(runner, whole_story(store, last, runner), viewer, public=public, events=events)
