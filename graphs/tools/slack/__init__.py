"""Tools for the rest of the workspace. They reach it through `context.workspace`."""
