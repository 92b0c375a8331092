"""Reading pages as a person does, and sending their forms as a browser does."""

import html
import re
from html.parser import HTMLParser


class Fields(HTMLParser):
    """What a page's form sends if nobody touches it."""

    def __init__(self, page):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(page.partition("data-kept")[2].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and ("selected" in given or self.select not in self.values):
            self.values[self.select] = given["value"]
        elif tag == "input" and "name" in given:
            is_box = given.get("type") in ("checkbox", "radio")
            if "checked" in given or not is_box:
                self.values[given["name"]] = given.get("value", "on" if is_box else "")


def form_at(visitor, address):
    answer = visitor.http.get(address)
    assert answer.status_code == 200, answer.text
    return Fields(answer.text).values


def submit(visitor, address, **changes):
    """Opens a form, changes some fields, and sends it. None unticks a box."""
    form = form_at(visitor, address) | {name.replace("_", "-"): value for name, value in changes.items()}
    return visitor.http.post(address, data={name: value for name, value in form.items() if value is not None})


def problem_in(answer):
    return html.unescape(re.search(r'class="problem"[^>]*>(.*?)</p>', answer.text)[1])


def after(player, game):
    """The lobby for the evening's next game."""
    return f"/g/{game}?after={player.path.removeprefix('/t/')}"


def family_link(member):
    return re.search(r'value="http://[^/]+(/family/[\w-]+)"', member.http.get("/family").text)[1]


def people_of(member):
    """From the family's page: the id, the name and the wins of each."""
    own = member.http.get("/family").text
    lines = re.findall(
        r'<bdi>([^<]*)</bdi>(?:: (\d+) wins?)?</strong>(?:(?!<li>).)*?"/people/([\w-]+)"', own, re.DOTALL
    )
    return [(person, html.unescape(name), int(wins or 0)) for name, wins, person in lines]


def wins_of(member):
    return sorted((name, wins) for _person, name, wins in people_of(member))


def page_of(member, name):
    (person,) = (person for person, called, _wins in people_of(member) if called == name)
    return f"/people/{person}"


def removable_devices(member):
    return re.findall(r'action="(/devices/[\w-]+/remove)"', member.http.get("/family").text)


def who_may_sit(page):
    """By name: the people whom a join page offers to tap."""
    found = re.findall(r'name="who" value="([\w-]+)">.*?<bdi>(.*?)</bdi>', page)
    return {html.unescape(name): person for person, name in found}
