"""What only a new process shows, since the other tests run commands where all is imported already."""

import subprocess
import sys

import pytest

from making import log
from rhymebook.cli import MODULES

LOADED = """
import sys, typer.main
from rhymebook.cli import app_for
print(*typer.main.get_command(app_for(sys.argv[1:])).commands)
"""


@pytest.mark.parametrize("module", MODULES)
def test_a_command_loads_its_own_module_and_no_other(module):
    names = MODULES[module].split()
    loaded = subprocess.check_output([sys.executable, "-c", LOADED, names[0]], text=True)
    assert set(loaded.split()) == {*names, *MODULES["start"].split()}


@pytest.mark.parametrize(("line", "status"), [("list episodes", 0), ("show EP_404", 1), ("list things", 2)])
def test_a_new_process_answers_as_this_one_does(book, run, monkeypatch, line, status):
    log(book, "客户要求追高")
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    here, apart = run(*line.split()), run.apart(*line.split())
    assert (apart.returncode, apart.stdout, apart.stderr) == (status, here.stdout, here.stderr)
    assert here.returncode == status


@pytest.mark.parametrize(
    "line",
    ["log --trigger Rates --decision Wait", "like panic", "search panic", "stats", "due", "calls", "falls --depth 17"],
)
def test_an_everyday_command_imports_nothing_slow(line):
    command = [sys.executable, "-X", "importtime", "-m", "rhymebook", *line.split()]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "pydantic" in imported
    assert imported.isdisjoint({"pandas", "sklearn", "matplotlib", "datasketch", "streamlit", "importlib.metadata"})
