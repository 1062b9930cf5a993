from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.galactic import roster
from tests.rulesets.galactic.support import (
    duel,
)


def told(game, kind):
    return [each.about for each in game.ctx.events if each.kind is kind]


def test_a_lost_ship_and_its_leader_are_news_of_their_own_team():
    game, (_, ship), _ = duel(battles="table")
    cost = roster.design_of(game.war, ship).cost
    leader = game.leader("admiral", ship)
    game.rules.combat.apply(game.war.state, Outcome("T1-1", "Blue", {ship.id: Fate("destroyed")}), game.ctx)
    assert told(game, News.LOSS) == [
        {"empire": "Red", "other": "Blue", "unit": ship.name, "battle": "T1-1", "place": "Home", "points": cost}
    ]
    assert told(game, News.OFFICER) == [{"empire": "Red", "other": "Blue", "officer": leader.name}]
