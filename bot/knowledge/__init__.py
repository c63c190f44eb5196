"""The team's documents, indexed in Postgres."""
