"""A referee, Red and Blue, who take turns at one screen. Each opens their own link, and from there only taps."""

from ftbridge import Campaign
from ftbridge.links import Links
from tests.web.audit import audit
from tests.web.tapping import marking, ordering, running, starting

REFEREE = "Referee"


class Club:
    def __init__(self, page, site, folder):
        self.page, self.site, self.folder = page, site, folder
        self.links = {REFEREE: site.url(Links(folder).referee())}
        self.seated, self.audited = None, set()

    @property
    def campaign(self):
        """To check what the taps did."""
        return Campaign.open(self.folder)

    def place_of(self, empire, name):
        (place,) = {card.place for card in self.campaign.cards(empire) if card.name == name}
        return place

    def ships(self, empire):
        return {unit.name: unit for each in self.campaign.fleet(empire).roster.formations for unit in each.units}

    def hull_lost(self, empire, ship):
        return next(track.lost for track in self.ships(empire)[ship].tracks if track.kind == "hull")

    def news(self, kind, **about):
        return [each for each in self.campaign.events() if each.kind == kind and about.items() <= each.about.items()]

    def look(self, kind):
        """Audits the first page of each kind."""
        if kind not in self.audited:
            self.audited.add(kind)
            self.page.wait_for_load_state()
            audit(self.page)

    def sit(self, who, tab=None):
        if self.seated != who:
            self.page.goto(self.links[who])
            self.seated = who
            if tab == "Home":  # where a player's link opens
                return self.page
        if tab:
            running.go_to(self.page, tab)
        return self.page

    def follow(self, link):
        with self.page.expect_navigation():
            ordering.tap(self.page, link)

    def start(self, title):
        page = self.sit(REFEREE)
        self.look("games")
        starting.choose(page, title)
        self.look("naming players")
        starting.name_players(page, ["Red", "Blue"], seed="tapped")
        if page.url.endswith("/fleets"):
            self.look("mustering")
            self.follow(page.get_by_role("link", name="Next: the map"))
        self.look("the map drawn")
        self.begin()
        assert self.campaign.title == title

    def begin(self):
        starting.begin(self.page)
        self.links |= {name: starting.link_of(self.page, self.site, name) for name in ("Red", "Blue")}

    def open_on_the_map(self, empire, thing):
        """Forces that lie together share one symbol, and each one's card leads to the others."""
        page = self.sit(empire, "Home")
        drawn = page.locator(f'#map [data-thing="{thing}"]').count()
        with page.expect_navigation():
            ordering.tap_on_map(page, thing if drawn else self.place_of(empire, thing))
        ordering.settled(page)
        if not drawn and page.locator("#card").get_attribute("data-name") != thing:
            ordering.follow(page, page.locator("#card .neighbours").get_by_role("link", name=thing))
        assert page.locator("#card").get_attribute("data-name") == thing
        self.look(f"card for {self.campaign.ask(empire).name}")

    def move(self, empire, force, to, action=None):
        """Both are tapped on the map. With no `action`, it is the one that the card opens ready for."""
        self.open_on_the_map(empire, force)
        if action:
            ordering.choose(self.page, action)
        ordering.tap_place(self.page, to)

    def give(self, empire, card, action, **picks):
        page, ask = self.sit(empire), self.campaign.ask(empire).name
        if card:
            ordering.open_card(page, card)
            self.look(f"card for {ask}")
        ordering.choose(page, action)
        self.look(f"action for {ask}")
        ordering.fill_in(page, page.locator("#card form.action"), **picks)

    def build(self, empire, design, **picks):
        page = self.sit(empire, "Shipyard")
        self.look("player's Shipyard")
        ordering.fill_in(page, page.locator(f'form[data-title$=": Build {design}"]'), **picks)

    def draft(self, empire):
        ordering.draft(self.sit(empire, "Orders"))
        self.look("drafted orders")

    def send(self):
        ordering.send(self.page)

    def run(self, caretaker=False):
        running.run_turn(self.sit(REFEREE), caretaker=caretaker)
        self.look("battles raised" if self.campaign.pending else "turn run")

    def open_result(self, empire, words):
        page = self.sit(empire, "Battles")
        self.look("battle to fight")
        self.follow(page.get_by_role("link", name=words))

    def win(self, hurt, sunk):
        """Red holds the field, with two hull boxes lost on `hurt`, and sinks Blue's `sunk`. Blue confirms it."""
        page, (battle,) = self.page, self.campaign.pending
        self.open_result("Red", "Enter the result")
        marking.mark_ship(page, f"Blue/{sunk}", destroyed=True)
        marking.mark_ship(page, f"Red/{hurt}", hull=2)
        self.look("result sheet")
        marking.held_by(page, "Red")
        marking.press(page, "Check the result")
        self.look("result summary")
        marking.press(page, "Save the result")
        self.look("result sent")
        assert self.campaign.pending == [battle]
        assert sunk in self.ships("Blue")

        self.open_result("Blue", "See the result")
        self.look("result to confirm")
        marking.confirm(page)
        self.look("result confirmed")
        settled = self.campaign.settled(battle)
        assert (settled.outcome.held_by, settled.by_dice) == ("Red", False)
        assert sunk not in self.ships("Blue")
        assert self.hull_lost("Red", hurt) == 2
        return settled.battle

    def look_round(self):
        """At every tab that Red and the referee have, with a battle in the books."""
        for who, kind in (("Red", "player's"), (REFEREE, "referee's")):
            tabs = self.sit(who).locator("header.site nav a").all_text_contents()
            assert "Gazette" in map(str.strip, tabs)
            for tab in map(str.strip, tabs):
                if f"{kind} {tab}" not in self.audited:
                    self.sit(who, tab)
                    self.look(f"{kind} {tab}")
        assert self.campaign.verify() == []
