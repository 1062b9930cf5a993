from collections import Counter
from itertools import combinations

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.space.hexes import distance
from ftbridge import Campaign, Source

PLAYERS = ["Red", "Blue", "Green", "Gold", "Grey", "Teal", "Fire & Fury <II>", "Alder"]


def holdings(war, empire):
    return (
        [(colony.size, colony.yard) for colony in war.colonies_of(empire)],
        [([ship.design for ship in each.ships], each.admiral, each.in_supply) for each in war.squadrons_of(empire)],
        [(each.type, each.general, each.in_supply) for each in war.brigades_of(empire)],
    )


@pytest.mark.parametrize("travel", ["open", "lanes"])
@pytest.mark.parametrize("count", range(2, 9))
def test_the_start_is_as_ruled_and_equal_for_all(tmp_path, count, travel):
    players = PLAYERS[-count:]
    campaign = Campaign.create(tmp_path / "war", players=players, seed="fair", settings={"travel": travel})
    war = campaign.rule_set.war(campaign.view().state)
    first = players[0]
    assert all(holdings(war, each) == holdings(war, first) for each in players)
    assert (
        len({(each["treasury"], each["tech"]) for each in campaign.status().data["empires"] if each["name"] in players})
        == 1
    )
    assert (war.empires[first].tech, war.settings.turn_limit, len(war.state.sites)) == (3, 24, 2 * count)
    assert holdings(war, first)[0] == [(6, 1000), (2, 500)]
    assert sum(not war.aboard(each) for each in war.squadrons_of(first)) == 3
    troops = Counter((each.type, each.colony and war.colonies[each.colony].size) for each in war.brigades_of(first))
    assert troops == {("regular", None): 4, ("militia", 6): 6, ("militia", 2): 2}
    capitals = [war.colonies[each.capital] for each in war.players()]
    assert {each.size for each in capitals} == {6}
    assert min(distance(a.hex, b.hex) for a, b in combinations(capitals, 2)) >= 8
    prizes = [colony for colony in war.colonies.values() if colony.owner is None]
    assert [prize.size for prize in prizes] == [3] * (count // 2)
    borders = [(each.size, [b.type for b in war.brigades_on(each.name)]) for each in war.colonies_of("Neutrals")]
    assert borders == [(3, ["regular"])] * count

    for each in war.squadrons.values():
        for prize in prizes:
            steps = war.state.starmap.steps(each.hex, prize.hex)
            if steps is not None and steps <= war.speed(each):
                text = f'empire = "{each.owner}"\nmove = [{{unit = "{each.name}", to = "{prize.name}"}}]'
                campaign.submit_orders([Source("orders.toml", text)])
    campaign.turn()
    assert sorted(empire for battle in campaign.battles() for empire in battle.empires) == sorted(players)


@pytest.mark.parametrize("players", [["Red"], [*PLAYERS, "Ninth"], ["Red", "nobody"], ["Red", "A/B"]])
def test_players_that_cannot_be_seated_get_one_problem(tmp_path, players):
    with pytest.raises(Refused) as refusal:
        Campaign.create(tmp_path / "war", players=players)
    assert len(refusal.value.problems) == 1
