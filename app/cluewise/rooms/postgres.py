"""A PostgreSQL connection that gives up on a server which has stopped answering."""

from typing import Any

import psycopg

# Every statement here reads or writes a row or two.
ANSWER_SECONDS = 3.0


class Impatient(psycopg.Connection[Any]):
    """The server cannot time itself out while it is frozen, and its system still answers TCP."""

    def wait(self, gen: Any, *args: Any, **options: Any) -> Any:
        try:
            return super().wait(gen, *args, **options | {"timeout": ANSWER_SECONDS})
        except psycopg.errors._WaitTimeout:
            self.close()
            raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS:g} seconds") from None
