"""Tournaments, their pairings, who has withdrawn, and which devices are there."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        _part_of("id", "evenings"),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.Float, nullable=False),
        sa.Column("opened_at", sa.Float, nullable=False),
    )
    op.create_table(
        "pairings",
        _part_of("tournament", "tournaments"),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("board", sa.Integer, primary_key=True),
        sa.Column("first", sa.String(32), sa.ForeignKey("people.id"), nullable=False, index=True),
        sa.Column("second", sa.String(32), sa.ForeignKey("people.id"), index=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="SET NULL"), unique=True),
        sa.Column("ruling", sa.JSON),
    )
    op.create_table(
        "withdrawals",
        _part_of("tournament", "tournaments"),
        sa.Column("person", sa.String(32), sa.ForeignKey("people.id"), primary_key=True, index=True),
    )
    op.create_table(
        "attendance",
        _part_of("tournament", "tournaments"),
        sa.Column("device", sa.String(64), sa.ForeignKey("devices.id"), primary_key=True, index=True),
        sa.Column("seen_at", sa.Float, nullable=False),
    )


def _part_of(name: str, whole: str) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(f"{whole}.id", ondelete="CASCADE"), primary_key=True)
