"""Sector control, and the six things that the winner must have."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.events import EVERYBODY, About, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.simple_combat.fifty_points.war import War


def counted_in(war: War, power: str, sector: str) -> int:
    """The systems that count towards a sector: those conquered, and those won over and free of pirates."""
    held = [each for each in war.colonies(power) if each.sector == sector]
    conquered = sum(each.route == "force" for each in held)
    won_over = sum(each.route != "force" and not each.pirates for each in held)
    return conquered + won_over if war.settings.sector_control == "together" else max(conquered, won_over)


def sectors(war: War, power: str) -> list[str]:
    return [each for each in war.state.sectors if counted_in(war, power, each) >= war.table.victory.systems]


def progress(war: War, name: str) -> dict[str, tuple[int, int]]:
    """What it has, and what it needs."""
    power, needs = war.state.powers[name], war.table.victory
    return {
        "Sectors": (len(sectors(war, name)), needs.sectors),
        "Convoys": (power.convoys, needs.convoys),
        "Experience": (power.experience, needs.experience),
        "Heavy wins": (power.heavy_wins, needs.heavy_wins),
        "Logs": (power.logs, war.settings.logs_needed),
        "Off-doctrine gains": (len(power.off_doctrine), needs.off_doctrine),
    }


def nearness(war: War, name: str) -> int:
    """The percentages of the conditions that it has met, added up. Each sector needed counts as one, by systems."""
    needs = war.table.victory
    counts = sorted((counted_in(war, name, each) for each in war.state.sectors), reverse=True)[: needs.sectors]
    parts = [(count, needs.systems) for count in counts]
    parts += [part for what, part in progress(war, name).items() if what != "Sectors"]
    return sum(100 * min(has, wanted) // wanted for has, wanted in parts if wanted)


def aim(war: War) -> Aim:
    needs = war.table.victory
    deeds = [
        counted(needs.convoys, "convoy"),
        f"{needs.experience} experience",
        counted(needs.heavy_wins, "heavy win"),
        *[counted(war.settings.logs_needed, "log")] * bool(war.settings.logs_needed),
        counted(needs.off_doctrine, "off-doctrine gain"),
    ]
    control = f"{counted(needs.sectors, 'sector')}, by holding {counted(needs.systems, 'system')} in each"
    towards = {name: _towards(war, name) for name in war.state.powers}
    return Aim(f"To win, control {control}, and have {listed(deeds)}.", towards)


def _towards(war: War, name: str) -> Progress:
    """Only who holds each system is common knowledge. Pirates, which keep one from counting, are not."""
    held = len(war.colonies(name))
    met = ", ".join(f"{what.lower()} {has}/{needs}" for what, (has, needs) in progress(war, name).items() if needs)
    return Progress(counted(held, "system"), (held,), secret_words=met, secret_score=(nearness(war, name), held))


def judge(war: War, ctx: Context) -> None:
    state = war.state
    done = [name for name in state.powers if all(has >= needs for has, needs in progress(war, name).values())]
    if done:
        most = max(len(war.colonies(name)) for name in done)
        state.winners = [name for name in done if len(war.colonies(name)) == most]
        sole = About() if state.winners[1:] else About(empire=state.winners[0])
        ctx.tell(f"Every condition of victory is met by {listed(state.winners)}.", EVERYBODY, News.VICTORY, **sole)
    elif not state.fleets and not state.yards:
        state.winners = []
        ctx.tell("No power has a ship or a yard left, so nobody wins.", EVERYBODY, News.VICTORY)
