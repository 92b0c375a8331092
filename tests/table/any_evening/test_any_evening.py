"""Four devices do whatever they are offered, in any order, with restarts and lost links.

`STOLEK_EVENINGS=2000 pytest tests/table/any_evening -s` looks further, and prints what was done.
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule, run_state_machine_as_test

from stolek.games import rules_of
from stolek.scene.players import FACES
from stolek.table.frames.offers import WORDINGS
from tests import pages
from tests.table.any_evening.doing import ANSWERS, DONE, FAIR_REFUSALS, Doing
from tests.table.any_evening.promises import ANSWERED_BY, SHOWN_BY, is_rewound

#: For two with draws and a clock; with head starts and real dice; with races; with hands; with a screen each.
GAMES = ("czech-draughts", "czech-draughts", "goose", "trezors", "owls", "kent")
NAMES = ("", "Ája", "Bára", "Děda", "Máma", "Teta")
FILLING = ("fill-here", "fill-bot", "fill-anyone")
UNBLOCKING = ("resume", "fill-bot", "disagree", "withdraw", "to-bot")


class AnyEvening(Doing):
    # Laying tables

    def lobby_form(self, browser, address):
        form, about = pages.form_at(browser, address), rules_of(re.match(r"/g/([\w-]+)", address)[1]).about
        faces = [form[f"face-{row}"] for row in range(about.max_players)]
        for row, face in enumerate(self.rng.sample(faces, len(faces)) if self.rng.random() < 0.3 else faces):
            form[f"face-{row}"] = face
            if self.rng.random() < (0.2 if "after" in address else 0.9 if row else 0.1):
                sitters = [
                    "here",
                    *["phone"] * 4,
                    "easy",
                    *["nobody"] * 3 * (row >= max(2, about.min_players)),
                ]
                form[f"sitter-{row}"] = self.rng.choice(sitters)
            for field, value in (("name", self.rng.choice(NAMES)), ("child", "on"), ("renamed", "on")):
                form |= (
                    {f"{field}-{row}": value}
                    if self.rng.random() < (0.3 if field == "name" else 0.15)
                    else {}
                )
        return form | self.rng.choice([{}, {}, {"real-dice": "on"}, {"clock": "1+0"}, {"lots": "on"}])

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        """Hypothesis orders the rules. It favours repeated choices, so the others come from a seed."""
        self.rng = Random(seed)
        self.gather()

    def gather(self):
        while not self.screens():
            self.lay(self.rng.choice(self.browsers))
        if self.rng.random() < 0.4:
            self.take_offer(["fill-anyone"])
        for browser in [each for each in self.browsers if not each.frame and self.rng.random() < 0.8]:
            self.join(browser)
        while self.screens(lambda frame: frame.get("waiting")) and self.rng.random() < 0.9:
            self.take_offer(FILLING)

    def lay(self, browser):
        address = f"/g/{self.rng.choice(GAMES)}"
        DONE["lay"] += self.send_form(browser, address, self.lobby_form(browser, address), may_sit=True)

    @rule()
    def go_on(self):
        """One, or two at once, play again or choose another game, at the latest table or an earlier one."""
        self.finish()
        if not (able := self.screens(lambda frame: frame.get("can_go_on"))):
            return
        browser, evening = (first := self.rng.choice(able)), self.evening_of(first)
        known, code, members = set(self.records.tables), self.records.codes[evening], self.records.members
        following = [each for each in self.screens() if each.table == self.records.latest[evening]]
        rival = self.rng.choice([each for each in able if self.evening_of(each) == evening])
        rivals_lobby = pages.after(rival, self.rng.choice(GAMES))
        rivals_form = self.lobby_form(rival, rivals_lobby)
        if self.rng.random() < 0.5:
            game = self.records.tables[browser.table].game
            self.ask(browser, {"type": "rematch"}, may_sit=True)
        else:
            address = pages.after(browser, game := self.rng.choice(GAMES))
            if not self.send_form(browser, address, self.lobby_form(browser, address), may_sit=True):
                return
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
        return

    # Coming and going

    @rule()
    def join_by_code(self):
        self.join(self.rng.choice(self.browsers))

    def join(self, browser, only_watches=False):
        if not self.screens():
            return self.gather()
        evening = self.evening_of(teller := self.rng.choice(self.screens()))
        page = browser.http.get(address := f"/j/{teller.code}")
        is_known = self.records.family(browser) in self.records.let_in[evening]
        assert (page.status_code == 409) == (evening in self.records.locked and not is_known)
        if page.status_code != 200:
            return None
        forms = [
            {"who": person, "name": self.rng.choice(["", *NAMES])}
            for person in pages.who_may_sit(page.text).values()
        ] * 2
        if 'name="sit"' in page.text:
            faces = re.findall(r'type="radio" name="face" value="(\w+)"', page.text)
            forms += [{"sit": "", "name": self.rng.choice(NAMES), "face": self.rng.choice(faces)}] * 3
        form, before = self.rng.choice([*([] if only_watches else forms), {"watch": ""}]), self.records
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

    @rule()
    def use_pass(self):
        if not self.passes:
            return self.take_offer(("move", "share"))
        code, evening = self.passes.pop(self.rng.randrange(len(self.passes)))
        browser, valid = (
            self.rng.choice(self.browsers),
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

    @rule()
    def open_a_game(self):
        """From the family's lists, or by an address that it has no right to."""
        browser = self.rng.choice(self.browsers)
        listed = re.findall(
            r'href="/t/([\w-]+)["#]', browser.http.get("/").text + browser.http.get("/family").text
        )
        self.settle()
        tables, family = self.records.tables, self.records.family(browser)
        allowed = {table for table, stored in tables.items() if family in self.records.let_in[stored.evening]}
        assert set(listed) <= allowed
        if tables:
            table = self.rng.choice(list(tables))
            assert browser.http.get(f"/t/{table}").status_code == (200 if table in allowed else 404)
            browser.open(f"/t/{table}" if table in allowed or not browser.path else browser.path)
            self.settle()

    @rule()
    def lose_or_mend_a_link(self):
        browser = self.rng.choice(
            [*self.browsers, *(each for each in self.browsers * 3 if each.path and not each.socket)]
        )
        browser.hang_up() if browser.socket else browser.open(browser.path or "/")
        self.settle()

    @rule()
    def restart(self):
        """Perhaps in the middle of a request."""
        for browser in self.screens(lambda frame: frame["scene"].get("gestures"))[:1]:
            gesture = self.rng.choice(browser.frame["scene"]["gestures"])
            self.requests += 1
            browser.send(
                type="move",
                id=f"{browser.name}-{self.requests}",
                phase=browser.frame["phase"],
                seat=gesture["seat"],
                moves=gesture["moves"],
            )
            self.host.wait(self.rng.uniform(0, 0.0003))
        self.host.restart()
        self.settle()
        DONE["restart"] += 1

    @rule()
    def delete_or_leave(self):
        if not self.screens() or self.rng.random() < 0.7:
            return
        browser = self.rng.choice(self.screens())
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

    @rule()
    def play_a_little(self):
        for _move in range(3):
            self.play()
            self.settle(seconds=self.rng.choice([0, 2]))

    @rule()
    def look_back_or_take_a_throw_back(self):
        for browser in self.screens(lambda frame: frame.get("can_take_back"))[:1]:
            before = browser.frame
            if self.ask(browser, {"type": "takeback"}, withdraws=browser.table):
                assert is_rewound(before, browser.frame)
                DONE["take a throw back"] += 1
        for browser in self.screens(lambda frame: "history" in frame and frame["step"])[:1]:
            for step in (self.rng.randrange(browser.frame["step"]), 10**6):
                self.ask(browser, {"type": "look", "step": step})

    @rule()
    def take_any_offer(self):
        for _offer in range(5):
            self.take_offer(WORDINGS)

    @rule()
    def ask_the_others(self):
        self.play()
        self.take_offer(self.rng.choice([["offer-draw"], ["undo", "offer-draw", "last-round"]]))
        if self.rng.random() < 0.8:
            self.take_offer(ANSWERS)

    @rule()
    def play_for_somebody_who_is_away(self):
        away = self.rng.choice(self.browsers)
        away.hang_up()
        self.settle()
        self.take_offer(("here", "to-bot", "claim"))
        away.open(away.path or "/")
        self.settle()
        self.take_offer(ANSWERS)

    @rule()
    def remove_somebody(self):
        """Perhaps after the game, and perhaps with the table locked and a stranger looking on."""
        if self.rng.random() < 0.3:
            self.finish()
        idle = [each for each in self.browsers if not self.records.seats_of(each, each.table)]
        if idle and self.rng.random() < 0.5:
            (stranger := self.rng.choice(idle)).clear_cookies()
            self.join(stranger, only_watches=True)
            self.take_offer(["lock"])
        self.take_offer(self.rng.choice([["remove"], ["remove", "remove-spectators"]]))
        for browser in self.rng.sample(self.browsers, 2):
            self.join(browser)

    @rule()
    def get_going(self):
        """Whatever has happened, any player who is there can bring about a next step, or a next game."""
        records = self.records
        able = [
            each for each in self.screens() if records.family(each) in records.playing(self.evening_of(each))
        ]
        if not able:
            return
        browser = self.rng.choice(able)
        if browser.frame.get("over"):
            assert ("can_go_on" in browser.frame) != ("now_playing" in browser.frame)
            return
        table, step = browser.table, browser.frame["step"]
        for _attempt in range(16):
            present = [each for each in self.screens() if each.table == table]
            offers = [(each, offer) for each in present for offer in each.frame.get("offers", ())]
            if helpful := [each for kind in UNBLOCKING for each in offers if self.unblocks(*each, kind)]:
                self.act(*helpful[0])
            else:
                self.play(table)
                self.settle(seconds=3)
            if self.records.steps.get(table, 0) > step:
                DONE["get going"] += 1
                return
        raise AssertionError(
            f"Nobody can get the game going: {browser.frame | {'scene': None, 'board': None}}"
        )

    @staticmethod
    def unblocks(browser, offer, kind):
        return offer["action"] == kind and (
            kind != "to-bot" or browser.frame["seats"][offer["seat"]].get("away")
        )

    # The family

    @rule()
    def use_a_familys_link(self):
        """Perhaps its own, after clearing its cookies."""
        browser, member = self.rng.choice(self.browsers), self.rng.choice(self.browsers)
        link, path = pages.family_link(member), member.path
        if browser is member:
            browser.clear_cookies()
        assert browser.http.post(link).status_code == 303
        browser.open(path or "/")
        self.settle(browser, may_enter=True)
        assert pages.family_link(browser) == link
        DONE["use a family's link"] += 1

    @rule()
    def remove_a_device(self):
        families = Counter(self.records.family_of[device] for device in self.records.devices.values())
        browser = self.rng.choice(
            [each for each in self.browsers if families[self.records.family(each)] > 1] or self.browsers
        )
        link, buttons = pages.family_link(browser), pages.removable_devices(browser)
        self.settle()
        address, before = self.rng.choice([*buttons, "/family"]), self.records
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

    @rule()
    def change_a_person(self):
        """The family's page counts each one's results, before and after."""
        hosts = [each for each in self.browsers if self.records.family(each) in self.records.hosts.values()]
        people = self.check_family_page(browser := self.rng.choice(hosts or self.browsers))
        if not people:
            return
        (person, name, _wins), other = self.rng.choice(people), self.rng.choice(people)[0]
        renaming = {"name": self.rng.choice(NAMES), "face": self.rng.choice(list(FACES))}
        form = self.rng.choice([renaming, {"delete": ""}, *[{"into": other}] * 2 * (other != person)])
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
    explore(int(os.environ.get("STOLEK_EVENINGS", 120)), first_seed=2)
    assert set(WORDINGS) - set(+DONE) == set()
    assert all(
        DONE[kind] >= 20
        for kind in ("results", "tallies", "frames with secrets to keep", "shut out", "go on")
    )
