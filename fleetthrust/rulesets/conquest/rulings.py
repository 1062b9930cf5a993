"""How the rules of war are read, where players might read them otherwise."""

RULINGS = [
    "movement: secret and simultaneous, and only end hexes meet. Transports move as warships.",
    "sighting: fleets and worlds see enemy fleets 2 hexes off. In one hex they count escorts, cruisers and capitals.",
    "order-pairs: no order means loiter, and no attack means no battle. Three or more sides fight in pairs, by lot.",
    "pursuit: one die a fleet, plus each ship's declared thrust. Ties escape. It is settled before other battles.",
    "retreat-hex: one hex towards the nearest own world, avoiding enemy fleets. With none, no landing or building.",
    "battle-result: dice fight in rounds until a side has lost half its value. They hit a yard only if it is alone.",
    "landing: no armed defender or working base may remain. Rival landings wait. Marines die with their ship.",
    "invasion-odds: marine mass against production, rounded down to a column. Below 1:2 is refused.",
    "captured-world: no building that turn or the next, and no income the next. A surviving yard changes hands.",
    "territory-fall: a rival with 12 of its 16 worlds, homeworld included, takes it. The founder's rest turn neutral.",
    "victory: the last territory standing or, if the campaign is ended early, the highest production.",
    "fighter-quality: a group below 6 pilots is made up to 6 at once, as one batch. Losses come before promotions.",
]
