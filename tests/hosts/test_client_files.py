import httpx

from stolek.hosts.server.client_files import without_comments
from stolek.language import PACKAGE

STATIC = PACKAGE / "web/static"


def test_comments_go_and_lines_keep_their_numbers():
    source = (
        '// Why.\n/**\n * @param {string} a\n */\n  /** @type {A} */ (b).go("http://c/*"); // Stays. */\n'
    )
    assert without_comments(source) == '\n\n\n\n (b).go("http://c/*"); // Stays. */\n'


def test_a_cast_goes_from_within_a_line():
    assert without_comments("go((/** @type {{a: B}} */ c) => /** @type {D} */ (c));") == "go((c) => (c));"


def test_no_string_in_the_client_spans_lines():
    """Its inside could be taken for a comment or for indentation."""
    lines = [
        line
        for file in STATIC.rglob("*.js")
        for line in without_comments(file.read_text("utf-8")).split("\n")
    ]
    assert len(lines) > 1000
    assert [line for line in lines if line.count("`") % 2 or line.endswith("\\")] == []


def test_a_script_is_served_without_comments_and_then_by_its_tag(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        script = http.get("/static/dom.js")
        assert ("export function find(" in script.text, "@template" in script.text) == (True, False)
        assert (
            http.get("/static/dom.js", headers={"if-none-match": script.headers["etag"]}).status_code == 304
        )
        assert http.get("/static/nothing.js").status_code == 404
