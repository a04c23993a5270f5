"""Pyodide and the wheels that run under it: pinned, checked, and fetched once into ``build/``."""

import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from hashlib import sha256, sha512
from pathlib import Path

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_WHEEL_TAGS = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build"


class BuildError(Exception):
    """The site cannot be built, for a reason that its message gives."""


def run(program: str, *arguments: str | Path) -> str:
    """A command's output. Raises `BuildError`."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"No {program} was found. It comes with Node.js (apt install npm).")
    done = subprocess.run([path, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def pyodide_folder() -> Path:
    """Pyodide's npm package, unpacked."""
    archive, folder = BUILD / f"pyodide-{PYODIDE}.tgz", BUILD / f"pyodide-{PYODIDE}"
    folder.mkdir(parents=True, exist_ok=True)
    if not archive.exists():
        run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", BUILD)
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        archive.unlink()
        raise BuildError(f"{archive.name} did not have its pinned checksum, and has been deleted.")
    with tarfile.open(archive) as package:
        package.extractall(folder, filter="data")
    return folder / "package"


def wheels() -> dict[str, Path]:
    """Each wheel, by its package's name."""
    pins = HERE / "wheels.txt"
    wanted = pins.read_text(encoding="utf-8")

    def pinned() -> dict[str, Path]:
        found = BUILD.glob("*.whl")
        return {it.name.split("-")[0]: it for it in found if _sha256_of(it) in wanted}

    if len(pinned()) < wanted.count("--hash"):
        pip = sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes"
        run(*pip, *_WHEEL_TAGS, "--requirement", pins, "--dest", BUILD)
    return pinned()


def _sha256_of(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
