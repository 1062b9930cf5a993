"""A visitor with one link and no browser."""

import html
import re

from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.web.app import create_app
from ftbridge.web.guards import token_for


def battle_link(folder, battle_id):
    campaign = Campaign.open(folder)
    return Links(folder).battle(campaign.battle(battle_id), campaign.step)


class Visit:
    def __init__(self, folder, link=None, app=None):
        self.link = link or Links(folder).referee()
        self.app = app or create_app(folder)

    def get(self, path="referee", **how):
        return self.app.test_client().get(f"/{self.link}/{path}", **how)

    def post(self, path, headers=None, **fields):
        data = {"form_token": token_for(self.link), **fields}
        return self.app.test_client().post(f"/{self.link}/{path}", data=data, headers=headers)

    def step(self):
        """The one that the referee's page shows."""
        return re.search(r'name="step" value="(\d+)"', self.get().text)[1]

    def act(self, action, **fields):
        return self.post(f"referee/{action}", step=self.step(), **fields)


def words(response):
    return html.unescape(response.text)
