"""The containers' files are valid, and agree with each other."""

import json
import subprocess
import tomllib
from ipaddress import ip_address, ip_network

import pytest

from tests.container import files
from tests.container.stand_ins import caddy_environment

pytestmark = pytest.mark.slow

DOMAIN = "cards.example.org"


@pytest.fixture
def services(compose_path, tmp_path):
    return files.compose_config(compose_path, tmp_path, KORTBORD_DOMAIN=DOMAIN)["services"]


def test_a_build_is_given_what_the_install_needs_and_no_more():
    copied = {it for word, rest in files.stages()[0] if word == "COPY" for it in rest.split()[:-1]}
    rules = [it for it in files.read(".dockerignore").splitlines() if not it.startswith("#")]
    assert rules[0] == "*"
    assert {it[1:] for it in rules if it.startswith("!")} == copied
    assert all((files.ROOT / it).exists() for it in copied)
    readme = tomllib.loads(files.read("pyproject.toml"))["project"]["readme"]
    assert copied >= {"pyproject.toml", "constraints.txt", "src", readme}


def test_the_install_runs_on_the_python_that_made_it():
    assert len({stage[0][1].split()[0] for stage in files.stages()}) == 1


def test_compose_asks_for_the_domain(compose_path, tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as refused:
        files.compose_config(compose_path, tmp_path)
    assert "KORTBORD_DOMAIN" in refused.value.stderr


@pytest.mark.parametrize("settings", [{}, {"KORTBORD_NETWORK": "192.168.77"}])
def test_caddy_alone_is_reached_and_trusted(compose_path, tmp_path, settings):
    config = files.compose_config(compose_path, tmp_path, KORTBORD_DOMAIN=DOMAIN, **settings)
    kortbord, caddy = config["services"]["kortbord"], config["services"]["caddy"]
    assert "ports" not in kortbord
    (name,) = kortbord["networks"]
    assert config["networks"][name]["internal"]

    trusted = kortbord["environment"]["KORTBORD_TRUSTED_PROXY"]
    assert trusted == caddy["networks"][name]["ipv4_address"]
    (addresses,) = config["networks"][name]["ipam"]["config"]
    assert ip_address(trusted) in ip_network(addresses["subnet"])
    assert ip_address(trusted) not in ip_network(addresses["ip_range"])
    assert kortbord["environment"]["KORTBORD_PUBLIC_URL"] == f"https://{DOMAIN}"


def test_nothing_runs_as_root_and_what_lasts_is_on_volumes(services):
    assert "user" not in services["kortbord"]
    for user in (files.instruction("USER"), services["caddy"]["user"]):
        assert all(int(number) > 0 for number in user.split(":"))
    for service in services.values():
        assert service["read_only"]
        assert [it["target"] for it in service["volumes"] if it["type"] == "volume"] == ["/data"]
    environment = files.image_environment()
    assert environment["KORTBORD_DATA"] == files.instruction("VOLUME") == "/data"
    assert environment["NUMBA_CACHE_DIR"].startswith("/data/")


def test_caddy_accepts_its_file(caddy_path, services, tmp_path):
    def caddy(*words):
        command = [caddy_path, *words, "--config", files.ROOT / "Caddyfile"]
        environment = caddy_environment(tmp_path, services["caddy"])
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # None of these starts a server or asks for a certificate.
    caddy("validate")
    caddy("fmt", "--diff")
    config = json.loads(caddy("adapt"))
    assert config["admin"] == {"disabled": True, "config": {"persist": False}}
    (server,) = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    assert server["routes"][0]["match"] == [{"host": [DOMAIN]}]
    assert not {"logs", "automatic_https", "trusted_proxies"} & server.keys()
