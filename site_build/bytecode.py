"""Under Pyodide: ``bytecode.py SOURCE.zip TARGET.zip`` replaces each module with its bytecode.

Compiling is most of what an import costs, and only the Python that will run it can do it ahead.
"""

import py_compile
import sys
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo


def compiled(name: str, source: bytes, scratch: Path) -> bytes:
    """The content of a module's ``.pyc`` file."""
    module, bytecode = scratch / "module.py", scratch / "module.pyc"
    module.write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(module), str(bytecode), name, doraise=True, invalidation_mode=unchecked)
    return bytecode.read_bytes()


def main(source_path: str, target_path: str) -> None:
    """The target is not compressed, since the browser unpacks it faster than Python would."""
    warnings.simplefilter("ignore", SyntaxWarning)
    with (
        ZipFile(source_path) as source,
        ZipFile(target_path, "w") as target,
        TemporaryDirectory() as scratch,
    ):
        for name in sorted(source.namelist()):
            content = source.read(name)
            if name.endswith(".py"):
                target.writestr(ZipInfo(f"{name}c"), compiled(name, content, Path(scratch)))
            else:
                target.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    main(*sys.argv[1:])
