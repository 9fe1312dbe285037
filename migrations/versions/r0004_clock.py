"""Each table's timer, and when it is next due."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("encounters", sa.Column("timer", sa.Text))
    op.add_column("encounters", sa.Column("due", sa.BigInteger))
    op.create_index("ix_encounters_due", "encounters", ["due"])
