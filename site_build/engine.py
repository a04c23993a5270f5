"""The engine's parts: Pyodide, and the Python that runs in it, as bytecode."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import kortbord
from kortbord.i18n import ENGLISH, languages
from site_build.downloads import BUILD, HERE, PYODIDE, pyodide_folder, run, wheels

Files = Mapping[str, bytes]

PACKAGE = Path(kortbord.__file__).parent
_NOT_IN_A_BROWSER = {"arena", "cli", "envs", "rooms", "server", "terminal"}
# Tests, type stubs, headers, and the parts of NumPy that are loaded only when they are asked for.
_UNUSED_IN_WHEELS = re.compile(
    r"/tests/|\.(pyi|pxd|pyx|h|c|a)$|\.dist-info/|^numpy/(f2py|fft|polynomial|testing)/"
)
# The larger parts of the standard library that neither Pyodide's start, NumPy nor Kortbord imports.
_UNUSED_IN_STDLIB = re.compile(
    r"^(_pyrepl|doctest|html|http|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools"
    r"|pydoc|smtplib|unittest|wsgiref|xml|xmlrpc)[/.]|^encodings/(cp(?!1252|437)|iso|mac|koi)"
)


def parts() -> dict[str, bytes]:
    """Each part, by the name that ``offline/workers/python.js`` asks for it by."""
    pyodide, wheel = pyodide_folder(), wheels()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        # With no packages listed, Pyodide has nothing to ask its CDN for.
        "lock": json.dumps({**lock, "packages": {}}).encode(),
        "loader": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _as_bytecode(
            _files_in(pyodide / "python_stdlib.zip", _UNUSED_IN_STDLIB), pyodide
        ),
        "kortbord": _as_bytecode(
            {**_own_files(), **_files_in(wheel["msgspec"], _UNUSED_IN_WHEELS)}, pyodide
        ),
        "numpy": _as_bytecode(_files_in(wheel["numpy"], _UNUSED_IN_WHEELS), pyodide),
    }


def run_script(built: Files, script: Path, *arguments: str | Path) -> str:
    """What a script prints under Node, with the very Python that the `built` parts hold."""
    with TemporaryDirectory() as scratch:
        stdlib = Path(scratch, "stdlib.zip")
        stdlib.write_bytes(built["stdlib"])
        for name in ("kortbord", "numpy"):
            ZipFile(BytesIO(built[name])).extractall(scratch)
        return run("node", HERE / "run.mjs", pyodide_folder(), stdlib, scratch, script, *arguments)


def licences() -> bytes:
    """The terms of what the site carries."""
    sections = [
        f"Kortbord\n\n{(HERE.parent / 'LICENSE').read_text(encoding='utf-8')}",
        f"Pyodide {PYODIDE}, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\n"
        "Its source is at https://github.com/pyodide/pyodide. It holds CPython, under the Python\n"
        "Software Foundation's licence (https://docs.python.org/3/license.html).\n",
    ]
    for wheel in sorted(wheels().values()):
        files = _files_in(wheel).items()
        sections += [f"{it}\n\n{text.decode()}" for it, text in files if "-info/licenses/" in it]
    return f"\n{'-' * 80}\n".join(sections).encode("utf-8-sig")


def _own_files() -> Files:
    found = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in PACKAGE.rglob("*")
        if path.is_file()
        and path.suffix not in (".pyc", ".nbc", ".nbi", ".po", ".html")
        and path.relative_to(PACKAGE).parts[0] not in _NOT_IN_A_BROWSER
        and not {"static", "workers"} & set(path.relative_to(PACKAGE).parts)
    }
    translated = (language for language in languages().values() if language is not ENGLISH)
    return found | {f"kortbord/i18n/locale/{it.code}.mo": it.compiled() for it in translated}


def _files_in(archive: Path, unused: re.Pattern[str] | None = None) -> Files:
    with ZipFile(archive) as opened:
        names = (name for name in opened.namelist() if not name.endswith("/"))
        return {name: opened.read(name) for name in names if not (unused and unused.search(name))}


def _as_bytecode(files: Files, pyodide: Path) -> bytes:
    """A zip of the files. It is kept in ``build/``, since compiling under Pyodide takes a while."""
    compiler, digest = HERE / "bytecode.py", sha256(PYODIDE.encode())
    for name, content in [*sorted(files.items()), ("", compiler.read_bytes())]:
        digest.update(name.encode() + content)
    kept = BUILD / f"bytecode-{digest.hexdigest()[:16]}.zip"
    if not kept.exists():
        with TemporaryDirectory(dir=BUILD) as scratch:
            source, target = Path(scratch, "source.zip"), Path(scratch, "target.zip")
            with ZipFile(source, "w") as archive:
                for name, content in files.items():
                    archive.writestr(name, content)
            stdlib = pyodide / "python_stdlib.zip"
            run("node", HERE / "run.mjs", pyodide, stdlib, scratch, compiler, source, target)
            target.replace(kept)
    return kept.read_bytes()
