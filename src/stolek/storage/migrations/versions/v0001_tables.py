"""Tables with their seats, steps, guests and passes; families with their devices."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def table_id() -> sa.Column[str]:
        owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
        return sa.Column("table_id", sa.String(32), owner, primary_key=True)

    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), unique=True),
        sa.Column("evening", sa.String(32), nullable=False, index=True),
        sa.Column("host", sa.String(64), nullable=False, index=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("position", sa.Text),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("rematch", sa.String(32), index=True),
        sa.Column("rewinds", sa.Integer, nullable=False),
        sa.Column("clock", sa.JSON),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("ranks", sa.JSON),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("played_at", sa.Float, nullable=False),
        sa.Column("opened_at", sa.Float, nullable=False),
    )
    op.create_table(
        "seats",
        table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("face", sa.String(32), nullable=False),
        sa.Column("colour", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.String(32)),
        sa.Column("holder", sa.String(64)),
        sa.Column("partner", sa.String(64)),
        sa.Column("child", sa.Boolean, nullable=False),
        sa.Column("hints", sa.Boolean, nullable=False),
    )
    op.create_table(
        "steps",
        table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("step", sa.Text, nullable=False),
        sa.Column("request", sa.String(64)),
        sqlite_with_rowid=False,
    )
    op.create_table("guests", table_id(), sa.Column("device", sa.String(64), primary_key=True, index=True))
    op.create_table(
        "passes",
        table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("share", sa.Boolean, nullable=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("until", sa.Float, nullable=False),
    )
    generation = op.create_table("generation", sa.Column("number", sa.Integer, nullable=False))
    op.bulk_insert(generation, [{"number": 0}])
    op.create_table(
        "families",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key", sa.String(32), nullable=False, unique=True),
        sa.Column("memory", sa.JSON, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("family", sa.String(32), sa.ForeignKey("families.id"), nullable=False, index=True),
    )
