"""The map as everybody knows it."""

from dataclasses import replace

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart, Marker, Place


def public_chart(runner: Runner) -> Chart | None:
    """Who holds each world. Forces are on it only in a game without fog, and nobody's orders ever are."""
    whole = runner.chart(runner.view())
    if whole is None:
        return None
    markers = whole.markers
    if runner.rules.has_fog:
        # Not what all players happen to see, which would tell each of them what the others have seen.
        markers = [_bare(each) for each in markers if each.kind == "world" or (each.kind == "site" and not each.owner)]
    links = [each for each in whole.links if each.kind == "lane"]
    wanted = {each.place for each in markers} | {place for each in links for place in each.places}
    return replace(
        whole,
        title=f"As everybody knows it, {runner.rules.clock(runner.game.state, runner.game.turn)}",
        places=_cropped(whole.places, wanted) if whole.grid == "hex" else whole.places,
        links=links,
        markers=[replace(each, note="", cut_off=False) for each in markers],
        insets=[],
    )


def _bare(marker: Marker) -> Marker:
    return replace(marker, tags=[])


def _cropped(places: list[Place], wanted: set[str]) -> list[Place]:
    """The referee's map grows to hold a fleet that strays, so its edges would give the fleet away."""
    fixed = [each for each in places if each.id in wanted or each.ground != "open"]
    if not fixed:
        return places
    xs, ys = sorted(each.x for each in fixed), sorted(each.y for each in fixed)
    return [each for each in places if xs[0] <= each.x <= xs[-1] and ys[0] <= each.y <= ys[-1]]
