"""Moving, falling back, and taking systems."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, changing_hands
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


def move(war: War, moves: dict[str, int]) -> None:
    """Enemies that would pass each other meet in the open space."""
    ships = war.state.ships
    steps = {(ships[ship_id].owner, ships[ship_id].at, to) for ship_id, to in moves.items()}
    for ship_id, to in moves.items():
        ship = ships[ship_id]
        if ship.at in war.systems or (war.enemy_of(ship.owner), to, ship.at) not in steps:
            ship.came_from, ship.at, ship.work = ship.at, to, None


def fall_back(war: War, empire: str, at: int, ctx: Context) -> None:
    """The way that they came, or else towards home. A yard cannot follow."""
    witnesses = [each.owner for each in war.state.ships.values() if each.at == at]
    for yard in war.yards(empire, at):
        del war.state.ships[yard.id]
        ctx.tell(
            f"{empire} scuttles its yard at {war.place(at)}.",
            witnesses,
            News.LOSS,
            empire=empire,
            place=war.place(at),
            unit=yard.name,
        )
    ships, home = war.ships(empire, at), war.state.powers[empire].home
    homeward = min(war.beside(at), key=lambda each: abs(each - home))
    back = next((each.came_from for each in ships if each.came_from is not None and not each.retreated), homeward)
    for ship in ships:
        ship.came_from, ship.at, ship.work, ship.retreated = at, back, None, True
    if ships:
        text = f"Falling back to {war.place(back)}: {listed(each.name for each in ships)}."
        war.tell(ctx, empire, back, text, News.MOVE)


def claim_systems(war: War, ctx: Context) -> None:
    """A system goes to the only side in it, with any unfinished yard. Falling back into one does not win it."""
    for at in war.systems:
        space = war.state.spaces[at]
        present = [name for name in war.state.powers if war.line_of_battle(name, at)]
        if len(present) != 1 or space.holder == present[0]:
            continue
        taken = changing_hands(space.name, present[0], space.holder)
        space.holder = present[0]
        ctx.tell(f"{space.holder} takes {space.name}.", EVERYBODY, News.CONQUEST, **taken)
        if at not in (visited := war.state.powers[space.holder].visited):
            visited.append(at)
        if space.site:
            builders, space.site = [space.holder, space.site.owner], Site(space.holder)
            ctx.tell(
                f"{space.holder} takes over the unfinished yard at {space.name}, and starts it again.",
                builders,
                News.WORK,
                empire=space.holder,
                place=space.name,
            )
