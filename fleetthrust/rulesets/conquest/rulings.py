"""Where the rules fill a gap in their text or depart from it. Those that a group may change are settings."""

RULINGS = {
    "Rulings: the start": [
        "territory-shape: a hexagon of 37 hexes with the homeworld in the middle, and at most one world to a hex.",
        "territory-layout: two or three territories all touch. Four to eight ring a neutral one.",
        "neutral-worlds: one mass of marines claims one without a roll, and it pays from the next turn.",
        "designs: the bundled ships are this program's own. Those marked as book designs stand in for the Fleet "
        "Book's.",
        "base-systems: a base that is priced from its systems pays for thrust 1 as its 5%. The Weapon Platform stays "
        "at 214.",
        "joining: a newcomer gets a whole territory and the median empire's strength. A disbanded empire's worlds "
        "turn neutral.",
    ],
    "Rulings: the budget": [
        "income-timing: income opens every turn, the first included. A new unit pays upkeep from the turn after it "
        "is finished.",
        "upkeep: ships and bases pay on their list price, however damaged. Fighters, marines and stores pay nothing.",
        "unpaid-upkeep: the cheapest ships are scrapped first, then bases, then yards. Scrap returns a quarter of "
        "list price, rounded down, at a world of your own, and nothing elsewhere.",
        "spending-cap: a world's production less its yard's upkeep. Savings do not lift it. Marines, fighters and "
        "ammunition are outside it.",
        "instalments: any size, with pauses, and never refunded. A new carrier's hangars are empty.",
        "new-design: no second hull of it can start until the first is paid off. Upkeep and scrap use its list price.",
        "new-yards: 1 point a mass, and it works from next turn. A damaged yard must be mended before it can grow.",
        "repair: each hit mended on a ship uses 1 mass of the yard. A hull box, armour box or failed system is one "
        "hit. A yard uses no mass to mend itself.",
        "resupply: at a world of your own or beside a freighter. A fighter costs a sixth of its group, rounded up, "
        "and fills 1 mass of a hold.",
        "variable-production: it is rolled before income, from turn 2, and production never falls below 0.",
    ],
    "Rulings: the war": [
        "movement: secret and simultaneous, and only end hexes meet. Transports move as warships. Bases and ships "
        "without working FTL stay put.",
        "sighting: fleets and worlds see enemy fleets 2 hexes off. In one hex they count escorts (mass to 44), "
        "cruisers (to 90) and capitals.",
        "order-pairs: no order means loiter, and no attack means no battle. A fleet with no working weapon cannot "
        "attack. Three or more sides fight in pairs, by lot.",
        "pursuit: one die a fleet, plus each ship's declared thrust. Ties escape. It is settled before other battles.",
        "retreat-hex: a fleet that retreats or is beaten goes one hex towards its nearest other world, avoiding "
        "enemy fleets. With no such hex it stays, and cannot land, be repaired or be resupplied.",
        "second-battle: bases that missed the first battle force a second on a fleet that ordered attack, and on no "
        "other.",
        "battle-result: dice fight in rounds until a side has lost half its value, and a tie goes to the side that "
        "was attacked. They hit a yard only if it is alone.",
        "yard-raids: an attacker with marines to land leaves an undefended yard alone.",
        "prizes: a ship captured at the table joins its captor, without its marines and stores.",
        "landing: no armed defender or working base may remain. Rival landings wait. Marines need troop space, die "
        "only with their ship, and never defend a world.",
        "invasion-odds: marine mass against production, rounded down to a column. Below 1:2 is refused.",
        "captured-world: no building that turn or the next, and no income the next. A surviving yard changes hands. "
        "Work in progress and stores are lost.",
        "territory-fall: a rival with 12 of its 16 worlds, homeworld included, takes it. The founder's rest turn "
        "neutral, and its fleets last while it can pay them.",
        "victory: the last territory standing or, if the campaign is ended early, the highest production.",
        "fighter-quality: a group below 6 pilots is made up to 6 at once, as one batch. Losses come before "
        "promotions. Dice battles score no hits.",
    ],
    "Rulings: missions": [
        "scenario: drawn among those that fit when the battle is raised, avoiding either side's last two. Dice win no "
        "missions. An overrun, and a raid on a yard that nobody defends, keep their plain set-up.",
        "pursuit-table: the runners' speed and the chasers' delay stand, and nobody comes in waves. The table slides "
        "along with the runners, and the chasers enter up to 24 faster than they.",
        "orbit-table: a battle in orbit always has the planet, the bases and the yard on the table from the start.",
        "rewards: salvage, intelligence, or keeping a course. None lands marines or stops a landing, and no pack says "
        "who carries any.",
        "salvage: a tenth of your production, or of the enemy's ships in the battle if that is less.",
        "intelligence: the enemy's treasury, and the scan, place and course of its strongest fleet elsewhere.",
        "through: a beaten fleet that is under way stays in the hex and keeps its course. Never at its own world.",
        "character: a world lies in clear space, rocks or dust, or by a flare star. Other hexes are clear. It changes "
        "only the table.",
    ],
}
