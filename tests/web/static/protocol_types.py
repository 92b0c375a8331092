"""Writes the client's message types, `static/protocol.js`, from the Python protocol.

python -m tests.web.static.protocol_types
"""

import json
import sys
from types import UnionType
from typing import Literal, Union, get_origin

from msgspec import inspect

from stolek.language import PACKAGE
from stolek.table import protocol

TARGET = PACKAGE / "web/static/protocol.js"
HEAD = """// The messages between a table and its screens. A field that has its default value is left out.
// Written from the Python protocol by `python -m tests.web.static.protocol_types`; do not edit.
"""
#: A browser has a type of this name already.
RENAMED = {"Node": "SceneNode"}
SCALARS = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.DateTimeType: "string",
    inspect.DateType: "string",
    inspect.UUIDType: "string",
}


def aliases_in(module):
    """The unions, literals and tuples that have a name in a module."""
    return {
        name: inspect.type_info(value)
        for name, value in vars(module).items()
        if get_origin(value) in (Union, UnionType, Literal, tuple)
    }


class Typedefs:
    """JSDoc for some types and all that they refer to, by name."""

    def __init__(self, roots):
        self.lines = {}
        self._owners = {}
        for name, root in roots.items():
            self._alias(name, inspect.type_info(root), {})

    def _is_new(self, name, owner):
        if self._owners.setdefault(name, owner) != owner:
            raise TypeError(f"Two types are called {name}.")
        return name not in self.lines

    def _alias(self, name, info, aliases):
        if self._is_new(name, info):
            self.lines[name] = []
            self.lines[name].append(f"@typedef {{{self._spell_out(info, aliases)}}} {name}")
        return name

    def _struct(self, info):
        name = RENAMED.get(info.cls.__name__, info.cls.__name__)
        if info.array_like:
            raise TypeError(f"{name} is sent as an array, which has no JSDoc form here.")
        if self._is_new(name, info.cls):
            lines = self.lines[name] = [f"@typedef {{object}} {name}"]
            if info.tag_field:
                lines.append(f"@property {{{json.dumps(info.tag)}}} {info.tag_field}")
            aliases = aliases_in(sys.modules[info.cls.__module__])
            for field in info.fields:
                kind = self._spell(field.type, aliases)
                if field.default is None and info.cls.__struct_config__.omit_defaults:
                    kind = kind.removesuffix(" | null")
                label = field.encode_name if field.required else f"[{field.encode_name}]"
                lines.append(f"@property {{{kind}}} {label}")
        return name

    def _spell(self, info, aliases):
        for name, aliased in aliases.items():
            if aliased == info:
                return self._alias(name, info, aliases)
        return self._spell_out(info, aliases)

    def _spell_out(self, info, aliases):
        match info:
            case inspect.Metadata():
                return self._spell(info.type, aliases)
            case inspect.StructType():
                return self._struct(info)
            case inspect.UnionType():
                members = dict.fromkeys(self._spell(member, aliases) for member in info.types)
                return " | ".join(sorted(members, key=lambda member: member == "null"))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case inspect.TupleType():
                return f"[{', '.join(self._spell(item, aliases) for item in info.item_types)}]"
            case inspect.CollectionType():
                item = self._spell(info.item_type, aliases)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<string, {self._spell(info.value_type, aliases)}>"
        if type(info) not in SCALARS:
            raise TypeError(f"{info} has no JSDoc form here.")
        return SCALARS[type(info)]


def source():
    typedefs = Typedefs({"Request": protocol.Request, "Reply": protocol.Reply})
    comments = ["\n * ".join(["/**", *lines]) + "\n */\n" for lines in typedefs.lines.values()]
    return "\n".join([HEAD, *comments, "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
