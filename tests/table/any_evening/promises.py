"""What must hold after anything that anybody does. The state machine checks it after each of its rules."""

from collections import Counter, defaultdict

from stolek.core.game import OpenGame
from stolek.games import language_of, painter_of, rules_of
from stolek.scene.painter import Stage
from stolek.scene.players import stand_ins


def seat_line(frame, offer):
    return frame["seats"][offer["seat"]]


def offered(frame):
    return {(offer["action"], offer["seat"]) for offer in frame.get("offers", ())}


def turns_into(action):
    return lambda _before, now, offer: (action, offer["seat"]) in offered(now)


def has_moved_on(before, now, _offer):
    return now["step"] > before["step"]


def is_rewound(before, now):
    return now["phase"].partition(".")[0] != before["phase"].partition(".")[0]


def asks_no_more(before, now, _offer):
    return now.get("question") != before["question"] and not is_rewound(before, now)


def plays_here(_before, now, offer):
    return seat_line(now, offer).get("mine") and not seat_line(now, offer).get("bot")


def played_here(frame):
    return sum(bool(line.get("mine") and not line.get("bot")) for line in frame["seats"])


#: For each offer: how the asker's frames before and after show that it did what it says.
SHOWN_BY = {
    "resign": lambda _before, now, offer: now.get("over") or seat_line(now, offer).get("bot"),
    "offer-draw": has_moved_on,
    "decline-draw": has_moved_on,
    "accept-draw": lambda _before, now, _offer: [line.get("rank") for line in now["seats"]] == [1, 1],
    "undo": lambda before, now, _offer: is_rewound(before, now) or "take back" in now.get("question", ""),
    "agree": lambda before, now, _offer: is_rewound(before, now) or ("agree", None) not in offered(now),
    "disagree": asks_no_more,
    "withdraw": asks_no_more,
    "claim": lambda before, now, _offer: played_here(now) > played_here(before),
    "decline": lambda before, now, _offer: (
        played_here(now) == played_here(before) and asks_no_more(before, now, None)
    ),
    "pause": lambda _before, now, _offer: now.get("paused"),
    "resume": lambda _before, now, _offer: not now.get("paused"),
    "last-round": lambda _before, now, _offer: (
        now.get("last_round") or now.get("over") or "to be the last" in now.get("question", "")
    ),
    "cover": lambda _before, now, _offer: now.get("curtain"),
    "no-last-round": lambda _before, now, _offer: not now.get("last_round"),
    "quick": turns_into("unhurried"),
    "unhurried": turns_into("quick"),
    "fill-here": plays_here,
    "fill-bot": lambda _before, now, offer: seat_line(now, offer).get("bot"),
    "fill-anyone": lambda _before, now, offer: (
        seat_line(now, offer).get("free") and ("fill-anyone", offer["seat"]) not in offered(now)
    ),
    "to-bot": lambda _before, now, offer: seat_line(now, offer).get("bot"),
    "from-bot": plays_here,
    "here": plays_here,
    "hints-on": turns_into("hints-off"),
    "hints-off": turns_into("hints-on"),
    "lock": lambda _before, now, _offer: now.get("locked"),
    "unlock": lambda _before, now, _offer: not now.get("locked"),
    "remove": lambda _before, now, offer: offer not in now.get("offers", ()),
    "remove-spectators": lambda _before, now, offer: offer not in now.get("offers", ()),
}
#: The others are answered with a message, which nobody else may get.
ANSWERED_BY = {"move": "invited", "share": "invited", "hint": "hinted"}


