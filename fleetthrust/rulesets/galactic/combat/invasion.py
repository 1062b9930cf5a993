"""Blockades, invasions, diplomacy, garrisons and reversion. Reckoning twice in one hour changes nothing."""

from collections.abc import Iterator

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, changing_hands
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import Centres, Garrison
from fleetthrust.rulesets.galactic.state import Force, Planet, Siege
from fleetthrust.rulesets.galactic.war import DAY, War

ONE_TO_A_PLANET = ("facility", "stronghold", "market")


def strength(war: War, planet: Planet, zone: str) -> dict[str, int]:
    """The AP of each team that is in this zone."""
    found: dict[str, int] = {}
    for force in war.groups(None, planet.name, zone):
        if roster.is_armed(war, force):
            found[force.team] = found.get(force.team, 0) + roster.action_points(war, force)
    return found


def reckon(war: War, ctx: Context) -> bool:
    """This hour's SV changes and reversions. True if a system was neutralised or reverted."""
    changed = False
    for planet in war.systems():
        before = planet.neutralised, war.sv(planet)
        orbit, ground = strength(war, planet, "orbit"), strength(war, planet, "ground")
        _besiege(war, planet, orbit, ground)
        if planet.siege and war.sv(planet) == 0:
            _neutralise(war, planet, planet.siege.team, ctx)
        _negotiate(war, planet, ground, ctx)
        if planet.siege and planet.siege.left_at is not None and war.state.hour >= planet.siege.left_at + DAY:
            lift_siege(war, planet)
        if before[1] != war.sv(planet) and not planet.neutralised:
            news = f"Hour {war.state.hour}: {planet.name} is at {war.sv(planet)} of {war.full_sv(planet)} SV."
            ctx.tell(news, EVERYBODY, News.DAMAGE, place=planet.name)
        changed |= before[0] != planet.neutralised
    for planet in war.state.planets.values():
        changed |= _drift(war, planet, ctx)
    return changed


def lift_siege(war: War, planet: Planet) -> None:
    planet.siege, planet.neutralised = None, planet.talked_down >= war.full_sv(planet)


def next_changes(war: War) -> Iterator[int]:
    for planet in war.systems():
        siege = planet.siege
        times = (planet.talks_at, *((siege.blockade_at, siege.ground_at, siege.left_at) if siege else ()))
        yield from (each + DAY for each in times if each is not None)


def _besiege(war: War, planet: Planet, orbit: dict[str, int], ground: dict[str, int]) -> None:
    now, present = war.state.hour, orbit | ground
    sole = [team for zone in (ground, orbit) if len(zone) == 1 for team in zone if team != planet.owner]
    if sole and (planet.siege is None or planet.siege.team not in present):
        lift_siege(war, planet)
        planet.siege = Siege(sole[0])
    if (siege := planet.siege) is None:
        return
    if siege.team not in present:
        siege.left_at = now if siege.left_at is None else siege.left_at
        return
    siege.left_at = None
    if list(orbit) != [siege.team]:
        siege.blockade, siege.blockade_at = 0, None
    elif war.settings.blockade == "once":
        siege.blockade = orbit[siege.team]
    elif siege.blockade_at is None or now >= siege.blockade_at + DAY:
        siege.blockade, siege.blockade_at = siege.blockade + orbit[siege.team], now
    if list(ground) == [siege.team] and (siege.ground_at is None or now >= siege.ground_at + DAY):
        siege.ground, siege.ground_at = siege.ground + ground[siege.team], now


def _negotiate(war: War, planet: Planet, ground: dict[str, int], ctx: Context) -> None:
    free = (team for team in war.state.teams if team != planet.owner and war.rival(team) not in ground)
    parties = {team: size for team in free if (size := roster.diplomats(war, team, planet.name))}
    if planet.talks_by not in parties:
        planet.talks_by, planet.talks_at = next(iter(parties), None), war.state.hour if parties else None
    if planet.talks_by and planet.talks_at is not None and war.state.hour >= planet.talks_at + DAY:
        planet.talks_at, full = war.state.hour, war.full_sv(planet)
        cut = parties[planet.talks_by] * war.tables.galactic.diplomacy_times
        planet.talked_down = min(full, planet.talked_down + cut)
        if not planet.neutralised and war.sv(planet) == 0:
            planet.talked_down = full
            _neutralise(war, planet, planet.talks_by, ctx)


def _neutralise(war: War, planet: Planet, team: str, ctx: Context) -> None:
    if not planet.neutralised:
        planet.neutralised = True
        news = f"Hour {war.state.hour}: {team} neutralises {planet.name}."
        ctx.tell(news, EVERYBODY, News.RAID, empire=team, place=planet.name)
        _score_once(war, team, "neutralising", planet, ctx)


def _score_once(war: War, team: str, deed: str, planet: Planet, ctx: Context) -> None:
    scored = war.state.teams[team].scored
    if (key := f"{deed}/{planet.number}") not in scored:
        scored.append(key)
        war.score(team, 1, f"{deed} {planet.name}", ctx, place=planet.name)


