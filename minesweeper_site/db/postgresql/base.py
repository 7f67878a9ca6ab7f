from typing import Any

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """In place of CONN_HEALTH_CHECKS, which sleeps between dead connections until too late."""
        connection: Any = super().get_new_connection(conn_params)
        if self.pool is None or connection.answers():
            return connection
        # Whatever ended this connection has most likely ended the other idle ones.
        connection.close()
        self.pool.drain()
        self.pool.putconn(connection)
        return super().get_new_connection(conn_params)
