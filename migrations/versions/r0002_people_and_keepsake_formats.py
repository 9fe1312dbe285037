"""Who is named by each table and keepsake, and the format of each keepsake."""

import json

import sqlalchemy as sa
from alembic import op

from bot.storage.people import users_in

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("keepsakes", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
    people = op.create_table(
        "people",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("subject_id", sa.BigInteger, primary_key=True),
    )
    documents = op.get_bind().exec_driver_sql(
        "SELECT id, seating FROM encounters UNION ALL SELECT id, document FROM keepsakes"
        " UNION ALL SELECT encounter_id, command FROM journal"
    )
    named = {(user, subject) for subject, text in documents for user in users_in(json.loads(text))}
    op.bulk_insert(people, [{"user_id": user, "subject_id": key} for user, key in named if user])
