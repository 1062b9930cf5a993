"""Battles whose missions all win one chosen reward, whichever scenario is drawn."""

from fleetthrust.core.engine import journal
from tests.rulesets.fleet_thrust.playing import Playing, brigade, setup_of, squadron, tables


def every_reward(reward, table=None):
    """A house rule for the scenarios' table."""
    table = tables()["scenarios"] if table is None else table
    changes = {key: every_reward(reward, each) for key, each in table.items() if isinstance(each, dict)}
    return {key: each for key, each in changes.items() if each} | ({"reward": [reward]} if "reward" in table else {})


def playing_for(reward, setup):
    return Playing(setup).step(journal.HouseRule(tables={"scenarios": every_reward(reward)}))


def over_haven(*more, **keys):
    """Red's fleet and Blue's, over Blue's capital and its yard."""
    ships = [squadron("Red", "Lance", "Tarn", "2 x Cruiser"), squadron("Blue", "Guard", "Tarn", "2 x Cruiser"), *more]
    return setup_of(squadrons=ships, **keys)


def invasion(**keys):
    troops = [brigade("Red", "Foot", "Lift"), brigade("Blue", "Watch", "Haven/1")]
    return over_haven(squadron("Red", "Lift", "Tarn", "Trooper"), brigades=troops, **keys)


LAND = [{"unit": "Foot", "at": "Haven/1"}]


def mission_of(battle, empire):
    return next(each for each in battle.plan.missions if empire in each.empires)
