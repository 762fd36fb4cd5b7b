import subprocess
import sys

import pytest

from app.cli import build_parser, main
from engine.errors import MaepsiError
from training.benchmarks import suite
from training.benchmarks.timing import row, whole_runs
from training.pipeline.recipes import Step


def test_the_suite_has_every_benchmark_and_the_command_line_takes_each(tmp_path):
    parser, plan = build_parser(), suite.plan(10)
    top = next(action for action in parser._actions if action.choices)
    assert set(plan) == set(next(each.choices for each in top.choices["bench"]._actions if each.choices))
    for command in (command for commands in plan.values() for command in commands):
        assert parser.parse_args(Step(command).arguments(tmp_path, tmp_path)).run


def test_bench_runs_a_benchmark_at_both_sizes(monkeypatch, capfd):
    monkeypatch.setattr(suite, "ITEMS", 20)
    assert main(["bench", "--only", "catalog"]) == 0
    results = [line for line in capfd.readouterr().out.splitlines() if "items loaded" in line]
    assert [line.split()[0] for line in results] == ["20", "200"]


def test_a_row_has_the_median_and_the_slow_end():
    assert row("turn", [n / 1000 for n in range(101)]) == ["turn", "101", "50.0 ms", "95.0 ms"]
    assert row("start", [2.5]) == ["start", "1", "2.5 s", ""]


def test_a_command_that_fails_gets_no_time():
    with pytest.raises(MaepsiError, match="has no time"):
        whole_runs("simulate")


def test_help_imports_no_heavy_library():
    code = "import sys, app.cli; app.cli.build_parser(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "torch", "gradio", "pydantic", "scipy", "yaml"} & set(loaded.split())
