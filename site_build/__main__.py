"""Builds the static site into ``site/``, or into the folder that is named."""

import shutil
import sys
from pathlib import Path

from site_build import engine
from site_build.downloads import BuildError
from site_build.engine import Files
from site_build.files import SERVICE_WORKER, site_files


def write(files: Files, folder: Path) -> None:
    """Replace an earlier build. Raises `BuildError` if the folder holds anything else."""
    if folder.exists() and any(folder.iterdir()):
        if not ((folder / "engine").is_dir() and (folder / SERVICE_WORKER).exists()):
            raise BuildError(f"{folder} holds something other than an earlier build.")
        shutil.rmtree(folder)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def main() -> None:
    """Build, and say how to try it."""
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "site")
    try:
        files = site_files(engine.parts(), engine.licences())
        write(files, folder)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"{folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
    print(f"To try it: python3 -m http.server --bind localhost --directory {folder}")


if __name__ == "__main__":
    main()
