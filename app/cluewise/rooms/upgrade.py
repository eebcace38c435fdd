"""Bringing the room database's tables up to date."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from cluewise.errors import Unavailable


def upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "cluewise.rooms:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise Unavailable(
            "The room database was written by a newer Cluewise. Upgrade Cluewise, or set "
            "DATABASE_URL to another database.",
            code="no_database",
        ) from None
