"""Tools for a PostgreSQL database of the host's."""
