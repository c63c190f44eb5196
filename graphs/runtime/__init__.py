"""What every graph runs within: the run context, the gate, tool traits, the budget and delegation."""
