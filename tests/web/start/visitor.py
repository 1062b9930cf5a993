"""A referee who starts a campaign with no browser."""

import html
import io
import re

from ftbridge.links import Links
from ftbridge.start import draft
from ftbridge.web.app import create_app
from tests.web.visiting import Visit


def upload(name, data):
    return io.BytesIO(data.encode() if isinstance(data, str) else data), name


class Starter:
    def __init__(self, folder):
        self.folder, self.link = folder, Links(folder).referee()
        self.app = create_app(folder)

    def get(self, step=""):
        return Visit(self.folder, self.link, self.app).get(f"referee/start/{step}".rstrip("/"))

    def post(self, step="", **fields):
        return Visit(self.folder, self.link, self.app).post(f"referee/start/{step}".rstrip("/"), **fields)

    def name(self, *names, rules="fleet-thrust", **fields):
        """The seats are s0, s1 and so on."""
        self.post(rules=rules)
        seats = {f"name-s{index}": name for index, name in enumerate(names)}
        return self.post("players", seat=[key.removeprefix("name-") for key in seats], **seats, **fields)

    def player(self, seat):
        return Visit(self.folder, Links(self.folder).muster(seat), self.app)

    def shown(self):
        """What the map page would send with Begin."""
        page = self.get("map").text
        boxes = dict(re.findall(r'name="(place-\d+|begin)" value="([^"]*)"', page))
        drawn = re.findall(r'name="drawn" value="([^"]*)"', page)
        return {key: html.unescape(each) for key, each in boxes.items()} | {"drawn": list(map(html.unescape, drawn))}

    def rename(self, *names, **fields):
        sent = {key: each for key, each in self.shown().items() if key != "begin"}
        return self.post("map", **sent | {f"place-{index}": name for index, name in enumerate(names)} | fields)

    def begin(self):
        return self.post("map", **self.shown())

    def start_over(self):
        return self.post("over", shown=re.search(r'name="shown" value="([^"]*)"', self.get("over").text)[1])

    @property
    def draft(self):
        return draft.load(self.folder)
