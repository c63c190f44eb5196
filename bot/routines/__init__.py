"""Work that starts by itself: on a schedule, or when something sets it off."""
