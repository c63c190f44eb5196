"""Requests, from the inbox to their answer. run.py is the place to start."""
