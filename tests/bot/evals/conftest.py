import pytest

from bot.config.settings import load_settings
from bot.config.tables import load_config
from bot.evals.cases import read_suite
from bot.evals.runner import open_runner


@pytest.fixture
def evaluate(model, tmp_path, monkeypatch):
    """Runs one case, given as the TOML under its heading, on the scripted model."""
    monkeypatch.chdir(tmp_path)
    for name, value in model.env().items():
        monkeypatch.setenv(name, value)

    async def run(case, toml=""):
        (tmp_path / "sayso.toml").write_text(toml)
        (tmp_path / "cases.toml").write_text(f'[[cases]]\nname = "one"\n{case}')
        suite = read_suite(tmp_path / "cases.toml")
        async with open_runner(load_settings(), load_config(), suite, suite.cases) as runner:
            return await runner.run(suite.cases[0])

    return run
