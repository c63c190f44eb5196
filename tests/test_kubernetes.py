"""The manifests fit Kubernetes' schemas, and fit Sayso."""

import copy
from pathlib import Path

import pytest
import yaml
from kubernetes_validate import ValidationError, latest_version, validate

from bot.config.files import read_config
from bot.config.tables import Config

ROOT = Path(__file__).parents[1]
OBJECTS = {each["kind"]: each for each in yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())}
POD = OBJECTS["Deployment"]["spec"]["template"]["spec"]


@pytest.mark.parametrize("version", ["1.25", latest_version()])
def test_they_are_strictly_valid(version):
    for each in OBJECTS.values():
        validate(each, version, strict=True)


def test_a_misspelt_field_would_be_noticed():
    wrong = copy.deepcopy(OBJECTS["Deployment"])
    wrong["spec"]["template"]["spec"]["containers"][0]["livenesProbe"] = {}
    with pytest.raises(ValidationError):
        validate(wrong, latest_version(), strict=True)


def test_they_fit_the_image_and_the_configuration(tmp_path):
    (file := tmp_path / "sayso.toml").write_text(OBJECTS["ConfigMap"]["data"]["sayso.toml"])
    grace = read_config(file, Config).limits.shutdown_grace.total_seconds()
    [container] = POD["containers"]
    pause = int(container["lifecycle"]["preStop"]["exec"]["command"][-1])
    probes = [container[f"{name}Probe"]["httpGet"]["path"] for name in ("startup", "liveness", "readiness")]

    assert POD["terminationGracePeriodSeconds"] > grace + pause
    assert probes == ["/healthz", "/healthz", "/readyz"]
    assert f"USER {POD['securityContext']['runAsUser']}\n" in (ROOT / "Dockerfile").read_text()
    assert OBJECTS["Deployment"]["spec"]["replicas"] == 2
