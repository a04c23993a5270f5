"""The site's files, with stand-ins for the engine's parts."""

import json
import posixpath
import re

import pytest

from site_build.__main__ import write
from site_build.downloads import BuildError
from site_build.files import site_files


@pytest.fixture(scope="module")
def files():
    return site_files({"wasm": b"1"}, b"")


def test_every_link_is_relative_and_leads_to_a_file(files):
    pages = [path for path in files if path.endswith(".html")]
    assert len(pages) == 4 * 15
    for page in pages:
        for link in re.findall(r' (?:href|src)="([^"?#]+)', files[page].decode()):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link))
            assert target in files or posixpath.normpath(f"{target}/index.html") in files, page


def test_the_service_worker_lists_every_other_file(files):
    listed = json.loads(files["service-worker.js"].decode().splitlines()[-1][5:-2])
    assert len(listed) == len(files) - 1
    assert {"", "da/rules/bloff/", "licences.txt"} <= {path for path, *_ in listed}


def test_only_pages_keep_their_path_when_the_engine_changes(files):
    newer = site_files({"wasm": b"2"}, b"")
    changed = {posixpath.basename(it) for it in files if newer.get(it, files[it]) != files[it]}
    assert changed == {"index.html", "service-worker.js"}
    assert not any(it.startswith(("workers/", "engine/")) for it in files.keys() & newer.keys())


def test_a_build_replaces_only_an_earlier_build(tmp_path):
    for version in "12":
        write({"service-worker.js": b"", f"engine/{version}.bin": b""}, tmp_path / "site")
    assert [it.name for it in (tmp_path / "site" / "engine").iterdir()] == ["2.bin"]
    with pytest.raises(BuildError):
        write({}, tmp_path)
    assert (tmp_path / "site").exists()
