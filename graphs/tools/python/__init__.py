"""run_python: the tool, its helpers, and the interpreters that run a model's code."""
