"""Sector control, and the six things that the winner must have."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone


def counted_in(zone: Zone, power: str, sector: str) -> int:
    """The systems that count towards a sector: those conquered, and those won over and free of pirates."""
    held = [each for each in zone.colonies(power) if each.sector == sector]
    conquered = sum(each.route == "force" for each in held)
    won_over = sum(each.route != "force" and not each.pirates for each in held)
    return conquered + won_over if zone.settings.sector_control == "together" else max(conquered, won_over)


def sectors(zone: Zone, power: str) -> list[str]:
    return [each for each in zone.state.sectors if counted_in(zone, power, each) >= zone.numbers.victory.systems]


def progress(zone: Zone, name: str) -> dict[str, tuple[int, int]]:
    """What it has, and what it needs."""
    power, needs = zone.state.powers[name], zone.numbers.victory
    return {
        "Sectors": (len(sectors(zone, name)), needs.sectors),
        "Convoys": (power.convoys, needs.convoys),
        "Experience": (power.experience, needs.experience),
        "Heavy wins": (power.heavy_wins, needs.heavy_wins),
        "Logs": (power.logs, zone.settings.logs_needed),
        "Off-doctrine gains": (len(power.off_doctrine), needs.off_doctrine),
    }


def nearness(zone: Zone, name: str) -> int:
    """The percentages of the conditions that it has met, added up. Each sector needed counts as one, by systems."""
    needs = zone.numbers.victory
    counts = sorted((counted_in(zone, name, each) for each in zone.state.sectors), reverse=True)[: needs.sectors]
    parts = [(count, needs.systems) for count in counts]
    parts += [part for what, part in progress(zone, name).items() if what != "Sectors"]
    return sum(100 * min(has, wanted) // wanted for has, wanted in parts if wanted)


def judge(zone: Zone, ctx: Context) -> None:
    state = zone.state
    done = [name for name in state.powers if all(has >= needs for has, needs in progress(zone, name).values())]
    if done:
        most = max(len(zone.colonies(name)) for name in done)
        state.winners = [name for name in done if len(zone.colonies(name)) == most]
        ctx.tell(f"Every condition of victory is met by {listed(state.winners)}.", EVERYBODY)
    elif not state.fleets and not state.yards:
        state.winners = []
        ctx.tell("No power has a ship or a yard left, so nobody wins.", EVERYBODY)
