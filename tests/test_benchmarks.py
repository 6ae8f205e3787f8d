"""The benchmark runs, and the manual's table is its table. Nothing here is timed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ROW = re.compile(r"^\| (.+?) \|(?: [\d,.]+(?: s| ms| MB)? \|)+$", re.MULTILINE)


@pytest.mark.usefixtures("browser")
def test_the_speed_benchmark_gives_the_rows_of_the_manual():
    line = [sys.executable, "benchmarks/speed.py", "--rounds", "1", "200"]
    done = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    rows = ROW.findall(done.stdout)
    assert "Ranking alone" in rows
    assert rows == ROW.findall((ROOT / "docs" / "speed.md").read_text("utf-8"))
