"""The two containers' programs, on loopback, with folders in place of their volumes."""

import json
import os
import re
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2

from tests.container import files
from tests.server.http.clients import PATIENCE

LOOPBACK = "127.0.0.1"

# Caddy signs its own certificate, trusts it nowhere, and listens on loopback alone.
_OFFLINE = """{{
	local_certs
	skip_install_trust
	ocsp_stapling off
	default_bind {host}
	http_port {http_port}
	https_port {https_port}
"""


@contextmanager
def reserved_port():
    """A port that no other test is given. On Linux, a server can still listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        yield holder.getsockname()[1]


class Service:
    """A program that is started, and stopped as Docker would."""

    def __init__(self, folder, command, environment):
        self.folder, self.command, self.environment = folder, command, environment
        self.process = None

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def run(self, command, **options):
        return subprocess.run(
            command,
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **options,
        )

    def is_ready(self):
        raise NotImplementedError

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 2 * PATIENCE
        while not self.is_ready():
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.2)

    def stop(self):
        if not self.process:
            return None
        self.process.send_signal(signal.Signals[files.instruction("STOPSIGNAL")])
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()


class Kortbord(Service):
    """The image's command, in the environment that the image and Compose give it."""

    def __init__(self, folder, service, port):
        self.port, self.volume = port, folder / "data"
        self.volume.mkdir(parents=True)
        (folder / "tmp").mkdir()
        self.folder = folder
        given = files.image_environment() | service["environment"]
        environment = {name: self.outside(value) for name, value in given.items()} | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
            "PYTHONPATH": str(files.ROOT / "src"),
            "HOME": str(folder / "no-home"),
            "KORTBORD_HOST": LOOPBACK,
            "KORTBORD_PORT": str(port),
            "KORTBORD_TRUSTED_PROXY": LOOPBACK,
        }
        super().__init__(folder, files.server_command(), environment)

    def outside(self, text):
        """The text, with the container's writable folders moved into the test's."""
        return re.sub(r"/(data|tmp)\b", lambda it: f"{self.folder}{it[0]}", text)

    def check_health(self):
        return self.run(files.health_command())

    def is_ready(self):
        return self.check_health().returncode == 0

    def follow(self, line, here):
        """Do what a ``docker compose`` line would, if it were typed in the folder `here`."""
        match shlex.split(line):
            case ["docker", "compose", "exec", "kortbord", *command]:
                assert self.process.poll() is None
                self._succeed(command)
            case ["docker", "compose", "run", "--rm", "-T", "kortbord", *command, "<", name]:
                with (here / name).open("rb") as file:
                    self._succeed(command, stdin=file)
            case ["docker", "compose", "cp", source, name] if source.startswith("kortbord:"):
                shutil.copy(self.outside(source.removeprefix("kortbord:")), here / name)
            case ["docker", "compose", "stop", "kortbord"]:
                self.stop()
            case ["docker", "compose", "up", "--detach", "--wait"]:
                self.start()
            case _:
                raise AssertionError(f"No stand-in for: {line}")

    def _succeed(self, command, **options):
        done = self.run([self.outside(word) for word in command], **options)
        assert done.returncode == 0, done.stderr


def caddy_environment(folder, service):
    """As in Caddy's image, but for the place of the folders."""
    folders = {"HOME": "no-home", "XDG_DATA_HOME": "data", "XDG_CONFIG_HOME": "config"}
    return service["environment"] | {name: str(folder / it) for name, it in folders.items()}


class Caddy(Service):
    """Caddy with the project's Caddyfile, kept from the network."""

    def __init__(self, folder, service, program, upstream_port, http_port, https_port):
        folder.mkdir()
        self.home = f"https://{service['environment']['KORTBORD_DOMAIN']}/"
        self.plain_home = f"http://{LOOPBACK}:{http_port}/"
        upstream = f"kortbord:{files.image_environment()['KORTBORD_PORT']}"
        text = files.read("Caddyfile")
        assert upstream in text
        offline = _OFFLINE.format(host=LOOPBACK, http_port=http_port, https_port=https_port)
        text = text.replace("\n{\n", f"\n{offline}", 1)
        (folder / "Caddyfile").write_text(text.replace(upstream, f"{LOOPBACK}:{upstream_port}"))
        super().__init__(folder, [program, "run"], caddy_environment(folder, service))
        self._check_offline(json.loads(self.run([program, "adapt"], check=True).stdout))

    @staticmethod
    def _check_offline(config):
        """Before anything starts, in case the Caddyfile has come to overrule `_OFFLINE`."""
        apps = config["apps"]
        assert config["admin"]["disabled"]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        for policy in apps["tls"]["automation"]["policies"]:
            assert policy["issuers"] == [{"module": "internal"}]
        for server in apps["http"]["servers"].values():
            assert all(it.startswith(f"{LOOPBACK}:") for it in server["listen"])

    def trust(self):
        root = self.folder / "data/caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def visitor(self, address=LOOPBACK):
        """A client that checks the certificate, and sends `Origin` as the pages do."""
        return httpx2.Client(
            base_url=self.home,
            transport=httpx2.HTTPTransport(verify=self.trust(), local_address=address),
            headers={"Origin": self.home.rstrip("/")},
            trust_env=False,
            timeout=PATIENCE,
        )

    def is_ready(self):
        with suppress(OSError, httpx2.TransportError), self.visitor() as http:
            return http.get("healthz").is_success
        return False
