"""How this rule set reads its text, where players might read it otherwise."""

RULINGS = {
    "The war": [
        "The last imperial capital wins. Allies who hold the last ones win together.",
        "Empires fight unless both have offered a peace or an alliance.",
        "Money goes into the stockpiles only in weeks 1, 5, 9 and so on, and never comes back.",
    ],
    "Movement": [
        "Distances are straight lines, rounded up to light years. A trip may take weeks, but must fit the range left.",
        "A week at rest at a friendly base or colony, without a battle, restores range.",
        "A gate passes its capacity in endurance each week, and the lower of the two ends counts.",
        "Under half endurance, devices fail, and movement and range fall in proportion.",
    ],
    "Battle": [
        "Damage is half of: attack dice + 2 x (best attack - the enemy's mean defence) - defence dice.",
        "Every ship is brought to half endurance before any is destroyed. An evader wins ties.",
        "Bases fight in their owner's strongest battlegroup, so a fleet can guard its capital.",
        "On the ground a tie is no win, and a failed landing re-embarks.",
    ],
    "Fog": [
        "Sensors show the number and size of ships that enter or leave a system in range.",
        "Being there shows classes and troops. Designs need a battle, a ship's sensors or spies.",
    ],
}
