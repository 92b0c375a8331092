"""Short ways through an evening, for tests about what comes after."""

from tests.pages import after, family_link, submit


def pair(world, game="czech-draughts", **fields):
    """Máma at the screen that lays the table, and Děda on his phone."""
    host = world.client().lay(game, "here", "phone", name_0="Máma", **fields)
    guest = world.client().join(host, name="Děda", face="grandpa")
    host.sees(lambda frame: "waiting" not in frame and not names(host, "away"))
    return host, guest


def resign(player, *others):
    seat = next(number for number, line in enumerate(player.frame["seats"]) if line.get("mine"))
    player.act("resign", seat)
    for each in (player, *others):
        each.sees(lambda frame: frame.get("over"))


def follow(*players):
    for player in players:
        table = player.until("go")["table"]
        player.socket.close()
        player.sit(f"/t/{table}")


def play_again(*players):
    players[0].send(type="rematch")
    follow(*players)


def choose(game, *players, **changes):
    """The first of them chooses the evening's next game."""
    answer = submit(players[0], after(players[0], game), **changes)
    assert answer.status_code == 303, answer.text
    follow(*players)


def relative(world, member):
    """A new device, added by the family's link."""
    device = world.client()
    assert device.http.post(family_link(member)).status_code == 303
    return device


def names(player, trait=None):
    return [line["name"] for line in player.frame["seats"] if trait is None or line.get(trait)]


def tally(player):
    return {line["name"]: line["wins"] for line in player.frame["seats"]}
