"""Reading, searching and posting beyond Sayso's own thread, for one asker in one place."""
