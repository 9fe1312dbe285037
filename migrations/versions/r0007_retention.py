"""The servers that have removed the bot, and the indexes by which old data is deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "removals",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("noticed", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_keepsakes_owner", "keepsakes", ["user_id", "id"])
    op.create_index("ix_keepsakes_guild_id", "keepsakes", ["guild_id"])
    op.create_index("ix_people_subject_id", "people", ["subject_id"])
    op.execute(
        "DELETE FROM people WHERE NOT EXISTS (SELECT 1 FROM encounters WHERE id = subject_id)"
        " AND NOT EXISTS (SELECT 1 FROM keepsakes WHERE id = subject_id)"
    )
