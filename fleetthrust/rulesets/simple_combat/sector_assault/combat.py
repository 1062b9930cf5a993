"""The rolls for contact, and what comes of each fight."""

from dataclasses import replace

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.combat.battles import SimpleCombatBattles
from fleetthrust.rulesets.simple_combat.combat.dice import by_lot, log
from fleetthrust.rulesets.simple_combat.sector_assault.movement import fall_back
from fleetthrust.rulesets.simple_combat.sector_assault.state import Check, Sector, Vessel
from fleetthrust.rulesets.simple_combat.sector_assault.war import War
from fleetthrust.rulesets.simple_combat.state import Fight

CLASH = "fleet action"


def list_checks(war: War, ctx: Context) -> None:
    state = war.state
    for at, space in enumerate(state.spaces):
        present = [name for name, power in state.powers.items() if power.player and war.units(name, at)]
        for name in by_lot(present, f"first at {at}", ctx):
            power = state.powers[name]
            if at not in war.systems:
                if any(state.spaces[each].holder != name for each in war.beside(at)):
                    state.checks.append(Check("convoy", name, at))
                state.checks.append(Check("patrol", name, at))
                continue
            entered = any(each.came_from is not None for each in war.ships(name, at))
            unguarded = space.holder is None or not war.units(war.enemy_of(name), at)
            if space.holder != name and (at not in power.visited or (entered and unguarded)):
                state.checks.append(Check("random fleet", name, at))
            if at not in power.visited:
                power.visited.append(at)
        if working := [name for name in present if _at_work(war, name, at)]:
            state.checks.append(Check("raid", working[0], at))


def _at_work(war: War, empire: str, at: int) -> bool:
    site = war.state.spaces[at].site
    building = site and site.owner == empire and len(war.ships(empire, at)) >= war.table.yard_builders
    return bool(building) or any(each.work is not None for each in war.units(empire, at))


def _roll_for_contact(war: War, check: Check, ctx: Context) -> bool:
    empire, table, place = check.empire, war.table, war.place(check.at)
    ours = war.line_of_battle(empire, check.at)
    if not ours:
        return False
    purpose = f"{check.contact}/{war.state.powers[empire].home}/{check.at}"
    faces = {
        "convoy": range(1, table.convoy_chance + 1),
        "patrol": range(1, table.patrol_chance + 1),
        "raid": range(table.attack_on, 7),
    }
    if check.contact in faces and (die := ctx.dice.roll(purpose)) not in faces[check.contact]:
        war.tell(ctx, empire, check.at, f"{place}: no {check.contact} for {empire} (rolled {die}).", News.DICE)
        return False
    die = ctx.dice.roll(f"{purpose}/size")
    if check.contact == "convoy":
        kinds = [table.warship] * table.escorts[die - 1] + [table.freighter] * table.freighters
    else:
        less = war.disadvantage(empire)
        kinds = [table.warship] * (die - less)
        size = counted(len(kinds), "ship") if kinds else "no contact"
        war.tell(
            ctx, empire, check.at, f"{place}: {check.contact} against {empire}, {die} - {less}: {size}.", News.DICE
        )
    if not kinds:
        return False
    enemy = war.enemy_of(empire)
    theirs = [war.new_vessel(f"T{ctx.turn}/{purpose}/{n}", enemy, kind, check.at) for n, kind in enumerate(kinds)]
    lines = [theirs, ours] if check.contact == "raid" else [ours, theirs]
    _begin(war, lines, check.at, check.contact, [enemy], ctx)
    return True


def _begin(war: War, lines: list[list[Vessel]], at: int, purpose: str, uncommanded: list[str], ctx: Context) -> None:
    # Leaving would scuttle their yard, or take their reserves away unused.
    committed = [name for name in war.players if war.yards(name, at) or len(war.ships(name, at)) > war.table.fleet]
    war.combat.begin(
        war.state,
        ctx,
        *lines,
        place=war.place(at),
        at=str(at + 1),
        purpose=purpose,
        uncommanded=uncommanded,
        standing_fast=committed + (uncommanded if purpose in (CLASH, "convoy") else []),
        volleys=war.table.convoy_volleys if purpose == "convoy" else None,
    )


def _count_convoy(war: War, fight: Fight, ctx: Context) -> None:
    hunter, owner = fight.sides
    table = war.table
    freighters = sum(each.owner == owner and each.kind == table.freighter for each in fight.ships)
    through = [each for each in fight.afloat(owner) if each.kind == table.freighter]
    escorts = [each for each in fight.afloat(owner) if each not in through and each.damage < table.escort_disabled]
    lost = freighters - len(through)
    if lost >= table.freighters_to_stop and not escorts:
        war.state.powers[hunter].convoys_stopped += 1
        verdict = f"is stopped. {hunter}'s random fleet disadvantage is {war.disadvantage(hunter)}"
    else:
        verdict = f"gets through, with {counted(lost, 'freighter')} lost and {counted(len(escorts), 'escort')} fit"
    log(fight, ctx, f"The convoy at {fight.place} {verdict}.", News.RAID, empire=hunter, other=owner)


class AssaultCombat(SimpleCombatBattles[Sector]):
    def next_fight(self, state: Sector, ctx: Context) -> bool:
        """The random contacts first, and then the two sides wherever they are together."""
        war = self.rules.war(state)
        while state.checks:
            if _roll_for_contact(war, state.checks.pop(0), ctx):
                return True
        for at, space in enumerate(state.spaces):
            if at not in state.truces and all(war.line_of_battle(name, at) for name in state.powers):
                sides = by_lot(war.players, f"attacker at {at}", ctx) + war.random_side
                lines = [war.line_of_battle(name, at) for name in sides]
                lines.sort(key=lambda line: (line[0].owner == space.holder, all(s.came_from is None for s in line)))
                _begin(war, lines, at, CLASH, war.random_side, ctx)
                return True
        return False

    def after_fight(self, state: Sector, fight: Fight, ctx: Context) -> None:
        war, at = self.rules.war(state), int(fight.at) - 1
        random = [each for each in fight.ships if each.id not in state.ships]
        commanded = {each.owner for each in fight.ships if each.id in state.ships}
        for fought in fight.ships:
            if own := state.ships.get(fought.id):
                own.damage, own.parties, own.owner = (
                    fought.damage,
                    fought.parties,
                    fight.captured.get(own.id, own.owner),
                )
                if own.left <= 0:
                    del state.ships[own.id]
        for ship in random:
            captor = fight.captured.get(ship.id)
            if captor and fight.purpose == "convoy" and ship.kind == war.table.freighter:
                state.powers[captor].freighters_taken += 1
            elif ship.left and (captor or (fight.held_by == ship.owner and fight.purpose != "convoy")):
                owner, kind = (captor, News.PRIZE) if captor else (ship.owner, News.LAUNCH)
                state.ships[ship.id] = replace(Vessel(**vars(ship), at=at), owner=owner)
                log(fight, ctx, f"{ship.name} joins {owner} at {fight.place}.", kind, empire=owner, unit=ship.name)
        if fight.purpose == "convoy":
            _count_convoy(war, fight, ctx)
            return
        for side in fight.left:
            if side in commanded:
                fall_back(war, side, at, ctx)

    def call_off(self, state: Sector, battle_id: str, ctx: Context) -> None:
        """Random ships are not in play, so they go with their fight."""
        if (fight := state.fights.pop(battle_id)).purpose == CLASH:
            state.truces.append(int(fight.at) - 1)
