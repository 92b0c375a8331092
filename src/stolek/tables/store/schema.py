"""The database as it is today. `migrations/` brings every older one here."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), unique=True),
    Column("evening", String(32), nullable=False, index=True),
    Column("host", String(64), nullable=False, index=True),
    Column("game", String(64), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("position", Text),
    Column("settings", JSON, nullable=False),
    Column("rematch", String(32), index=True),
    Column("rewinds", Integer, nullable=False),
    # Each seat's seconds after the last step, at a table with a clock.
    Column("clock", JSON),
    Column("finished", Boolean, nullable=False),
    Column("ranks", JSON),
    Column("created_at", Float, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("opened_at", Float, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("face", String(32), nullable=False),
    Column("colour", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("bot", String(32)),
    Column("holder", String(64)),
    Column("partner", String(64)),
    Column("child", Boolean, nullable=False),
    Column("hints", Boolean, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("step", Text, nullable=False),
    Column("request", String(64)),
    sqlite_with_rowid=False,
)

#: The devices that may open a table: its host, its players and its shared screens.
guests = Table(
    "guests",
    metadata,
    _table_id(),
    Column("device", String(64), primary_key=True, index=True),
)

passes = Table(
    "passes",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("share", Boolean, nullable=False),
    Column("code", String(16), nullable=False, unique=True),
    Column("until", Float, nullable=False),
)

#: One row. It changes when a backup is restored, which tells running servers to forget what they hold.
generation = Table("generation", metadata, Column("number", Integer, nullable=False))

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
    Column("device", String(64), primary_key=True),
    Column("family", String(32), ForeignKey("families.id"), nullable=False, index=True),
)
