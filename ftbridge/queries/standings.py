"""The standings of a stored campaign."""

from fleetthrust.core.engine.runner import Runner
from fleetthrust.story import standings as ranking
from fleetthrust.story.story import Story
from ftbridge.store import Store


def standings(
    store: Store, last: int, runner: Runner, whole: Story, viewer: str | None, public: bool
) -> ranking.Standings:
    events = (each for step in store.line(last) for each in store.part(step, "events"))
    return ranking.standings(runner, whole, viewer, public=public, events=events)
