"""The names in each library entry, apart from its sheet, so that a list reads no sheets."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    connection, outline = op.get_bind(), sa.Column("outline", sa.Text)
    if connection.dialect.name == "sqlite":  # It reaches a column by reading those before it.
        with op.batch_alter_table("library", recreate="always") as batch:
            batch.add_column(outline, insert_before="document")
    else:
        op.add_column("library", outline)
    keys: list[sa.ColumnClause[object]] = list(map(sa.column, ("user_id", "kind", "system", "key")))
    library = sa.table("library", *keys, sa.column("outline"), sa.column("document"))
    for row in connection.execute(sa.select(*keys).where(library.c.kind == "character")).all():
        this = [key == value for key, value in zip(keys, row, strict=True)]
        sheet = json.loads(connection.execute(sa.select(library.c.document).where(*this)).one()[0])
        connection.execute(library.update().where(*this), {"outline": json.dumps(_outline(sheet))})


def _outline(sheet: dict[str, object]) -> dict[str, object]:
    members = sheet.get("members", [])
    assert isinstance(members, list)
    kept = {field: sheet[field] for field in ("system", "name", "count") if field in sheet}
    return kept | {"members": [_outline(member) for member in members]}
