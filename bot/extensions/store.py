"""The part of Sayso's store that a host's graphs share."""

import copy
from collections.abc import Iterable
from typing import Any

from langgraph.store.base import BaseStore, Item, ListNamespacesOp, MatchCondition, Op, Result

_PREFIX = ("project",)


class ProjectStore(BaseStore):
    """Prefixes each namespace, since LangGraph's guides and Sayso both use ("memories", user_id)."""

    def __init__(self, store: BaseStore) -> None:
        self._store = store
        self.supports_ttl, self.ttl_config = store.supports_ttl, store.ttl_config

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return list(map(_strip_prefix, self._store.batch(list(map(_add_prefix, ops)))))

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return list(map(_strip_prefix, await self._store.abatch(list(map(_add_prefix, ops)))))


def _add_prefix(op: Op) -> Op:
    if isinstance(op, ListNamespacesOp):
        conditions = [
            each._replace(path=(*_PREFIX, *each.path)) if each.match_type == "prefix" else each
            for each in op.match_conditions or ()
        ]
        depth = None if op.max_depth is None else op.max_depth + len(_PREFIX)
        return op._replace(match_conditions=(MatchCondition("prefix", _PREFIX), *conditions), max_depth=depth)
    field = op._fields[0]  # its namespace, or a search's prefix
    changes: dict[str, Any] = {field: (*_PREFIX, *getattr(op, field))}
    return op._replace(**changes)


def _strip_prefix(result: Any) -> Any:
    if isinstance(result, list):
        return list(map(_strip_prefix, result))
    if isinstance(result, Item):
        result = copy.copy(result)
        result.namespace = _strip_prefix(result.namespace)
    return result[len(_PREFIX) :] if isinstance(result, tuple) else result
