"""Approvals for programs outside Sayso: the server's side here, and `sayso ask` in ask/."""
