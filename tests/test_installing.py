import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PACKAGES = ("app", "assets", "engine", "training")


def test_a_host_that_reads_only_requirements_txt_gets_all_that_serving_needs():
    lines = (line.partition("#")[0] for line in (ROOT / "requirements.txt").read_text().splitlines())
    pins = {each.name: each.specifier for each in map(Requirement, filter(None, lines))}
    ranges = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    ranges = {each.name: each.specifier for each in ranges}
    assert pins.keys() == ranges.keys()
    assert all(pin.version in ranges[name] for name in pins for pin in pins[name])


def test_app_py_is_maepsi_serve():
    done = subprocess.run([sys.executable, "app.py", "--help"], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.startswith("usage: maepsi serve")


def test_the_wheel_carries_every_module_and_asset(tmp_path):
    def stub_weights(source, target):
        return Path(target).touch() if source.endswith(".safetensors") else shutil.copy(source, target)

    for name in PACKAGES:
        skip = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(ROOT / name, tmp_path / name, ignore=skip, copy_function=stub_weights)
    files = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('.')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == files
