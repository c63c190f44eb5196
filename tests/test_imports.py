"""What the source imports: no cycle among its own modules, and no package that is not declared."""

import ast
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from importlib.metadata import files
from pathlib import Path

import grimp
import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
OURS = ("bot", "graphs", "sayso")
# Packages with no code of their own, and the package that each pins to its own version.
CODE_IS_IN = {"fastmcp": "fastmcp-slim", "pydantic-monty": "pydantic-monty-client"}


def test_no_modules_import_each_other():
    """Late and TYPE_CHECKING imports count. import-linter's own contract would compare whole packages."""
    graph = grimp.build_graph(*OURS, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(f"Import cycle: {' -> '.join(reversed(error.args[1]))}")


@pytest.fixture(scope="module")
def declared():
    """The requirement that provides each module. By file, since several packages share `langgraph`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [lines for name, lines in project["optional-dependencies"].items() if name not in ("all", "dev")]
    return {
        ".".join([*file.parts[:-1], file.name.partition(".")[0]]).removesuffix(".__init__"): requirement
        for lines in (project["dependencies"], *extras)
        for requirement in map(Requirement, lines)
        for file in files(CODE_IS_IN.get(requirement.name, requirement.name))
        if file.suffix in (".py", ".so")
    }


@pytest.fixture(scope="module")
def imported():
    """Each third-party module that the source imports, with a name that it takes from there, or ""."""
    found = set()
    for file in (file for package in OURS for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                found |= {(alias.name, "") for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found |= {(node.module, alias.name) for alias in node.names}
    return {each for each in found if each[0].partition(".")[0] not in {*OURS, *sys.stdlib_module_names}}


def test_every_imported_package_is_declared(imported, declared):
    assert {module for module, _ in imported} - declared.keys() == set()


def test_a_package_whose_private_names_are_imported_is_held_to_one_minor_version(imported, declared):
    private = {declared[module] for module, name in imported if "._" in f"{module}.{name}"}
    assert private
    for requirement in private:
        assert [(each.operator, each.version.count(".")) for each in requirement.specifier] == [("~=", 2)]
