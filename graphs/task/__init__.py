"""Tasks: plan steps, carry each out with the assistant's tools, review the whole, and plan again."""
