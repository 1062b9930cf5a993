"""Real packs from real campaigns, printed to PDF, and their force pages as the printer gives them."""

import hashlib
import random
import tempfile
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import tomli_w

from ftbridge import Campaign, Source
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.page_marks import marks_of
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import browser, browsers, pango, weasy
from tests.benchmarks.packs import DESIGNS
from tests.playing import play_to_a_battle, sample_of
from tests.support import ROOT, table

PER_MM = 10  # pixels, of a sheet as it lies on the table
# By name: what is fought, the paper, whether a browser prints it, and its share of the photographs.
PACKS = {
    "starter": ("starter", Paper.A4, False, 3),
    "capital": ("capital", Paper.LETTER, True, 3),
    "club": ("club", Paper.A4, True, 3),
    "war": ("fleet-thrust", Paper.LETTER, False, 2),
    "conquest": ("conquest", Paper.A4, False, 2),
    "plain": ("fifty-points", Paper.A4, True, 1),
    "plain-letter": ("lightyear", Paper.LETTER, False, 1),
    "ground": ("ground", Paper.A4, False, 1),
    "ground-letter": ("ground", Paper.LETTER, True, 1),
}


@dataclass(frozen=True)
class PrintedPack:
    campaign: Campaign
    battle: str
    plans: list
    pdf: Path

    def page(self, plan):
        """Grey, at `PER_MM`."""
        kept = self.pdf.with_suffix(f".{self.plans.index(plan)}.npy")
        if not kept.exists():
            with pypdfium2.PdfDocument(self.pdf) as pages:
                page = min(pages, key=lambda each: _lightness_of_marks(each, plan))
                assert _lightness_of_marks(page, plan) < 40, f"no page of the pack has the marks of {plan.code}"
                _keep(kept, lambda file: np.save(file, _rastered(page, PER_MM)))
        return np.load(kept)


@cache
def printed_pack(name, series, folder):
    """Each `series` has campaigns of its own. They and their PDFs are kept in `folder`, which processes may share."""
    what, paper, by_browser, _ = PACKS[name]
    home = folder / f"{series}-{name}"
    if not home.exists():
        folder.mkdir(parents=True, exist_ok=True)
        made = Path(tempfile.mkdtemp(dir=folder))
        (_staged if what in _FORCES else _played)(what, made, f"{series} {name}")
        with suppress(OSError):  # another process got there first
            made.rename(home)
    campaign = Campaign.open(home)
    battle = max(campaign.battles(), key=lambda each: len(list(each.on_table))).id
    pack = campaign.pack(battle)
    html = pack_html(pack, paper)
    pdf = folder / f"{name}-{hashlib.sha256(html.encode()).hexdigest()[:12]}.pdf"
    if not pdf.exists():
        found = next(iter(browsers.installed()), None) if by_browser or not pango.loaded() else None
        _keep(pdf, lambda file: file.write(browser.printed(html, found) if found else weasy.printed(html)))
    return PrintedPack(campaign, battle, [plan for plan in page_plans(pack, paper) if plan.boxes], pdf)


def _keep(path, write):
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        write(file)
    Path(file.name).replace(path)


def _rastered(page, per_mm):
    return np.array(page.render(scale=per_mm * 25.4 / 72, grayscale=True).to_pil().convert("L"))


def _lightness_of_marks(page, plan):
    picture = _rastered(page, 3)
    spots = [
        (mark.x + mark.width * along, mark.centre[1])
        for mark in marks_of(plan.code, plan.code.paper)
        for along in (0.2, 0.8)
    ]
    return np.mean([picture[int(y * 3), int(x * 3)] for x, y in spots])


def _played(rules, folder, seed):
    """The first battle of some size after the caretakers' opening weeks."""
    campaign = sample_of(rules, folder, seed)
    campaign.autoplay(7)
    while play_to_a_battle(campaign):
        if any(each.kind == "naval" and len(list(each.on_table)) >= 6 for each in campaign.battles()):
            return
        campaign.resolve(all=True)
    raise AssertionError(f"the war of {seed} has no battle to print")


def _club_designs():
    files = (ROOT / "samples" / "fleets" / f"{name}.toml" for name in ("anvils", "hawks"))
    designs = [each for file in files for each in tomllib.loads(file.read_text("utf-8"))["designs"]]
    return [{key: value for key, value in each.items() if key != "count"} for each in designs]


_FORCES = {
    "starter": lambda: [each for each in table("fleet-thrust")["start"]["designs"] if each.get("thrust")],
    "capital": lambda: DESIGNS,
    "club": _club_designs,
    "ground": lambda: DESIGNS,
}


def _staged(what, folder, seed):
    """Two fleets that have been in action before, or two armies."""
    dice, designs = random.Random(seed), _FORCES[what]()
    homes = {"Red": "0303", "Blue": "0311"}
    setup = {
        "name": f"The {what} war",
        "seed": seed,
        "settings": {"politics": False, "naval-table-limit": 0},
        "empires": [{"name": empire, "treasury": 100_000} for empire in homes],
        "systems": [{"name": f"{empire} Star", "hex": hex} for empire, hex in homes.items()],
        "colonies": [{"name": f"{each} Home", "at": f"{each} Star", "owner": each, "size": 6} for each in homes],
        "designs": designs,
    }
    fleets = {}
    if what == "ground":
        setup["brigades"] = [
            {"name": f"{empire} {kind.title()}s", "owner": empire, "type": kind, "at": "Blue Home/1"}
            for empire in homes
            for kind in dice.sample(["militia", "regular", "elite"], 2)
        ]
    else:
        for empire in homes:
            fleet = dice.sample(designs * 4, 15)
            fleets[empire] = [(f"{empire} {each['name']} {number}", each) for number, each in enumerate(fleet, 1)]
        setup["squadrons"] = [
            {"name": f"{empire} Group {number}", "owner": empire, "at": "Blue Star.N"}
            | {"ships": [{"design": design["name"], "name": name}]}
            for empire, ships in fleets.items()
            for number, (name, design) in enumerate(ships, 1)
        ]
    campaign = Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(setup)))
    for name, design in (each for ships in fleets.values() for each in dice.sample(ships, 5)):
        damage = {"hull_lost": dice.randint(1, design["hull"] // 2), "armour_lost": design.get("armour", 0) // 2}
        systems = list(campaign.designs()[design["name"]].breakable)
        out = dice.sample([each for each in systems if each[0] != "D"], dice.randint(0, 1))
        campaign.adjust("ship", {"name": name, "systems_out": out, **damage}, "An earlier battle")
    campaign.turn()
