"""The benchmark of recall counts right. That of speed is run by `make benchmark`."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_recall_benchmark_counts_each_kind_of_result(tmp_path):
    crash = {"region": "US", "from": "1987-01", "to": "1987-12"}
    asked = {"lang": "en", "kind": "short", "as_of": "2020-01-01", "query": "Program trading crashed the Dow 20% today"}
    cases = [
        {**asked, "expected": [crash], "avoid": [], "never_tags": []},
        {**asked, "expected": [], "avoid": [crash], "never_tags": ["market_crash"]},
        {**asked, "kind": "no_match", "lang": "zh", "query": "中午吃什么"},
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    line = [sys.executable, "benchmarks/recall.py", tmp_path / "cases.jsonl"]
    table = subprocess.run(line, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout
    assert re.findall(r"(\d+ of \d+) \|$", table, re.MULTILINE) == [*["1 of 2"] * 4, "1 of 1"]
