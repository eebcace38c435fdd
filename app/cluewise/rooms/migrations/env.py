"""Alembic's entry point. `database.connect` passes in a connection that holds the lock."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    # Not Alembic's usual name, so that the database can be shared with another application.
    version_table="cluewise_version",
)
with context.begin_transaction():
    context.run_migrations()
