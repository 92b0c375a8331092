from stolek.language import PACKAGE


def test_no_drawing_has_a_filter():
    """A browser works one out for every paint, which on a slow tablet holds up the app's start."""
    drawings = list((PACKAGE / "web/static").rglob("*.svg"))
    assert drawings
    assert [file.name for file in drawings if "<filter" in file.read_text("utf-8")] == []
