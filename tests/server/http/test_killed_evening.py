"""A real server is killed again and again while a class plays."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from threading import Lock

import httpx2
import pytest

from tests.server.http.clients import client_of
from tests.server.http.people import Club, play

REQUESTS_BETWEEN_KILLS = 450


class MortalServer:
    """A client whose server gets SIGKILL now and then, while other requests are in flight."""

    def __init__(self, folder):
        self.kills = 0
        self._folder = folder
        self._lock = Lock()
        self._requests = count(1)
        self._clients = []
        self._start()

    @property
    def cookies(self):
        return self._http.cookies

    def _start(self):
        command = [sys.executable, "-m", "kortbord", "serve", "--no-browser", "--port", "0"]
        self._process = subprocess.Popen(
            [*command, "--data", self._folder], stdout=subprocess.PIPE, text=True
        )
        self._http = client_of(self._process.stdout.readline().split()[-1])
        self._clients.append(self._http)

    def _kill(self):
        self._process.kill()
        self._process.communicate()

    def close(self):
        self._kill()
        for client in self._clients:
            client.close()

    def request(self, *arguments, **options):
        while True:
            with self._lock:
                if next(self._requests) % REQUESTS_BETWEEN_KILLS == 0:
                    self._kill()
                    self.kills += 1
                    self._start()
                http = self._http
            try:
                return http.request(*arguments, **options)
            except httpx2.TransportError:
                if http is self._http and not self._lock.locked():
                    raise


@pytest.mark.slow
def test_no_result_is_lost_or_doubled(tmp_path):
    with closing(MortalServer(tmp_path)) as server, ThreadPoolExecutor(7) as threads:
        club, played = Club([server], 26), []
        for number in range(3):
            codes = club.draw(id=f"sitting {number}", same_deals=number == 1)
            seats = [club.seated_at(code) for code in codes]
            states = list(threads.map(play, seats, codes))
            played += [
                (state["code"], {seated[seat].id for seat in state["winners"]})
                for seated, state in zip(seats, states, strict=True)
            ]
        page = club.history()
        recorded = [
            (result["code"], {it["member"] for it in result["placings"] if it["place"] == 1})
            for result in page + club.history(before=page[-1]["number"])
        ]
        assert sorted(recorded) == sorted(played)
        assert [row["games"] for row in club.standings().values()] == [3] * 26
        assert [len(it.read("api/me/results")) for it in club.members] == [3] * 26
        assert server.kills >= 4
