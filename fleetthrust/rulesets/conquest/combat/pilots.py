"""The optional rule for fighter quality: pilots lost and recovered, turkeys, regulars and aces."""

from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.conquest.state import Wing
from fleetthrust.rulesets.conquest.tables import WarTable

KILLED_UP_TO, BOTH_RECOVERED = 3, 6


def after_battle(
    wing: Wing, size: int, taken_out: int, hits: int, table: WarTable, dice: Dice, purpose: str
) -> tuple[int, list[str]]:
    """The fighters recovered, and what happened. Losses are settled before promotions."""
    faces, log = dice.rolls(f"{purpose}/pilots", taken_out), []
    killed, recovered = sum(face <= KILLED_UP_TO for face in faces), faces.count(BOTH_RECOVERED)
    wing.pilots = max(0, wing.pilots - killed)
    if faces:
        rolled = listed(map(str, faces))
        log.append(f"It rolls {rolled}: {counted(killed, 'pilot')} killed, {counted(recovered, 'fighter')} recovered.")
    if wing.quality == "ace" and taken_out == size and faces[0] <= KILLED_UP_TO:
        wing.quality = "regular"
        log.append("The first die was the ace's, so the group is regular again.")
    if wing.pilots < size:
        batch = size - wing.pilots
        stood, words = reinforce(wing, batch, dice, f"{purpose}/replacements")
        log.append(words)
        if not stood:
            return recovered, log
    if wing.quality == "turkey":
        wing.hits += hits
        if wing.hits >= table.hits_for_regular:
            log.append(f"With {wing.hits} hits scored, it is now regular.")
            wing.quality, wing.hits = "regular", 0
    elif wing.quality == "regular" and hits >= table.hits_for_ace:
        wing.quality = "ace"
        log.append(f"With {hits} hits in one game, it now has an ace.")
    return recovered, log


def reinforce(wing: Wing, batch: int, dice: Dice, purpose: str) -> tuple[bool, str]:
    """Whether the group keeps its quality, and the words for it."""
    face = dice.roll(purpose)
    wing.pilots += batch
    if face < batch:
        wing.quality, wing.hits = "turkey", 0
    verdict = "it starts again as a turkey" if face < batch else "it keeps its quality"
    return face >= batch, f"It takes {counted(batch, 'replacement pilot')} and rolls {face}: {verdict}."


def wing_words(wing: Wing) -> str:
    hits = f", {counted(wing.hits, 'hit')} so far" if wing.hits else ""
    return f"{wing.quality}, {wing.pilots} pilots{hits}"
