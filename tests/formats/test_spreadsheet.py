import pytest

from stolek.formats.spreadsheet import as_csv


def test_czech_excel_gets_a_mark_semicolons_and_decimal_commas():
    rows = [["Jméno", "Body"], ['Šťastný; "Honza"', 4.5], ["Žofie", 3.0], [None, 12.25]]
    assert as_csv(rows) == '\ufeffJméno;Body\r\n"Šťastný; ""Honza""";4,5\r\nŽofie;3\r\n;12,25\r\n'.encode()
    assert as_csv([["Novák, Jan", 4.5]], decimal_comma=False) == '\ufeff"Novák, Jan",4.5\r\n'.encode()


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+420",
        "-A1",
        "@SUM(1)",
        "＝1",
        "007",
        "1-2",
        "3.5.",
        "(5)",
        "#N/A",
        "Jan 2",
        "říjen 5",
        "PRAVDA",
        "'x",
    ],
)
def test_what_could_be_read_as_a_formula_or_a_value_stays_text(name):
    assert as_csv([[name]]).decode("utf-8-sig") == f"'{name}\r\n"


@pytest.mark.parametrize("name", ["Jan", "Marek 2", "Říha", "🦊 Eva", "Олена", "R2-D2"])
def test_other_names_are_left_alone(name):
    assert as_csv([[name]]).decode("utf-8-sig") == f"{name}\r\n"
