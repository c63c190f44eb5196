"""Routines in Slack: what sets them off, their part of Home, and what their owners are told."""