class Ledger:
    """What has happened, kept apart from the host, to hold it against what the host says later."""

    def __init__(self, records):
        self.records = records
        self.results = {}
        #: By evening and person: every device that has acted for them.
        self.have_acted = defaultdict(set)
        self.checked = Counter()

    def check(self, now, doer=None, may_sit=False, may_enter=False, withdraws=None):
        """`doer` has done something that may have given it people or let it in, or taken a result away."""
        before, self.records = self.records, now
        merges = now.merged_since(before)
        self._check_results(now, withdraws, merges)
        for evening, person in [key for key in self.have_acted if key[1] in merges]:
            self.have_acted[evening, merges[person]] |= self.have_acted.pop((evening, person))
        self._check_acting(before, now, doer, may_sit, merges)
        for evening in before.hosts.keys() & now.hosts.keys():
            # Families may have become one, so those who were let in are known by their devices.
            known = {
                now.family_of[each]
                for each, family in before.family_of.items()
                if family in before.let_in[evening]
            }
            assert now.let_in[evening] - known <= ({now.family(doer)} if may_enter else set())
            assert sum(not each.finished for each in now.tables.values() if each.evening == evening) <= 1
        for table, stored in now.tables.items():
            seated = [person for person in stored.people if person]
            assert len(seated) == len(set(seated)), "Somebody has two seats."
            if table in before.tables and stored.people != before.tables[table].people and not merges:
                assert not before.tables[table].finished, "The seats of a finished game have changed."
                self._check_head_starts(now, table)

    def _check_results(self, now, withdraws, merges):
        if withdraws in self.results and withdraws not in now.results:
            del self.results[withdraws]
        self.results = {
            table: [(merges.get(person, person), *rest) for person, *rest in rows]
            for table, rows in self.results.items()
        }
        for table in now.results.keys() - self.results.keys():
            ranks, rows = now.moment(table).ranks, now.results[table]
            expected = [
                (person, rank, rank == 1 < max(ranks))
                for person, rank in zip(now.tables[table].people, ranks, strict=True)
            ]
            assert [(person, rank, won) for person, _face, rank, won, *_used in rows] == expected
            self.results[table] = rows
            self.checked["results"] += 1
        assert dict(now.results) == self.results, "A result has changed."
        assert self.results.keys() == {table for table, stored in now.tables.items() if stored.finished}

    def _check_acting(self, before, now, doer, may_sit, merges):
        """A device comes to act for somebody only by its own deed, or for its own family."""
        acted = {(evening, merges.get(person, person), device) for evening, person, device in before.acting}
        for evening, person, device in now.acting - acted:
            theirs = {now.family_of[each] for *key, each in acted if key == [evening, person]}
            assert (may_sit and device == now.device(doer)) or now.family_of[device] in theirs
        for evening, person, device in now.acting:
            self.have_acted[evening, person].add(device)

    def _check_head_starts(self, now, table):
        stored = now.tables[table]
        if "head_start" in stored.options and table not in now.steps:
            children = [str(seat) for seat, person in enumerate(stored.people) if person in now.children]
            assert stored.options["head_start"] == ",".join(children), "The wrong seat has a head start."

    def tally(self, table):
        """By seat, up to and with this table."""
        tables, wins = self.records.tables, Counter()
        for other, rows in self.results.items():
            if (
                tables[other].evening == tables[table].evening
                and tables[other].number <= tables[table].number
            ):
                wins.update(person or face for person, face, _rank, won, *_used in rows if won)
        return [wins[person or face] for person, face, *_rest in self.results[table]]

    def wins(self, person):
        return sum(
            won for rows in self.results.values() for who, _face, _rank, won, *_used in rows if who == person
        )

    def check_screen(self, browser):
        """What it shows, once all has settled."""
        now, frame, table = self.records, browser.frame, browser.table
        assert now.family(browser) in now.let_in[now.tables[table].evening], f"{browser} is not let in."
        assert frame["step"] == now.steps.get(table, 0)
        assert [seat for seat, line in enumerate(frame["seats"]) if line.get("mine")] == now.seats_of(
            browser, table
        )
        for line, person in zip(frame["seats"], now.tables[table].people, strict=True):
            assert line["name"] == (now.names.get(person) or line["name"])
        if frame.get("paused"):
            assert "waiting" not in frame, "The pause covers the invitation."
        if frame.get("can_sit") and frame.get("locked"):
            evening, people = now.tables[table].evening, filter(None, now.tables[table].people)
            sat = {now.family_of[each] for person in people for each in self.have_acted[evening, person]}
            assert now.family(browser) in {now.hosts[evening], *sat}, "A spectator is offered a locked seat."
        if frame.get("over") and now.tables[table].number:
            assert [line["wins"] for line in frame["seats"]] == self.tally(table), "The tally is wrong."
            self.checked["tallies"] += 1

    def check_secrets(self, now, browser, table, frame):
        """Nothing in a frame is what only another seat's player would be shown."""
        stored = now.tables.get(table)
        if (
            not stored
            or issubclass(rules_of(stored.game), OpenGame)
            or not frame["phase"].startswith(f"{stored.rewinds}.")
        ):
            return
        moment = now.moment(table).at(frame.get("review", frame["step"]))
        held = {*now.seats_of(browser, table), *self.records.seats_of(browser, table)}

        def looks(viewer, acting):
            """Painted straight from the rules' view, with none of the table's code."""
            say, moves = language_of(stored.game, "en"), {seat: moment.moves(seat) for seat in acting}
            stage = Stage(False, say, stand_ins(say, len(stored.people)), viewer, moves, moment.ranks)
            scene = painter_of(stored.game)(moment.game, stage).scene(moment.view(viewer))
            return {(node.key, str(node.look)) for node in scene.nodes}

        others = [seat for seat in range(len(stored.people)) if seat not in held]
        acting = held.intersection(moment.to_move)
        own = [looks(seat, moving) for seat in held for moving in ((), acting & {seat})]
        own += [looks(None, ()), *([] if moment.needs_privacy else [looks(None, acting)])]
        secrets = set().union(*(looks(seat, ()) for seat in others)).difference(*own)
        sent = {(node["key"], node.get("look", "")) for node in frame["scene"]["nodes"]}
        assert not sent & secrets, f"{browser} is sent another's secret."
        self.checked["frames with secrets to keep"] += bool(secrets)