def _drift(war: War, planet: Planet, ctx: Context) -> bool:
    """A world with no ground is held only while ships are there."""
    if planet.ground or planet.haven_of or planet.owner == planet.reverts_to:
        return False
    if any(each.kind in ("fleet", "defence", "flight") for each in war.groups(None, planet.name)):
        return False
    about = changing_hands(planet.name, planet.reverts_to, planet.owner)
    hand_over(planet, planet.reverts_to)
    held = f"held by {planet.owner}" if planet.owner else "neutral"
    ctx.tell(f"No ship is at {planet.name}, so it is {held} again.", EVERYBODY, News.CONQUEST, **about)
    return True


def hand_over(planet: Planet, owner: str | None) -> None:
    planet.owner, planet.siege, planet.neutralised, planet.talked_down = owner, None, False, 0
    planet.talks_at, planet.talks_by, planet.captured, planet.centres_open = None, None, False, False


def cannot_garrison(war: War, team: str, planet: Planet, infantry: int = 1) -> str | None:
    if not planet.neutralised:
        return f"{planet.name} still has {war.sv(planet)} SV, and must be brought to 0 first."
    if war.rival(team) in strength(war, planet, "ground" if planet.ground else "orbit"):
        return f"{war.rival(team)} still has forces at {planet.name}."
    pools = garrison_pools(war, team, planet.name)
    governors, troops = roster.count_in(pools, "governor"), roster.count_in(pools, "infantry")
    if governors and troops >= infantry:
        return None
    has = f"{team} has {governors} and {troops} at {planet.name}"
    return f"A garrison needs 1 Governor and {infantry} infantry, and {has}."


def garrison(command: Command, order: Garrison, problems: Problems) -> None:
    war = command.war
    planet = problems.at("planet").find(order.planet, war.state.planets, "planet")
    if planet is None:
        return
    if why := cannot_garrison(war, command.empire, planet, order.infantry):
        problems.add(why)
        return
    _install_garrison(war, command.empire, planet, order.infantry, command.ctx)
    taken, captured = planet.owner != command.empire, planet.captured
    about = changing_hands(planet.name, command.empire, planet.owner)
    hand_over(planet, command.empire)
    planet.captured, planet.centres_open = taken or captured, taken
    news = f"Hour {war.state.hour}: {command.empire} governs {planet.name}, which is back at {war.sv(planet)} SV."
    command.tell(news, News.CONQUEST if taken else News.COLONY, **about)
    if taken:
        _score_once(war, command.empire, "governing", planet, command.ctx)


def fit_centres(planet: Planet, order: Centres, problems: Problems) -> bool:
    before, problems = len(problems), problems.at("centres")
    if len(order.centres) > planet.level:
        problems.add(f"{planet.name} has room for {counted(planet.level, 'centre')}, not {len(order.centres)}.")
    for kind in ONE_TO_A_PLANET:
        if list(map(str, order.centres)).count(kind) > 1:
            problems.add(f"A planet may have only one {kind}.")
    if len(problems) == before:
        planet.centres = list(order.centres)
    return len(problems) == before


def choose_centres(command: Command, order: Centres, problems: Problems) -> None:
    planet = command.holding(order.planet, problems.at("planet"))
    if planet and not planet.centres_open:
        problems.add(f"The centres of {planet.name} are chosen only at the start of a campaign, or on its capture.")
    elif planet and fit_centres(planet, order, problems):
        command.tell(f"The centres of {planet.name} are now: {listed(planet.centres) or 'none'}.", place=planet.name)


def garrison_pools(war: War, team: str, planet: str) -> list[dict[str, int]]:
    near = [each for each in war.groups(team, planet) if each.zone != "deep-space"]
    return roster.spare(war, sorted(near, key=lambda each: each.zone != "ground"))


def _install_garrison(war: War, team: str, planet: Planet, infantry: int, ctx: Context) -> None:
    for force in war.groups(war.rival(team), planet.name):
        if force.kind == "garrison":
            ctx.tell(f"{force.name} is disbanded.", EVERYBODY, News.LOSS, empire=force.team, force=force.name)
            _dissolve(war, force)
    if planet.ground:
        pools = garrison_pools(war, team, planet.name)
        moved = {who: roster.take(pools, who, count) for who, count in (("governor", 1), ("infantry", infantry))}
        base = roster.garrison(war, team, planet.name)
        for who, count in moved.items():
            roster.add(base.people, who, count)
        ctx.tell(f"{base.name} takes {roster.in_words(moved)}.", EVERYBODY, News.ORDER, empire=team, force=base.name)
    roster.tidy(war)


def _dissolve(war: War, force: Force) -> None:
    for craft in roster.craft_of(war, force):
        roster.remove_craft(war, craft)
    for who, count in force.people.items():
        roster.strike_off(war, force.team, who, count)
    force.people = {}
