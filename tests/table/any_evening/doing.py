"""The ways of doing things that the rules of the state machine share, each with its checks."""

import re
from collections import Counter

from hypothesis.stateful import RuleBasedStateMachine

from stolek.table.frames.offers import WORDINGS
from tests import pages
from tests.hosts.simulated import SimulatedHost
from tests.table.any_evening.crowd import Browser, HastyWorkers, Records
from tests.table.any_evening.promises import ANSWERED_BY, SHOWN_BY, Ledger, offered

#: What a form may rightly be refused for, since its fields are filled in at random.
FAIR_REFUSALS = (
    "Two players are called|screen of their own|already here|just taken that face|same game|already called"
)
#: Long enough for the store and the links, and too short for a bot.
SETTLING_SECONDS = 0.02
ANSWERS = [action for action, wording in WORDINGS.items() if wording.place == "question"]
REVERSALS = ("resume", "unhurried", "no-last-round", "hints-on", "from-bot", "unlock")

#: How often each thing was done or checked, in all the evenings of a run.
DONE = Counter()


class Doing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.host = SimulatedHost(workers=HastyWorkers())
        self.browsers = [Browser(self.host, name) for name in ("tablet", "phone", "laptop", "TV")]
        self.ledger = Ledger(Records(self.host))
        self.passes = []
        self.requests = 0

    def teardown(self):
        DONE.update(self.ledger.checked)
        self.host.__exit__(True)

    @property
    def records(self):
        return self.ledger.records

    def settle(self, doer=None, seconds=0, **allowed):
        """Lets everything arrive, checks every promise, and gives the messages that the doer got."""
        self.host.wait(seconds)
        heard, arrived = [], True
        while arrived:
            self.host.wait(SETTLING_SECONDS)
            arrived = [(browser, *each) for browser in self.browsers for each in browser.read()]
            heard += arrived
        now = Records(self.host)
        for browser, _table, message in heard:
            assert browser is doer or message["type"] not in ("invited", "hinted")
            assert message.get("id", browser.name).startswith(browser.name)
        # A long wait brings many frames, of which each screen's last few are looked into.
        for browser in self.browsers:
            for table, frame in [
                each for who, *each in heard if who is browser and each[1]["type"] == "frame"
            ][-2:]:
                self.ledger.check_secrets(now, browser, table, frame)
        self.ledger.check(now, doer, **allowed)
        for browser in self.screens():
            self.ledger.check_screen(browser)
        self.host.check_log()
        return [message for browser, _table, message in heard if browser is doer]

    def screens(self, wanted=lambda frame: True):
        return [browser for browser in self.browsers if browser.frame and wanted(browser.frame)]

    def evening_of(self, browser):
        return self.records.tables[browser.table].evening

    def ask(self, browser, request, **allowed):
        """What is offered is not refused, unless the game has moved on by itself in that instant."""
        before, self.requests = browser.frame, self.requests + 1
        browser.send(
            **{"id": f"{browser.name}-{self.requests}", "phase": before["phase"], "seat": None} | request
        )
        heard = self.settle(browser, **allowed)
        refusals = [message["reason"] for message in heard if message["type"] == "refused"]
        is_overtaken = bool(refusals) and browser.frame["step"] != before["step"]
        assert is_overtaken or refusals in (
            [],
            ["Not so fast! Wait a second."],
            ["You have already answered."],
        )
        return None if refusals else heard

    def send_form(self, browser, address, form, **allowed):
        answer = browser.http.post(address, data=form)
        if answer.status_code == 303:
            browser.open(answer.headers["location"])
        else:
            assert re.search(FAIR_REFUSALS, pages.problem_in(answer)), pages.problem_in(answer)
        self.settle(browser, **allowed)
        return answer.status_code == 303

    def play(self, table=None):
        def can_play(frame):
            return not frame.get("halted") and (
                frame["scene"].get("gestures") or "curtain" in frame or "keypad" in frame
            )

        if not (able := [each for each in self.screens(can_play) if table in (None, each.table)]):
            return
        frame = (browser := self.rng.choice(able)).frame
        if curtain := frame.get("curtain"):
            is_alone = sum("mine" in line for line in frame["seats"]) == 1
            self.ask(browser, {"type": "lift", "seat": curtain["seat"]})
            assert (
                browser.frame["scene"].get("gestures") or browser.frame["step"] != frame["step"] or is_alone
            )
            if self.rng.random() < 0.3:
                self.take_offer(["cover"])
        elif keypad := frame.get("keypad"):
            self.ask(browser, {"type": "faces", "faces": self.rng.choices(range(1, 7), k=keypad["dice"])})
        else:
            gesture = self.rng.choice(frame["scene"]["gestures"])
            # A race's tap is answered only when no faster one can be on its way.
            request = {"type": "move", "seat": gesture["seat"], "moves": gesture["moves"]}
            self.ask(browser, request, seconds=2.1 if frame.get("race") else 0)
        DONE["play"] += 1

    def take_offer(self, kinds):
        """Each kind on offer is as likely as another, and an answer or a reversal is likelier."""
        offers = [(each, offer) for each in self.screens() for offer in each.frame.get("offers", ())]
        present = sorted({offer["action"] for _browser, offer in offers}.intersection(kinds))
        if present:
            weights = [4 if kind in (*ANSWERS, *REVERSALS) else 1 for kind in present]
            (kind,) = self.rng.choices(present, weights)
            self.act(*self.rng.choice([(each, offer) for each, offer in offers if offer["action"] == kind]))

    def act(self, browser, offer):
        name, before, records, evening = (
            offer["action"],
            browser.frame,
            self.records,
            self.evening_of(browser),
        )
        request = {"type": "act", "action": name, "seat": offer["seat"], "person": offer.get("person")}
        withdraws = browser.table if name in ("undo", "agree") else None
        heard = self.ask(
            browser, request, may_sit=name in ("here", "claim", "fill-here"), withdraws=withdraws
        )
        if heard is None:
            return
        if name in ANSWERED_BY:
            (answer,) = (message for message in heard if message["type"] == ANSWERED_BY[name])
            self.passes += [(answer["code"], evening)] if "code" in answer else []
        else:
            shown = (message for message in heard if message["type"] == "frame")
            assert any(SHOWN_BY[name](before, frame, offer) for frame in shown), (
                f"{name} has not done what it says."
            )
        if name == "remove":
            person = offer.get("person") or records.tables[browser.table].people[offer["seat"]]
            theirs = {records.family_of[device] for device in self.ledger.have_acted.pop((evening, person))}
            self.check_shut_out(evening, theirs - self.records.playing(evening), records.codes[evening])
        elif name == "remove-spectators":
            self.check_shut_out(
                evening, records.let_in[evening] - records.playing(evening), records.codes[evening]
            )
        DONE[name] += 1

    def check_shut_out(self, evening, families, old_code):
        for browser in (each for each in self.browsers if self.records.family(each) in families):
            assert not browser.frame or self.evening_of(browser) != evening, (
                f"{browser} still sees the evening."
            )
            for table in (
                table for table, stored in self.records.tables.items() if stored.evening == evening
            ):
                for address in (f"/t/{table}", f"/g/goose?after={table}", f"/j/{old_code}"):
                    assert browser.http.get(address).status_code == 404, f"{browser} still opens {address}."
            DONE["shut out"] += 1

    def finish(self):
        """By resigning, so that many evenings reach their second and third game."""
        for _attempt in range(6):
            if self.screens(lambda frame: frame.get("can_go_on")):
                break
            kinds = {action for each in self.screens() for action, _seat in offered(each.frame)}
            self.take_offer(
                ["resign"] if "resign" in kinds else ["fill-bot", "fill-here", "from-bot", "here"]
            )
