"""What `benchmarks.stalls` asks of a server. Each row can be run alone."""

import json
import re
from functools import partial
from itertools import count

from benchmarks.large_family import CHESS_STEPS, LUDO_STEPS, ROUNDS, TOURNAMENT_STEPS, cookie_of, resigned
from stolek.coach import puzzles
from stolek.core.record import Record
from stolek.formats.files import SavedGame, write_game
from stolek.games import course_of, game_ids, rules_of
from stolek.language import LANGUAGES
from stolek.web.pages.files import MAX_GAMES, MAX_MEGABYTES
from tests.clients import Client
from tests.pages import family_link, removable_devices, submit

#: By title: what is asked, and whether it can be asked a second time.
ROWS = {}
FILE_BYTES = MAX_MEGABYTES * 2**20 - 2000


class Noting(Client):
    """It notes the paths that it asks for, and the types of the messages that it sends."""

    def __init__(self, server, asked, name=None):
        super().__init__(server)
        self.asked = asked
        self.http.event_hooks["request"] = [lambda request: asked.add((request.method, request.url.path))]
        if name:
            (cookie,) = self.http.cookies.jar
            cookie.value = cookie_of(name)

    def connect(self, **more):
        self.asked.add(("SOCKET", f"{self.path}/socket"))
        self.frame = None
        super().connect(**more)

    def send(self, **message):
        self.asked.add(("MESSAGE", message["type"]))
        super().send(**message)

    def get(self, *paths, code="cs"):
        for path in paths:
            answer = self.http.get(path, headers={"accept-language": code}, follow_redirects=True)
            assert answer.is_success, (path, answer.status_code)
        return answer

    def post(self, path, **form):
        answer = self.http.post(path, data=form)
        assert answer.status_code == 303, (path, answer.text)
        return answer.headers["location"]

    def open(self, path):
        self.get(path)
        return self.sit(path)

    def tell(self, answers="frame refused", **message):
        self.send(**message)
        return self.until(answers)


