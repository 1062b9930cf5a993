"""How Simple Combat is read, where players might read it otherwise."""

COMBAT_RULINGS = [
    "names: the powers, ships and places have names of our own. The fiction and the writing prompts are left out.",
    "class-chart: the revised chart, unless the setting says the first. Classes that share a roll are equally likely.",
    "hull: 15 for every class and 25 for an elite captain, unless a ship has its own. Damage never lowers a roll.",
    "roll-order: the loser of the toss rolls one ship, then the sides alternate, with spare ships last. "
    "The lead swaps each volley. Allocations are open and final.",
    "pooling: points split freely among enemies and friends. A ship takes all the attack on it less all its defence.",
    "auto-allocation: the text has no method, so one rule plays both sides. By the skilled rule the largest ships roll "
    "last, save the friends that can be saved, give each enemy just enough to destroy it, and board a weaker crew when "
    "that is safe. By the plain rule, which the setting can choose, a ship meets the attack already aimed at it, or "
    "keeps half its points if that is more and an enemy has yet to roll. The rest attacks the enemy with least hull.",
    "battle-end: the text has no retreat. A side may leave after any volley, and after 50 the attacker must. The "
    "skilled rule leaves an enemy over 1.5 times as strong. A side that does not hold the field at the table has left.",
    "boarding: the target needs 10 damage already (a freighter 5), and the boarder counts 10 more for that volley. "
    "It must beat the crew's d6 x parties, or lose its own until it reaches a yard. A prize takes no further part in "
    "the fight. Hit-and-run raids are the referee's entries.",
]
