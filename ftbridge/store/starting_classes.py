"""The upgrade that frees a format 1 campaign's starting classes of the design fee."""

from typing import Any


def free_starting_classes(game: dict[str, Any], rules: str) -> None:
    """The setup is not to hand, so a class counts if a starting ship has it, or the setup marked it `book = false`.

    A design that was only listed among a player's miniatures had no ship, and still pays.
    """
    if rules != "fleet-thrust":
        return
    state = game["state"]
    ships = [ship for squadron in state["squadrons"].values() for ship in squadron["ships"]]
    ships += [each["ship"] for colony in state["colonies"].values() for each in colony["works"]["stored"]]
    for name, empire in state["empires"].items():
        afloat = {ship["design"] for ship in ships if ship["id"].startswith(f"{name}/") and not ship["launched"]}
        marked = {design for design, typed in state["blueprints"].items() if typed.get("book") is False}
        starting = afloat | (marked - empire["models"].keys())
        free = [design for design in empire["intelligence"]["secrets"] if design in starting]
        empire["classes"] = list(dict.fromkeys([*free, *empire["classes"]]))
