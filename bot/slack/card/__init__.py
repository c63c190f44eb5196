"""An approval as people see it: on its card, on the Home tab, in full, and in the audit channel."""
