"""`sayso ask`, a client of the approval API. To start quickly it imports nothing of the server's."""
