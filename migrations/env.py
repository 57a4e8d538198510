"""Alembic's entry point. `ledger.migrate` supplies the connection, already in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
