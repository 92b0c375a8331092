"""Four devices do whatever they are offered, in any order, with restarts and lost links.

`STOLEK_EVENINGS=2000 pytest tests/table/test_any_evening.py -s` looks further, and prints what was done.
"""

import os
import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.table.frames.offers import WORDINGS
from tests import pages
from tests.hosts.simulated import SimulatedHost
from tests.table.crowd import Browser, HastyWorkers, Records
from tests.table.promises import ANSWERED_BY, SHOWN_BY, Ledger, is_rewound, offered

#: For two with draws and a clock; with head starts and real dice; with races; with hands; with a screen each.
GAMES = ("czech-draughts", "goose", "trezors", "owls", "kent")
NAMES = ("", "Ája", "Bára", "Děda", "Máma", "Teta")
#: What a form may rightly be refused for, since its fields are filled in at random.
FAIR_REFUSALS = (
    "Two players are called|screen of their own|already here|just taken that face|same game|already called"
)
#: Long enough for the store and the links, and too short for a bot.
SETTLING_SECONDS = 0.02
UNBLOCKING = ("resume", "fill-bot", "disagree", "withdraw", "to-bot")

DONE = Counter()
#: Hypothesis favours small and repeated numbers, so each rule draws the seed of its choices instead.
chosen = st.randoms(use_true_random=True)


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.host = SimulatedHost(workers=HastyWorkers())
        self.browsers = [Browser(self.host, name) for name in ("tablet", "phone", "other phone", "TV")]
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
            assert browser is doer or message["type"] not in ("invited", "hinted", "done")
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
        browser.send(**{"id": str(self.requests), "phase": before["phase"], "seat": None} | request)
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

    # Laying tables

    def lobby_form(self, browser, address, rng):
        form, about = pages.form_at(browser, address), rules_of(re.match(r"/g/([\w-]+)", address)[1]).about
        faces = [form[f"face-{row}"] for row in range(about.max_players)]
        for row, face in enumerate(rng.sample(faces, len(faces)) if rng.random() < 0.3 else faces):
            form[f"face-{row}"] = face
            if rng.random() < (0.2 if "after" in address else 0.8):
                sitters = [
                    "here",
                    "phone",
                    "phone",
                    "easy",
                    *["nobody"] * 3 * (row >= max(2, about.min_players)),
                ]
                form[f"sitter-{row}"] = rng.choice(sitters)
            for field, value in (("name", rng.choice(NAMES)), ("child", "on"), ("renamed", "on")):
                form |= {f"{field}-{row}": value} if rng.random() < 0.15 else {}
        return form | rng.choice([{}, {}, {"real-dice": "on"}, {"clock": "1+0"}, {"lots": "on"}])

    @initialize(rng=chosen)
    def gather(self, rng):
        while not self.screens():
            self.lay(rng, self.browsers[0])
        for browser in self.browsers[1:]:
            self.join(rng, browser)

    def lay(self, rng, browser):
        address = f"/g/{rng.choice(GAMES)}"
        DONE["lay"] += self.send_form(browser, address, self.lobby_form(browser, address, rng), may_sit=True)

    @rule(rng=chosen)
    def go_on(self, rng):
        """One, or two at once, play again or choose another game, at the latest table or an earlier one."""
        if not (able := self.screens(lambda frame: frame.get("can_go_on"))):
            return self.finish(rng)
        browser, evening = (first := rng.choice(able)), self.evening_of(first)
        known, code, members = set(self.records.tables), self.records.codes[evening], self.records.members
        following = [each for each in self.screens() if each.table == self.records.latest[evening]]
        rival = rng.choice([each for each in able if self.evening_of(each) == evening])
        rivals_lobby = pages.after(rival, rng.choice(GAMES))
        rivals_form = self.lobby_form(rival, rivals_lobby, rng)
        if rng.random() < 0.5:
            game = self.records.tables[browser.table].game
            self.ask(browser, {"type": "rematch"}, may_sit=True)
        else:
            address = pages.after(browser, game := rng.choice(GAMES))
            if not self.send_form(browser, address, self.lobby_form(browser, address, rng), may_sit=True):
                return None
        (new,) = set(self.records.tables) - known
        assert (self.records.tables[new].game, self.records.latest[evening]) == (game, new)
        assert {each.table for each in (browser, *following)} == {new}, "Somebody is left behind."
        assert code in (self.records.codes[evening], None)
        assert members <= self.records.members, "Somebody has dropped out of the evening."
        if not self.records.tables[new].finished:
            late = rival.http.post(rivals_lobby, data=rivals_form)
            is_still_playing = self.records.family(rival) in self.records.playing(evening)
            assert late.headers.get("location") == (f"/t/{new}#chosen" if is_still_playing else None)
        DONE["go on"] += 1
        return None

    # Coming and going

    @rule(rng=chosen)
    def join_by_code(self, rng):
        self.join(rng, rng.choice(self.browsers))

    def join(self, rng, browser):
        if not self.screens():
            return self.lay(rng, browser)
        evening = self.evening_of(teller := rng.choice(self.screens()))
        page = browser.http.get(address := f"/j/{teller.code}")
        is_known = self.records.family(browser) in self.records.let_in[evening]
        assert (page.status_code == 409) == (evening in self.records.locked and not is_known)
        if page.status_code != 200:
            return None
        forms = [{"who": person} for person in pages.who_may_sit(page.text).values()] * 2
        if 'name="sit"' in page.text:
            faces = re.findall(r'name="face" value="(\w+)"', page.text)
            forms += [{"sit": "", "name": rng.choice(NAMES), "face": rng.choice(faces)}] * 3
        form, before = rng.choice([*forms, {"watch": ""}]), self.records
        if self.send_form(browser, address, form, may_sit="watch" not in form, may_enter=True):
            assert browser.table == self.records.latest[evening]
            seats = self.records.seats_of(browser, browser.table)
            assert seats or "watch" in form
            if (
                evening in before.locked
                and before.family(browser) != before.hosts[evening]
                and "watch" not in form
            ):
                person = self.records.tables[browser.table].people[seats[0]]
                assert before.tables[browser.table].people[seats[0]] == person, "A spectator has sat down."
            DONE["watch" if "watch" in form else "sit"] += 1
        return None

    @rule(rng=chosen)
    def use_pass(self, rng):
        if not self.passes:
            return self.take_offer(rng, ("move", "share"))
        code, evening = self.passes.pop(rng.randrange(len(self.passes)))
        browser, valid = (
            rng.choice(self.browsers),
            self.host.rows(f"SELECT person FROM passes WHERE code = '{code}'"),
        )
        answer = browser.http.post(f"/j/{code}")
        if answer.status_code == 303:
            browser.open(answer.headers["location"])
        self.settle(browser, may_sit=True, may_enter=True)
        if answer.status_code == 303:
            assert browser.table == self.records.latest[evening]
            assert (evening, *valid[0], self.records.device(browser)) in self.records.acting
            assert browser.http.post(f"/j/{code}").status_code == 404
            DONE["use a pass"] += 1
        else:
            assert answer.status_code == 404 or "screen of their own" in answer.text
        return None

    @rule(rng=chosen)
    def open_a_game(self, rng):
        """From the family's lists, or by an address that it has no right to."""
        browser = rng.choice(self.browsers)
        listed = re.findall(
            r'href="/t/([\w-]+)["#]', browser.http.get("/").text + browser.http.get("/family").text
        )
        self.settle()
        tables, family = self.records.tables, self.records.family(browser)
        allowed = {table for table, stored in tables.items() if family in self.records.let_in[stored.evening]}
        assert set(listed) <= allowed
        if tables:
            table = rng.choice(list(tables))
            assert browser.http.get(f"/t/{table}").status_code == (200 if table in allowed else 404)
            browser.open(f"/t/{table}" if table in allowed or not browser.path else browser.path)
            self.settle()

    @rule(rng=chosen)
    def lose_or_mend_a_link(self, rng):
        browser = rng.choice(self.browsers)
        browser.hang_up() if browser.socket else browser.open(browser.path or "/")
        self.settle()

    @rule(rng=chosen)
    def restart(self, rng):
        """Perhaps in the middle of a request."""
        for browser in self.screens(lambda frame: frame["scene"].get("gestures"))[:1]:
            gesture = rng.choice(browser.frame["scene"]["gestures"])
            self.requests += 1
            browser.send(
                type="move",
                id=str(self.requests),
                phase=browser.frame["phase"],
                seat=gesture["seat"],
                moves=gesture["moves"],
            )
            self.host.wait(rng.uniform(0, 0.0003))
        self.host.restart()
        self.settle(next(iter(self.screens(lambda frame: frame["scene"].get("gestures"))), None))
        DONE["restart"] += 1

    @rule(rng=chosen)
    def delete_or_leave(self, rng):
        if not self.screens() or rng.random() < 0.5:
            return
        browser = rng.choice(self.screens())
        table, evening = browser.table, self.evening_of(browser)
        hosts = self.records.family(browser) == self.records.hosts[evening]
        assert self.send_form(browser, f"/t/{table}/delete", {}, withdraws=table if hosts else None)
        assert (table in self.records.tables) != hosts
        assert f'"/t/{table}' not in browser.http.get("/").text + browser.http.get("/family").text
        assert hosts or self.records.tables[table].finished or not self.records.seats_of(browser, table)
        DONE["delete" if hosts else "leave"] += 1

    # At the table

    @rule(seconds=st.sampled_from([1, 3, 8, 30]))
    def wait(self, seconds):
        self.settle(seconds=seconds)

    @rule(rng=chosen)
    def play_a_little(self, rng):
        for _move in range(3):
            self.play(rng)
            self.settle(seconds=rng.choice([0, 2]))

    def play(self, rng, table=None):
        def can_play(frame):
            is_halted = frame.get("paused") or "take back" in frame.get("question", "")
            return not is_halted and (
                frame["scene"].get("gestures") or "curtain" in frame or "keypad" in frame
            )

        if not (able := [each for each in self.screens(can_play) if table in (None, each.table)]):
            return
        frame = (browser := rng.choice(able)).frame
        if curtain := frame.get("curtain"):
            self.ask(browser, {"type": "lift", "seat": curtain["seat"]})
            assert browser.frame["scene"].get("gestures") or browser.frame["step"] != frame["step"]
        elif keypad := frame.get("keypad"):
            self.ask(browser, {"type": "faces", "faces": rng.choices(range(1, 7), k=keypad["dice"])})
        else:
            gesture = rng.choice(frame["scene"]["gestures"])
            # A race's tap is answered only when no faster one can be on its way.
            request = {"type": "move", "seat": gesture["seat"], "moves": gesture["moves"]}
            self.ask(browser, request, seconds=2.1 if frame.get("race") else 0)
        DONE["play"] += 1

    @rule(rng=chosen)
    def look_back_or_take_a_throw_back(self, rng):
        for browser in self.screens(lambda frame: frame.get("can_take_back"))[:1]:
            before = browser.frame
            if self.ask(browser, {"type": "takeback"}, withdraws=browser.table):
                assert is_rewound(before, browser.frame)
                DONE["take a throw back"] += 1
        for browser in self.screens(lambda frame: "history" in frame and frame["step"])[:1]:
            for step in (rng.randrange(browser.frame["step"]), 10**6):
                self.ask(browser, {"type": "look", "step": step})

    @rule(rng=chosen)
    def take_any_offer(self, rng):
        for _offer in range(3):
            self.take_offer(rng, WORDINGS)

    @rule(rng=chosen)
    def remove_somebody(self, rng):
        self.take_offer(rng, ("remove", "remove-spectators"))

    def take_offer(self, rng, kinds):
        """Each kind on offer is as likely as another, and one that answers a question is likelier."""
        offers = [(each, offer) for each in self.screens() for offer in each.frame.get("offers", ())]
        places = {offer["action"]: offer["place"] for _browser, offer in offers if offer["action"] in kinds}
        if places:
            weights = [1 if place in ("menu", "seat") else 4 for place in places.values()]
            (kind,) = rng.choices(list(places), weights)
            self.act(*rng.choice([(each, offer) for each, offer in offers if offer["action"] == kind]))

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

    @rule(rng=chosen)
    def get_going(self, rng):
        """Whatever has happened, any player who is there can bring about a next step, or a next game."""
        records = self.records
        able = [
            each for each in self.screens() if records.family(each) in records.playing(self.evening_of(each))
        ]
        if not able:
            return None
        browser = rng.choice(able)
        if browser.frame.get("over"):
            assert ("can_go_on" in browser.frame) != ("now_playing" in browser.frame)
            return None
        table, step = browser.table, browser.frame["step"]
        for _attempt in range(16):
            present = [each for each in self.screens() if each.table == table]
            offers = [(each, offer) for each in present for offer in each.frame.get("offers", ())]
            if helpful := [each for kind in UNBLOCKING for each in offers if self.unblocks(*each, kind)]:
                self.act(*helpful[0])
            else:
                self.play(rng, table)
                self.settle(seconds=3)
            if self.records.steps.get(table, 0) > step:
                DONE["get going"] += 1
                return None
        raise AssertionError(
            f"Nobody can get the game going: {browser.frame | {'scene': None, 'board': None}}"
        )

    @staticmethod
    def unblocks(browser, offer, kind):
        return offer["action"] == kind and (
            kind != "to-bot" or browser.frame["seats"][offer["seat"]].get("away")
        )

    def finish(self, rng):
        """By resigning, so that many evenings reach their second and third game."""
        for _attempt in range(6):
            if self.screens(lambda frame: frame.get("can_go_on")):
                break
            kinds = {action for each in self.screens() for action, _seat in offered(each.frame)}
            self.take_offer(
                rng, ["resign"] if "resign" in kinds else ["fill-bot", "fill-here", "from-bot", "here"]
            )

    # The family

    @rule(rng=chosen)
    def use_a_familys_link(self, rng):
        """Perhaps its own, after clearing its cookies."""
        browser, member = rng.choice(self.browsers), rng.choice(self.browsers)
        link, path = pages.family_link(member), member.path
        if browser is member:
            browser.clear_cookies()
        assert browser.http.post(link).status_code == 303
        browser.open(path or "/")
        self.settle(browser, may_enter=True)
        assert pages.family_link(browser) == link
        DONE["use a family's link"] += 1

    @rule(rng=chosen)
    def remove_a_device(self, rng):
        browser = rng.choice(self.browsers)
        link, buttons = pages.family_link(browser), pages.removable_devices(browser)
        self.settle()
        address, before = rng.choice([*buttons, "/family"]), self.records
        kin = [
            each
            for each in self.browsers
            if each is not browser and before.family(each) == before.family(browser)
        ]
        assert browser.http.post(address).status_code == 303
        self.settle()
        for removed in (
            each for each in kin if address in ("/family", f"/devices/{before.device(each)}/remove")
        ):
            assert not removed.frame
            assert removed.http.get(link).status_code == 404
            assert pages.family_link(removed) != pages.family_link(browser), f"{removed} reads the new link."
            for evening, family in before.hosts.items():
                if family == before.family(browser) and before.codes[evening]:
                    assert removed.http.get(f"/j/{before.codes[evening]}").status_code == 404
            DONE["remove a device"] += 1

    @rule(rng=chosen)
    def change_a_person(self, rng):
        """The family's page counts each one's results, before and after."""
        browser = rng.choice(self.browsers)
        people = self.check_family_page(browser)
        if not people:
            return
        (person, name, _wins), other = rng.choice(people), rng.choice(people)[0]
        renaming = {"name": rng.choice(NAMES), "face": rng.choice(list(FACES))}
        form = rng.choice([renaming, {"delete": ""}, *[{"into": other}] * 2 * (other != person)])
        answer = browser.http.post(f"/people/{person}", data=form)
        assert answer.status_code == 303 or re.search(FAIR_REFUSALS, pages.problem_in(answer))
        self.settle()
        if (
            answer.status_code == 303
            and "delete" in form
            and name in NAMES
            and name not in self.records.names.values()
        ):
            assert not self.host.rows(f"SELECT * FROM people WHERE name = '{name}'")
        self.check_family_page(browser)
        DONE[f"person: {next(iter(form))}"] += answer.status_code == 303

    def check_family_page(self, browser):
        people = pages.people_of(browser)
        assert len({person for person, _name, _wins in people}) == len(people), "Somebody is listed twice."
        assert [wins for *_who, wins in people] == [self.ledger.wins(person) for person, *_rest in people]
        return people


def explore(evenings, first_seed):
    how = settings(
        max_examples=evenings,
        stateful_step_count=40,
        deadline=None,
        database=None,
        # Shrinking takes minutes, and the steps that are printed replay as they are.
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    DONE.clear()
    run_state_machine_as_test(seed(first_seed)(AnyEvening), settings=how)
    print(dict(sorted(DONE.items())))


def test_every_offer_has_a_promise():
    assert {*SHOWN_BY, *ANSWERED_BY} == set(WORDINGS)


def test_a_few_evenings_keep_every_promise():
    explore(4, first_seed=1)


@pytest.mark.slow
def test_many_evenings_keep_every_promise_and_take_up_every_offer():
    explore(int(os.environ.get("STOLEK_EVENINGS", 150)), first_seed=2)
    assert set(WORDINGS) - set(+DONE) == set()
    assert all(
        DONE[kind] >= 20
        for kind in ("results", "tallies", "frames with secrets to keep", "shut out", "go on")
    )
