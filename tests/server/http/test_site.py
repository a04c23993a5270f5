"""The static site, as a server hands it out."""

import pytest

from kortbord.server.settings import BadSetting, Settings
from tests.server.http.clients import client_of, serving


@pytest.fixture
def with_site(tmp_path):
    for name in ["service-worker.js", "index.html", "nb/index.html", "engine/wasm-1.bin", "x.db"]:
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(name)
    (tmp_path / "secret.txt").write_text("secret")
    with (
        serving(tmp_path / "tables.db", Settings(site=tmp_path / "site")) as port,
        client_of(f"http://127.0.0.1:{port}/") as client,
    ):
        yield client


def test_its_files_are_served_and_nothing_else(with_site):
    assert 'id="keep"' in with_site.get("").text
    assert with_site.get("offline/").text == "index.html"
    assert with_site.get("offline/nb/").headers["cache-control"] == "no-cache"
    assert "immutable" in with_site.get("offline/engine/wasm-1.bin").headers["cache-control"]
    for path, target in [("offline?lang=da", "offline/?lang=da"), ("offline/nb", "nb/")]:
        assert with_site.get(path, follow_redirects=False).headers["location"] == target
    for path in ["x.db", "engine/", "%2e%2e/secret.txt", "..%5csecret.txt", "/etc", "a%00.js"]:
        assert with_site.get(f"offline/{path}").status_code == 404


def test_a_server_without_it_offers_none(http):
    assert 'id="keep"' not in http.get("").text
    assert http.get("offline/").status_code == 404
    assert "Spillene dine" in http.get("service-worker.js?lang=nb").text


def test_a_folder_that_is_no_build_is_refused(tmp_path):
    with pytest.raises(BadSetting, match="make site"):
        Settings(site=tmp_path)
