"""The beam die, by which squadrons, brigades and leaders are all scored."""

from fleetthrust.core.dice import Dice

MOST_SCREENS = 2
_HITS = ({4: 1, 5: 1, 6: 2}, {5: 1, 6: 2}, {5: 1, 6: 1})


def beam_hits(face: int, screens: int = 0) -> int:
    """A total over 6 scores as a 6. Past two steps of screen nothing gets through."""
    return _HITS[screens].get(min(face, 6), 0) if screens <= MOST_SCREENS else 0


def roll_leader(dice: Dice, purpose: str, rerolls: bool) -> int:
    """A rating of 0, 1 or 2. With `rerolls`, a 6 adds the score of another die and a 1 takes it away."""
    faces = [dice.roll(purpose)]
    if not rerolls or faces[0] not in (1, 6):
        return beam_hits(faces[0])
    while len(faces) == 1 or faces[-1] == 6:
        faces.append(dice.roll(f"{purpose}/reroll/{len(faces)}"))
    score = sum(map(beam_hits, faces))
    return -score if faces[0] == 1 else score
