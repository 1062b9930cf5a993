"""Works are finished, or lost with their colony."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import About, News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import enlist
from fleetthrust.rulesets.fleet_thrust.economy.service import crews
from fleetthrust.rulesets.fleet_thrust.economy.works.projects import salvage
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import builders, find_ship, month_of, papers_of
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Project
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship


def finish_projects(war: War, ctx: Context) -> list[tuple[str, Project]]:
    """At the end of the week before they are ready, so that a new colony earns in the month that then opens.

    Returns those finished, each with its empire.
    """
    finished = []
    due = [(empire, work) for empire in war.empires for work in papers_of(war, empire).projects]
    rivals = {f"{empire}/{work.name}": (empire, work) for empire, work in due if work.kind == "found" and work.ready}
    if len({work.subject for _, work in rivals.values()}) < len(rivals):
        due = [rivals[key] for key in ctx.dice.draw("founds first", rivals)] + [
            e for e in due if e not in rivals.values()
        ]
    for empire, work in due:
        if why := _lapsed(war, empire, work):
            back = salvage(war, work)
            ctx.ledger.earn(empire, back.amount, "scrap", f"{work.name} given up: {back.working} paid")
            text = f"{work.name} is given up, as {why}. {back.amount:,} of {work.paid:,} comes back."
            ctx.tell(text, empire, News.LAPSE, empire=empire, place=war.place(work.hex))
        elif work.ready is None or work.ready > ctx.turn + 1:
            continue
        elif why := _delay(war, empire, work):
            text = f"{work.name} is paid for, but {why}."
            ctx.tell(text, empire, News.WORK, Weight.NOTABLE, empire=empire, place=war.place(work.hex))
            continue
        else:
            kind = {"found": News.COLONY, "grow": News.COLONY, "base": News.LAUNCH}.get(work.kind, News.WORK)
            news, about = _finish(war, empire, work, ctx)
            ctx.tell(news, empire, kind, Weight.NOTABLE, **(about | About(empire=empire)))
            finished.append((empire, work))
        papers_of(war, empire).projects.remove(work)
    return finished


def _lapsed(war: War, empire: str, work: Project) -> str | None:
    if work.kind == "found" and work.subject not in war.state.sites:
        return "the site has been settled by another"
    if work.kind == "upgrade" and not find_ship(war, empire, work.subject):
        return "the base is gone"
    return None


def _delay(war: War, empire: str, work: Project) -> str | None:
    if work.hex in war.frozen():
        return "must wait for the fighting there to end"
    if work.kind == "found" and all(each.id in war.state.trails for _, each, _ in builders(war, empire, work.hex)):
        return "a builder must spend a whole week in the system without moving"
    if work.kind == "grow" and war.colonies[work.subject].works.grown == month_of(war, war.state.orders_done):
        return "a colony grows by only one size a month"
    if work.kind == "imperial-capital" and (seat := war.colonies.get(war.empires[empire].capital or "")):
        return "an enemy holds the old capital" if seat.owner and war.opposed(empire, seat.owner) else None
    return None


def _finish(war: War, empire: str, work: Project, ctx: Context) -> tuple[str, About]:
    if work.kind == "base":
        name = unused(work.subject, war.names_of(empire), bare=True)
        base = Ship(war.new_id(empire, name, ctx.turn + 1), name, str(work.design), launched=ctx.turn + 1)
        squadron = enlist(war, empire, base, work.hex, f"{war.place(work.hex)[:60]} Base", ctx.turn + 1)
        about = About(place=war.place(work.hex), force=squadron.name, unit=name)
        return f"{name} ({work.design}) is finished at {war.place(work.hex)}, as part of {squadron.name}.", about
    if work.kind == "upgrade" and (found := find_ship(war, empire, work.subject)):
        base, squadron = found
        old, new = war.designs[base.design], war.designs[str(work.design)]
        squadron.strength = max(0, squadron.strength + new.points * new.armed - old.points * old.armed)
        base.design, base.armour_lost, base.systems_out = new.name, min(base.armour_lost, new.armour), []
        hulls.reload(base)
        war.forget_loadout(base.id)
        crews.refitted(base)
        war.empires[empire].service.busy.append(base.id)  # the week of the refit is not one of training
        ctx.ledger.earn(empire, work.rating, "upgrade", f"{base.name} to a {new.name}: {work.working}")
        return f"{base.name} is now a {new.name}.", About(unit=base.name)
    if work.kind == "found":
        site = war.state.sites.pop(work.subject)
        war.colonies[site.name] = Colony(site.name, site.hex, 0, empire, hexes=site.hexes)
    return _improve(war, war.colonies[work.subject], work, ctx.turn), About(place=work.subject)


def _improve(war: War, colony: Colony, work: Project, turn: int) -> str:
    match work.kind:
        case "found" | "grow":
            colony.size, colony.works.grown = colony.size + 1, month_of(war, turn)
            return f"{colony.name} {'is founded, at' if work.kind == 'found' else 'grows to'} size {colony.size}."
        case "yard":
            colony.yard += work.rating
            return f"The yard at {colony.name} now has a capacity of {colony.yard:,}."
        case "gate":
            colony.works.gate += work.rating
            return f"The gate at {colony.name} now passes {colony.works.gate:,} hull boxes a week."
        case "sensors":
            colony.works.sensors = True
            return f"{colony.name} now has sensors."
        case "sector-capital":
            colony.works.sector_capital = True
            return f"{colony.name} is now a sector capital."
    war.empires[str(colony.owner)].capital = colony.name
    return f"{colony.name} is now the imperial capital of {colony.owner}."


def lose_works(war: War, colony: Colony, loser: str | None, ctx: Context) -> None:
    """The captor gets the yard, the sensors and the gate. The loser's other business moves to another colony."""
    works, heirs = colony.works, war.colonies_of(loser) if loser else []
    lost = [each.ship.name for each in works.stored] + ["the sector capital"] * works.sector_capital
    papers = works.papers or (papers_of(war, loser) if loser else None)
    if works.papers and heirs:
        heirs[0].works.papers = works.papers
    works.stored, works.sector_capital, works.papers = [], False, None
    if papers and loser:
        gone = [each for each in papers.projects if not heirs or (each.subject == colony.name and not each.design)]
        papers.projects = [each for each in papers.projects if each not in gone]
        lost += [each.name for each in gone]
    if lost and loser:
        ctx.tell(f"Lost with {colony.name}: {listed(lost)}.", loser, News.LOSS, empire=loser, place=colony.name)
    kept = {
        f"a yard of {colony.yard:,}": colony.yard,
        "sensors": works.sensors,
        f"a gate of {works.gate:,}": works.gate,
    }
    if colony.owner and any(kept.values()):
        news = f"With {colony.name}, {colony.owner} gains {listed(k for k, has in kept.items() if has)}."
        ctx.tell(news, colony.owner, News.PRIZE, empire=colony.owner, place=colony.name)
