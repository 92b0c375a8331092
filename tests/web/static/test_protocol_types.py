"""The client's message types say what Python sends and accepts."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, defstruct

from tests.web.static.protocol_types import TARGET, Typedefs, source

Side = Literal["left", "right"]


class Mood(StrEnum):
    GLAD = "glad"
    SAD = "sad"


def property_of(*field, **config):
    return Typedefs({"Root": defstruct("Sample", [field], module=__name__, **config)}).lines["Sample"][-1]


def test_the_clients_types_are_up_to_date():
    assert TARGET.read_text(encoding="utf-8") == source(), "Run `python -m tests.web.static.protocol_types`."


@pytest.mark.parametrize(
    ("kind", "spelled"),
    [
        (None | int, "number | null"),
        (Annotated[str, Meta(description="A name")], "string"),
        (list[int | str], "(number | string)[]"),
        (tuple[bool, ...], "boolean[]"),
        (tuple[int, str], "[number, string]"),
        (dict[int, frozenset[float]], "Record<string, number[]>"),
        (Mood, '"glad" | "sad"'),
        (list[Side], "Side[]"),
    ],
)
def test_a_field_is_spelled_as_its_json(kind, spelled):
    assert property_of("field", kind) == f"@property {{{spelled}}} field"


def test_a_default_of_none_is_null_only_where_defaults_are_sent():
    assert property_of("seat", int | None, None, omit_defaults=True) == "@property {number} [seat]"
    assert property_of("seat", int | None, None) == "@property {number | null} [seat]"


def test_a_message_has_its_tag():
    class Wave(Struct, tag_field="type", tag=str.lower):
        pass

    assert Typedefs({"Root": Wave}).lines["Wave"] == ["@typedef {object} Wave", '@property {"wave"} type']


def test_what_cannot_be_described_is_refused():
    with pytest.raises(TypeError, match="no JSDoc form"):
        property_of("field", Decimal)
    with pytest.raises(TypeError, match="Two types are called Sample"):
        property_of("field", defstruct("Sample", []))
