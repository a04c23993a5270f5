"""What the Dockerfile, the compose file and the docs say, read from the files themselves."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def stages():
    """For each of the Dockerfile's stages, its instructions as pairs of a word and the rest."""
    found = []
    for line in re.sub(r"(?m)^#.*\n", "", read("Dockerfile")).replace("\\\n", "").splitlines():
        if line:
            word, rest = line.split(maxsplit=1)
            if word == "FROM":
                found.append([])
            found[-1].append((word, rest))
    return found


def instruction(word):
    """The image's one instruction of a kind."""
    (rest,) = (rest for it, rest in stages()[-1] if it == word)
    return rest


def image_environment():
    return dict(pair.split("=", 1) for pair in shlex.split(instruction("ENV")))


def server_command():
    return json.loads(instruction("CMD"))


def health_command():
    return json.loads(instruction("HEALTHCHECK").partition(" CMD ")[2])


def compose_config(compose_path, folder, **settings):
    """Have Compose check and resolve the file, with these lines in `.env`. It needs no engine."""
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    command = [compose_path, "config", "--format", "json"]
    environment = {"HOME": str(folder), "PATH": os.defpath}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=True
    )
    assert done.stderr == ""
    return json.loads(done.stdout)


def documented_commands(heading):
    """The lines of the first shell block under a heading about containers."""
    section = read("docs/hosting.md").partition(f"\n### {heading}\n")[2]
    block = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]
    return [line.removesuffix(" &&") for line in block.splitlines()]
