import io
import re

import pytest
from pypdf import PdfReader


@pytest.mark.slow
def test_the_rules_page_offers_the_game_to_print_in_the_visitors_language(world):
    http = world.client(language="cs").http
    links = re.findall(r'href="(\S+\.pdf)"', http.get("/g/goose/rules").text)
    answers = [http.get(link) for link in links]
    firsts = [PdfReader(io.BytesIO(answer.content)).pages[0] for answer in answers]
    assert {answer.headers["content-type"] for answer in answers} == {"application/pdf"}
    assert [round(page.mediabox.width) for page in firsts] == [595, 612]
    assert all("Husí hra" in page.extract_text() for page in firsts)


def test_an_unknown_game_or_paper_is_not_found(world):
    http = world.client().http
    assert http.get("/g/gose/print-a4.pdf").status_code == 404
    assert http.get("/g/goose/print-a0.pdf").status_code == 404
