"""How Simple Combat is read, where players might read it otherwise."""

RULINGS = [
    "class-chart: the revised chart, unless the setting says the first.",
    "hull: 15 for every class and 25 for an elite captain, unless a ship has its own. Damage never lowers a roll.",
    "roll-order: the loser of the toss rolls one ship, then the sides alternate, with spare ships last. "
    "The lead swaps each volley. Allocations are open and final.",
    "pooling: points split freely among enemies and friends. A ship takes all the attack on it less all its defence.",
    "auto-allocation: by the plain rule a ship meets the attack already aimed at it, or keeps half its points if that "
    "is more and an enemy has yet to roll. The rest attacks the enemy with least hull left. Unless the setting says "
    "not, players' ships use the skilled rule, which lends defence, shares out its fire and leaves a hopeless fight.",
    "battle-end: a side may leave after any volley. After 50 the attacker must.",
    "boarding: the target needs 10 damage already (a freighter 5), and the boarder counts 10 more for that volley. "
    "It must beat the crew's d6 x parties, or lose its own. A prize takes no further part in the fight.",
]
