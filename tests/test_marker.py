"""The rule by which `make quick` chooses its tests."""

import subprocess
import sys

import pytest


def test_an_unmarked_test_cannot_start_a_process():
    with pytest.raises(pytest.fail.Exception, match=r"Give it @pytest\.mark\.process"):
        subprocess.run([sys.executable, "-c", ""])


def test_the_database_brings_the_marker(request, database_url):
    assert request.node.get_closest_marker("process")
