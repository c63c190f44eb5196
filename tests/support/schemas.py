"""Has LangChain derive the schema of each of Sayso's tools once in a process.

The tests start hundreds of bots, and deriving the same schemas for each takes a fifth of their time.
"""

from functools import cache

from langchain_core.tools import base, structured


def remember_schemas():
    _remember(structured, "create_schema_from_function", _own_function)
    _remember(base, "_create_subset_model", lambda name, model, fields: (name, model, *fields))
    base._patch_json_schema_cache = cache(base._patch_json_schema_cache)


def _own_function(name, function):
    """Two closures of one function may differ. A test's or a host's tool is not remembered."""
    if getattr(function, "__module__", "").startswith("graphs."):
        signature = repr((function.__annotations__, function.__defaults__))
        return name, function.__code__, function.__doc__, signature
    return None


def _remember(module, name, key_of):
    derive, known = getattr(module, name), {}

    def remembered(*arguments, **options):
        if (key := key_of(*arguments)) is None:
            return derive(*arguments, **options)
        if (key := (key, repr(options))) not in known:
            known[key] = derive(*arguments, **options)
        return known[key]

    setattr(module, name, remembered)