class Visitors:
    """All that takes the benchmark's own time is made here, before anything is measured."""

    def __init__(self, server, stored, chess):
        self.stored, self.asked, self.numbers = stored, set(), count()
        self.large, self.usual, self.pupil, self.stranger = (
            Noting(server, self.asked, name) for name in ("large", "usual", "pupil", None)
        )
        self.people = list(stored.regulars)
        self.record = Record.of(chess.at(CHESS_STEPS)).to_json()
        game = write_game(SavedGame(resigned(chess.at(2 * TOURNAMENT_STEPS)), ("A", "B"), {}), "pgn")
        remark = "{" + "words " * ((FILE_BYTES // MAX_GAMES - len(game) - 4) // 6) + "} "
        notes = [[0]] * ((FILE_BYTES - len(json.dumps(self.record)) - 20) // 5)
        self.files = {
            "pgn": f"{game.replace('1. ', f'{remark}1. ', 1)}\n".encode() * MAX_GAMES,
            "json": json.dumps(self.record | {"notes": notes}).encode(),
        }


def row(title, again=True):
    return lambda ask: ROWS.setdefault(title, (ask, again))[0]


def pages(title, *paths, who="large", again=True):
    """A path may name what is stored, and `{game}` stands for every game."""

    def ask(at):
        known = at.stored._asdict() | {"person": at.people[0], "board": at.stored.boards[0]}
        filled = dict.fromkeys(path.format(game=game, **known) for path in paths for game in game_ids())
        for code in LANGUAGES if again else ["cs"]:
            getattr(at, who).get(*filled, code=code)

    row(title, again)(ask)


pages("Home page", "/")
pages("Small pages", "/healthz", "/browsers", "/language/en?then=/files", "/tournaments", who="stranger")
pages("Typeface, scripts and faces", "/typeface.woff", "/static/table/table.js", "/cast/company.svg")
pages("Covers of all games", "/g/{game}/cover.svg")
pages(
    "Rules of all games, with pictures",
    *(f"/g/{{game}}/{it}" for it in ("rules", "setup.svg", "example.svg")),
)
pages("Lobbies of all games", "/g/{game}")
pages("Family's page", "/family", "/family?page=500")
pages("A person's page", "/people/{person}")
pages("Printing", "/g/animazoo/print-a4.pdf", again=False)


@row("Laying and opening a table of each game")
def lay_all(at):
    for game in game_ids():
        others = ["easy"] * max(1, rules_of(game).about.min_players - 1)
        at.large.lay(game, "here", *others, name_0="Person 0").get(at.large.path)
        at.large.socket.close()


@row("Joining, a pass, a hint, undo, the next game, deleting")
def evening(at):
    host, guest = at.large.lay("morris", "here", "phone", name_0="Person 0"), at.stranger
    guest.get(f"/j?code={host.code}", f"/j/{host.code}/qr.svg")
    guest.join(host, name="Guest")
    host.act("hint", 0)
    host.move(0, *host.until("hinted")["gesture"]["moves"])
    host.act("undo")
    guest.act("agree")
    host.tell("reacted", type="react", reaction="wow")
    host.act("share", 0)
    at.pupil.post(at.pupil.get(f"/j/{host.until('invited')['code']}").url.path)
    host.act("resign", 0)
    host.sees(lambda frame: frame.get("over"))
    host.get(f"{host.path}/being-played", f"/g/chess?after={host.path.removeprefix('/t/')}")
    host.post(f"/t/{host.tell('go', type='rematch')['table']}/delete")


@row("Real dice, and the curtain")
def dice_and_curtain(at):
    both = at.large.lay("goose", "here", "here", real_dice="on")
    both.request(type="faces", faces=[2] * both.sees(lambda frame: frame.get("keypad"))["keypad"]["dice"])
    both.tell(type="takeback", phase=both.frame["phase"])
    both.lay("owls", "here", "here")
    both.tell(type="lift", seat=both.sees(lambda frame: frame.get("curtain"))["curtain"]["seat"])


def unlisted_word(code, at):
    """It has every letter, so it fits any cards that ask for no theme."""
    label = "theme"
    while any(len(card) > 1 for card in label.split(" · ")):
        at.large.lay("word-duel", "here", "phone", option_judge="dictionary", option_language=code)
        at.stranger.join(at.large, name="Guest")
        label = at.large.sees(lambda frame: frame["scene"].get("ask"))["scene"]["ask"]["label"]
    step = at.large.frame["step"]
    assert at.large.move(0, "say abcdefghijklmnopqrstuvwxyzqq")["type"] == "done"
    at.large.sees(lambda frame: frame["step"] > step + 1)
    at.large.post("/words/word/forget")


row("An unlisted Czech word")(partial(unlisted_word, "cs"))
row("An unlisted English word")(partial(unlisted_word, "en"))


def open_long(game, at):
    screen = at.large.open(getattr(at.stored, game))
    screen.tell(type="look", step=1)
    screen.tell(type="turn", wide=True)
    screen.send(type="why", taps=["nothing"])
    screen.get(f"/g/{game}?from={screen.path.removeprefix('/t/')}&step=700")


def review(game, moments, at):
    screen = at.large.open(f"{getattr(at.stored, game)}/review")
    screen.until("chart", lambda chart: chart["first"] + len(chart["chances"]) >= moments)
    screen.tell("card", type="look", step=5)
    screen.socket.close()


for long_game in ("chess", "ludo"):
    row(f"Opening a long game of {long_game}")(partial(open_long, long_game))
row("Beginning to review a long game of chess")(partial(review, "chess", 8))
row("Reviewing all of a long game of ludo")(partial(review, "ludo", LUDO_STEPS + 2))
pages("Saving long games", "{chess}/record.pgn", "{chess}/record.json", "{ludo}/record.json")


def upload(ending, at):
    answer = at.large.http.post("/files", files={"file": (f"games.{ending}", at.files[ending])})
    assert 'name="game"' in answer.text, answer.text


row(f"Reading {MAX_MEGABYTES} MB of PGN", again=False)(partial(upload, "pgn"))
row(f"Reading {MAX_MEGABYTES} MB of JSON")(partial(upload, "json"))


@row("Opening a long game from a file, and deleting it")
def from_file(at):
    path = at.large.post("/files/open", game=json.dumps([at.record, []]))
    at.large.open(path).get(f"{path}/review")
    at.large.post(f"{path}/delete")


@row("School, puzzles and mistakes")
def school(at):
    screen, who = at.large, f"?who={at.people[0]}"
    screen.get(screen.post("/learn", name="Person 0"), "/learn", f"/learn/mistakes{who}")
    for game in puzzles.games_with_puzzles():
        screen.get(f"/learn/{game}{who}", f"/learn/{game}/today")
        screen.sit(screen.get(f"/learn/{game}/puzzles{who}").url.path).until("card")
        for lesson in course_of(game).lessons[:1]:
            screen.get(f"/learn/{game}/lessons/{lesson.id}.svg")
            screen.open(f"/learn/{game}/lessons/{lesson.id}").until("card")
    screen.open(f"/learn/mistakes/{at.stored.chess.removeprefix('/t/')}/0").until("card")


@row("A new tournament, with a list of 199, and one more who joins")
def new_tournament(at):
    path = submit(at.large, "/tournaments/new/chess").headers["location"]
    at.large.post(path, names="\n".join(f"Pupil {number}" for number in range(199)))
    submit(at.large, f"{path}/terms", rounds=str(ROUNDS))
    code = re.search(r'class="code">(\w+)<', at.large.get(path).text)[1]
    at.stranger.post(at.stranger.get(f"/j/{code}").url.path, name="Pupil 199")


@row("Starting the last round, a ruling, and cancelling it")
def last_round(at):
    path = at.stored.running
    at.large.post(path, round=ROUNDS)
    at.large.post(at.large.get(f"{path}/games/{ROUNDS}/1").url.path, score="1-0")
    player = re.search(rf"{path}/players/[\w-]+", at.large.get(path).text)[0]
    at.large.post(at.large.get(player).url.path, name=f"Renamed {next(at.numbers)}")
    at.large.post(path, cancel="", cancelled=ROUNDS)


pages("Organiser's page", "{running}", "{ended}")
pages("Player's page", "{running}", "{running}/next", "{ended}", who="pupil")
pages("Projector", "{running}/screen", "{ended}/screen", "{ended}/boards/{board}.svg")
pages("Standings and diplomas", "{ended}/standings.csv", "{ended}/diplomas")
pages("All of a tournament's games", "{ended}/games.pgn", again=False)


@row("Opening 100 tables of a round, and changing them all at once")
def open_round(at):
    for board in at.stored.boards:
        at.large.sit(f"/t/{board}")
    for switch in ("reopen", "finish"):
        at.large.post(at.stored.ended, switch=switch)
        at.large.get(at.large.path)
    at.large.opened.close()


@row("Deleting a tournament", again=False)
def delete_tournament(at):
    at.large.post(at.stored.ended, delete="")


@row("Renaming a person")
def rename(at):
    at.large.post(f"/people/{at.people[-1]}", name=f"Renamed {next(at.numbers)}")


@row("Merging two people")
def merge(at):
    at.large.post(f"/people/{at.people.pop()}", into=at.people[0])


@row("Removing a device", again=False)
def remove_device(at):
    at.large.post(removable_devices(at.large)[-1])
    at.large.post("/family")


@row("A usual family joins the large one, which joins a new one", again=False)
def join_families(at):
    for newcomer, member in ((at.usual, at.large), (at.large, at.stranger)):
        newcomer.post(newcomer.get(family_link(member)).url.path)


@row("Deleting a person", again=False)
def forget(at):
    at.large.post(re.search(r"/people/[\w-]+", at.large.get("/family").text)[0], delete="")
