"""Create the table of rooms."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "cluewise_rooms",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False, index=True),
        sa.Column("wake_at", sa.Double),
        sa.Column("state", sa.Text, nullable=False),
    )
