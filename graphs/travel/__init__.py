"""Travel: work out the trip, look things up side by side, and write a plan with a budget."""
