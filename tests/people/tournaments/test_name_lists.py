import pytest

from stolek.core.errors import InvalidSetup
from stolek.people.tournaments.name_lists import read_names

NAMES = ["Žofie Nováková", "Jan Šťastný", "Alexandra Procházková"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Žofie Nováková\nJan Šťastný\nAlexandra Procházková",
        "\ufeff Žofie  Nováková \r\n\r\nJan\xa0Šťastný\r\nAlexandra Procházková\r\n",
        "Z\u030cofie Nova\u0301kova\u0301\rJan Šťastný\u2028Alexandra Procházková",
        "Žofie Nováková, Jan Šťastný, Alexandra Procházková",
        "Žofie Nováková; Jan Šťastný;\nAlexandra Procházková",
        "Žofie Nováková,\nJan Šťastný,\nAlexandra Procházková",
        "1. Žofie Nováková\n2) Jan Šťastný\n10 Alexandra Procházková",
        "• Žofie Nováková\n- Jan Šťastný\n•\tAlexandra Procházková",
        "1.\tŽofie\tNováková\t4.A\n2.\tJan\tŠťastný\tIV. B\n"
        "\t\t\t\n3.\tAlexandra\tProcházková\tap@example.org",
        "Kroužek 2026\n\nČ.\tJméno\tPříjmení\tBydliště\n"
        "1\tŽofie\tNováková\tBrno\n2\tJan\tŠťastný\t\n3\tAlexandra\tProcházková",
        'Name;Class\n"Žofie Nováková";4\nJan Šťastný;5\nAlexandra Procházková;4\n;',
        "Jméno a příjmení:\nŽofie Nováková\nJan Šťastný\nAlexandra Procházková",
        "```\nŽofie Nováková\n---\nJan Šťastný\nAlexandra Procházková\nCelkem: 3\n```",
        "Žofie;Nováková;3.B\nJan Šťastný, Alexandra Procházková",
        "1. Žofie Nováková, 2. Jan Šťastný, 3. Alexandra Procházková",
        "Žofie,Nováková\nJan,Šťastný\nAlexandra,Procházková",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed_or_pasted(pasted):
    assert read_names(pasted) == NAMES


def test_three_names_on_each_line_are_three_players():
    assert read_names("Ota, Iva, Eva\nJan 2, Ema, Max") == ["Ota", "Iva", "Eva", "Jan 2", "Ema", "Max"]


def test_odd_names_stay_as_they_are():
    names = ["Anna 2", "R2-D2", "007", "<b>Eva</b>", "=1+1", "O'Neill", 'Jan "Honza" Král', "🦊"]
    assert read_names("\n".join(names)) == names


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (" \n,\n", "Type or paste the names"),
        ("Jméno", "Type or paste the names"),
        ("Jan Novák\nEva\njan novák", "Two players are called jan novák"),
        ("Eva\n" + "x" * 41, "“xxxxx"),
        ('"' + "x" * 200_000, "is too long"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(pasted, cause):
    with pytest.raises(InvalidSetup, match=cause):
        read_names(pasted)
