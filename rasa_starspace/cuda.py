"""Print the shell exports that let TensorFlow find the `gpu` extra's libraries.

    eval "$(python -m rasa_starspace.cuda)"

TensorFlow 2.12 opens CUDA by bare file name, and the loader reads its search path when a
process starts, so this has to happen in the shell. TensorFlow is not imported here.
"""

import os
import platform
import shlex
import sys
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path

# TensorFlow needs this file from each wheel.
LIBRARIES = {
    "nvidia-cuda-runtime-cu11": "nvidia/cuda_runtime/lib/libcudart.so.11.0",
    "nvidia-cublas-cu11": "nvidia/cublas/lib/libcublas.so.11",
    "nvidia-cudnn-cu11": "nvidia/cudnn/lib/libcudnn.so.8",
    "nvidia-cufft-cu11": "nvidia/cufft/lib/libcufft.so.10",
    "nvidia-curand-cu11": "nvidia/curand/lib/libcurand.so.10",
    "nvidia-cusolver-cu11": "nvidia/cusolver/lib/libcusolver.so.11",
    "nvidia-cusparse-cu11": "nvidia/cusparse/lib/libcusparse.so.11",
}
COMPILER = "nvidia-cuda-nvcc-cu11"
FILES = {**LIBRARIES, COMPILER: "nvidia/cuda_nvcc/bin/ptxas"}

_XLA_FLAG = "--xla_gpu_cuda_data_dir"
# The driver compiles TensorFlow's kernels for GPUs newer than it knows; keep the result.
_KERNEL_CACHE_BYTES = 2 * 1024**3


def installed_files() -> dict[str, Path]:
    """Where the files in `FILES` are, by wheel, leaving out those that are not installed."""
    found = {}
    for wheel, file in FILES.items():
        try:
            path = Path(str(metadata.distribution(wheel).locate_file(file))).absolute()
        except metadata.PackageNotFoundError:
            continue
        if path.is_file():
            found[wheel] = path
    return found


def variables(files: Mapping[str, Path], environ: Mapping[str, str]) -> dict[str, str]:
    """The variables to set. The user's own values are kept, and a second run changes nothing."""
    tools = files[COMPILER].parent
    xla_flags = environ.get("XLA_FLAGS", "")
    if _XLA_FLAG not in xla_flags:
        xla_flags = f'{xla_flags} {_XLA_FLAG}="{tools.parent}"'.strip()
    return {
        "LD_LIBRARY_PATH": _prepend(
            (files[wheel].parent for wheel in LIBRARIES), environ.get("LD_LIBRARY_PATH", "")
        ),
        "PATH": _prepend([tools], environ.get("PATH", os.defpath)),
        "XLA_FLAGS": xla_flags,
        "CUDA_CACHE_MAXSIZE": environ.get("CUDA_CACHE_MAXSIZE", str(_KERNEL_CACHE_BYTES)),
    }


def _prepend(folders: Iterable[Path], search_path: str) -> str:
    # An empty entry would put the working directory on the path.
    existing = search_path.split(":") if search_path else []
    return ":".join(dict.fromkeys([*map(str, folders), *existing]))


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    print("false")  # `eval` drops our exit status; this gives it one.
    return 1


def main() -> int:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        return _fail("The gpu extra is for Linux on x86-64, WSL 2 included.")
    files = installed_files()
    if missing := [wheel for wheel in FILES if wheel not in files]:
        return _fail(
            f"Missing, or at a version that TensorFlow 2.12 cannot use: {', '.join(missing)}.\n"
            "Install the gpu extra. In a clone of rasa-starspace:\n"
            f"  {shlex.quote(sys.executable)} -m pip install '.[gpu]'"
        )
    for name, value in variables(files, os.environ).items():
        print(f"export {name}={shlex.quote(value)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
