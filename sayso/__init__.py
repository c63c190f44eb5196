"""Sayso's public Python names, with those of `sayso.testing`. All in `bot` and `graphs` is private."""

from graphs.runtime.request import Request, current_request

__all__ = ["Request", "current_request"]
