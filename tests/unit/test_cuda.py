"""The one GPU set-up step, run in a real shell against stand-ins for NVIDIA's wheels."""

import platform
import re
import shlex
import subprocess
import sys
from importlib import metadata

import pytest

from rasa_starspace import cuda
from tests.data import ROOT

# -S hides site-packages, so it makes no difference whether the real extra is installed.
STEP = f'eval "$({shlex.quote(sys.executable)} -S -m rasa_starspace.cuda)"'

linux_x86 = pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"),
    reason="the gpu extra is for Linux on x86-64",
)


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "it's a $folder"
    for wheel, file in cuda.FILES.items():
        (folder / file).parent.mkdir(parents=True)
        (folder / file).touch()
        (folder / f"{wheel.replace('-', '_')}-1.dist-info").mkdir()
    return folder


def shell(script, site, **environ):
    return subprocess.run(
        ["/bin/sh", "-c", script],
        env={"PATH": "/usr/bin:/bin", "PYTHONPATH": str(site), **environ},
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )


def environment_after(script, site, **environ):
    result = shell(f"{script} && env", site, **environ)
    assert result.returncode == 0, result.stderr
    return dict(line.split("=", 1) for line in result.stdout.splitlines())


@linux_x86
def test_the_step_exposes_each_library_and_the_compiler(site):
    environ = environment_after(STEP, site)
    folders = [str((site / file).parent) for file in cuda.LIBRARIES.values()]
    assert environ["LD_LIBRARY_PATH"].split(":") == folders
    assert environ["PATH"] == f"{site}/nvidia/cuda_nvcc/bin:/usr/bin:/bin"
    assert environ["XLA_FLAGS"] == f'--xla_gpu_cuda_data_dir="{site}/nvidia/cuda_nvcc"'


@linux_x86
def test_the_users_values_are_kept(site):
    environ = environment_after(
        STEP, site, LD_LIBRARY_PATH="/opt/lib", XLA_FLAGS="--mine", CUDA_CACHE_MAXSIZE="7"
    )
    assert environ["LD_LIBRARY_PATH"].endswith(":/opt/lib")
    assert environ["XLA_FLAGS"].startswith("--mine --xla_gpu_cuda_data_dir=")
    assert environ["CUDA_CACHE_MAXSIZE"] == "7"


@linux_x86
def test_a_second_run_changes_nothing(site):
    assert environment_after(f"{STEP} && {STEP}", site) == environment_after(STEP, site)


@linux_x86
def test_without_the_extra_the_step_fails_and_says_what_to_install(tmp_path):
    result = shell(STEP, tmp_path)
    assert result.returncode == 1
    assert "pip install '.[gpu]'" in result.stderr


@linux_x86
def test_a_wheel_of_the_wrong_version_is_named(site):
    cudnn = site / cuda.FILES["nvidia-cudnn-cu11"]
    cudnn.rename(cudnn.with_suffix(".9"))
    result = shell(STEP, site)
    assert result.returncode == 1
    assert re.findall(r"nvidia-[\w-]+", result.stderr) == ["nvidia-cudnn-cu11"]


def test_other_platforms_are_told_so(monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    assert cuda.main() == 1
    assert "Linux on x86-64" in capsys.readouterr().err


def test_the_step_knows_exactly_the_extras_wheels():
    pinned = re.findall(r"(nvidia-[\w-]+)==", " ".join(metadata.requires("rasa-starspace")))
    assert sorted(pinned) == sorted(cuda.FILES)
