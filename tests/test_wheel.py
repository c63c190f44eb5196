"""The wheel, installed outside the checkout, holds all that the playground and the bot need."""

import os
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.playground import Playground

pytestmark = pytest.mark.process

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout.strip()


@pytest.fixture(autouse=True)
def _no_python_path(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `sayso` of a new environment, which borrows this one's dependencies but not its Sayso."""
    tmp_path = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(
        *pip,
        "install",
        "--no-index",
        "--ignore-installed",
        "--no-deps",
        "--no-compile",
        *tmp_path.glob("*.whl"),
    )
    (packages,) = tmp_path.glob("venv/lib/python*/site-packages")
    # Python reads no .pth file in a folder that is added this way, so an editable install stays out.
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    python.with_name("monty").symlink_to(Path(sys.executable).with_name("monty"))  # a dependency's program
    origin = run(python, "-E", "-c", "import bot; print(bot.__file__)", cwd=tmp_path)
    assert Path(origin).is_relative_to(packages)
    return python.with_name("sayso")


async def test_the_installed_playground_serves_its_page_and_answers(installed, tmp_path):
    async with Playground(tmp_path, command=installed) as playground, playground.visitor() as mia:
        for file in (ROOT / "bot/playground/page/static").iterdir():
            async with mia.http.get(f"/static/{file.name}") as served:
                assert await served.read() == file.read_bytes()
        for title, answer in {
            "Calculate": "is 437.",
            "Ask the handbook": "5 unused vacation days",
            "Own graph: word count": "Words: 9.",
        }.items():
            await mia.suggest(title)
            await mia.sees(answer)


def sayso(installed, *arguments, cwd, path):
    env = os.environ | {"PYTHONPATH": str(path)}
    return subprocess.run([installed, *arguments], cwd=cwd, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("file", ["bot.py", "bot/__init__.py", "graphs.py", "graphs/__init__.py"])
def test_a_hosts_code_that_hides_ours_is_named_and_not_run(installed, tmp_path, file):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("print('ran')")
    theirs = file.partition("/")[0]
    for command in ("run", "doctor", "--help"):
        ran = sayso(installed, command, cwd=tmp_path, path=".")
        assert (ran.returncode, ran.stdout) == (1, "")
        assert ran.stderr.startswith(f"Sayso cannot start: {tmp_path / theirs} comes first")
        assert f"Take {tmp_path} out of PYTHONPATH" in ran.stderr
        assert ran.stderr.endswith(f"rename yours, for example to my_{theirs}.\n")


def test_a_hosts_folders_that_are_no_packages_hide_nothing(installed, tmp_path):
    for name in ("bot", "graphs"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "options.py").write_text("raise SystemExit('ran')")
    ran = sayso(installed, "usage", "--since", "soon", cwd=tmp_path, path=".")  # imports from both packages
    assert ran.stderr.startswith("--since takes a day")


def test_a_checkout_of_sayso_may_come_first(installed, tmp_path):
    for name in ("bot", "graphs"):  # without sayso_main.py, like the first releases
        (tmp_path / name).symlink_to(ROOT / name)
    assert sayso(installed, "--version", cwd=tmp_path, path=tmp_path).stdout.startswith("sayso 0.")
