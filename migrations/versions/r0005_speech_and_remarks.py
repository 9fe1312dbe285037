"""The lines that wait at each table, what is said and rolled there, and whose each action is."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("encounters", sa.Column("speech", sa.Text))
    op.create_index("ix_journal_user_id", "journal", ["user_id"])
    op.create_table(
        "remarks",
        sa.Column("encounter_id", sa.BigInteger, sa.ForeignKey("encounters.id"), primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("after", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_index("ix_remarks_author", "remarks", ["user_id", "encounter_id", "id"])
