"""The database as it is today. `migrations/` brings every older one here."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()


def _part_of(name: str, whole: str) -> Column[str]:
    return Column(name, String(32), ForeignKey(f"{whole}.id", ondelete="CASCADE"), primary_key=True)


def _family() -> Column[str]:
    return Column("family", String(32), ForeignKey("families.id"), nullable=False, index=True)


def _person(key: bool = False) -> Column[str]:
    return Column("person", String(32), ForeignKey("people.id"), primary_key=key, index=True)


def _device() -> Column[str]:
    return Column("device", String(64), ForeignKey("devices.id"), primary_key=True, index=True)


families = Table(
    "families",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key", String(32), nullable=False, unique=True),
    Column("memory", JSON, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(64), primary_key=True),
    _family(),
    # The hash of its cookie. A device that has been removed has none, so that browser is a stranger.
    Column("token", String(64), unique=True),
    Column("kind", String(64), nullable=False),
    Column("seen_at", Float, nullable=False),
)

#: A name is stored here and nowhere else. A deleted person keeps their id, for the results.
people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    _family(),
    Column("name", Text, nullable=False),
    Column("face", String(32), nullable=False),
    Column("child", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    Column("played_at", Float, nullable=False),
)

evenings = Table(
    "evenings",
    metadata,
    Column("id", String(32), primary_key=True),
    _family(),
    Column("code", String(16), unique=True),
    Column("locked", Boolean, nullable=False),
)

guests = Table("guests", metadata, _part_of("evening", "evenings"), _device())

members = Table(
    "members",
    metadata,
    _part_of("evening", "evenings"),
    _person(key=True),
    Column("number", Integer, nullable=False),
    # Lists of ids.
    Column("devices", JSON, nullable=False),
    Column("former", JSON, nullable=False),
    Column("displaced", JSON, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    _part_of("evening", "evenings"),
    _person(key=True),
    Column("code", String(16), nullable=False, unique=True),
    Column("share", Boolean, nullable=False),
    Column("issuer", String(64), nullable=False),
    Column("until", Float, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("evening", String(32), ForeignKey("evenings.id", name="tables_evening"), nullable=False),
    # Its place in the evening.
    Column("number", Integer, nullable=False),
    Column("game", String(64), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("position", Text),
    Column("settings", JSON, nullable=False),
    Column("rewinds", Integer, nullable=False),
    # Each seat's seconds as last stored, at a table with a clock.
    Column("clock", JSON),
    Column("finished", Boolean, nullable=False),
    Column("created_at", Float, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("opened_at", Float, nullable=False),
    Index("tables_in_order", "evening", "number", unique=True),
)

seats = Table(
    "seats",
    metadata,
    _part_of("table_id", "tables"),
    Column("number", Integer, primary_key=True),
    Column("face", String(32), nullable=False),
    Column("colour", Integer, nullable=False),
    _person(),
    Column("bot", String(32)),
    # Of a bot, or of a player in a file.
    Column("name", Text, nullable=False),
    Column("hints", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    _part_of("table_id", "tables"),
    Column("number", Integer, primary_key=True),
    Column("step", Text, nullable=False),
    Column("request", String(64)),
    sqlite_with_rowid=False,
)

#: A row for each seat, written with the step that ends the game.
results = Table(
    "results",
    metadata,
    _part_of("table_id", "tables"),
    Column("seat", Integer, primary_key=True),
    _person(),
    Column("bot", String(32)),
    Column("face", String(32), nullable=False),
    Column("rank", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    # Unknown for a game that ended before this was noted.
    Column("used_hints", Boolean),
    Column("used_undo", Boolean, nullable=False),
)

#: A lesson that a person has done, a puzzle that they have solved, or a mistake that they have put right.
progress = Table(
    "progress",
    metadata,
    _person(key=True),
    Column("game", String(64), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("item", String(64), primary_key=True),
)

#: The moves of a finished game that its review calls mistakes, by the count of steps before them.
mistakes = Table(
    "mistakes",
    metadata,
    _part_of("table_id", "tables"),
    Column("step", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
)

#: The tables that a guest has taken off their family's lists.
hidden = Table("hidden", metadata, _part_of("table_id", "tables"), _device())

#: Its id is that of the evening which holds its code, its players and their devices.
tournaments = Table(
    "tournaments",
    metadata,
    _part_of("id", "evenings"),
    Column("title", Text, nullable=False),
    Column("terms", JSON, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("opened_at", Float, nullable=False),
)

#: A tournament's table has an evening to itself, with the same id.
pairings = Table(
    "pairings",
    metadata,
    _part_of("tournament", "tournaments"),
    Column("round", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("first", String(32), ForeignKey("people.id"), nullable=False, index=True),
    Column("second", String(32), ForeignKey("people.id"), index=True),
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="SET NULL"), unique=True),
    # A score that goes before the table's result.
    Column("ruling", JSON),
)

withdrawals = Table("withdrawals", metadata, _part_of("tournament", "tournaments"), _person(key=True))

#: When each device last asked a tournament what is new.
attendance = Table(
    "attendance",
    metadata,
    _part_of("tournament", "tournaments"),
    _device(),
    Column("seen_at", Float, nullable=False),
)

#: One row. It changes when a backup is restored, which tells running servers to forget what they hold.
generation = Table("generation", metadata, Column("number", Integer, nullable=False))
