"""Django's PostgreSQL backend, made to outlast a database that drops connections or freezes."""
