"""Measure a server under load.

    python -m benchmarks.load [peer] [scale] [pages] [length] [experts] [nodes] [soak]
                              [--seconds 20] [--tables 2000] [--rate 1000]

Without names it runs all but the soak, which takes a quarter of an hour. Tables have four people
and play the three games in equal numbers. Every lay, call, accept, bid and card is one move.
"""

import argparse
import asyncio
import gc
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter
from typing import Any, NamedTuple

import psycopg

from benchmarks.load import servers, services
from benchmarks.load.peer_tables import PeerTable
from benchmarks.load.servers import Server
from benchmarks.load.tables import Table, Tally
from kortbord.web.server import make_room_for

AnyTable = Table | PeerTable

GAMES: list[dict[str, Any]] = [
    {"game": "bloff", "rules": {"turn_limit": 10_000}},
    {"game": "bluffstopp", "rules": {"turn_limit": 10_000}},
    {"game": "bismarck", "rules": {"rounds": 100}},
]
_ROUNDS = 5
_SECONDS_A_FAMILY_MOVE = 2
_OPENED_AT_ONCE = 20
_PAGE_TICK, _SLICES = 0.2, 40
_MIB = 2**20


class Size(NamedTuple):
    """How long a spell of play lasts, and a full server's tables and moves a second."""

    seconds: float
    tables: int
    rate: int


class Figures(NamedTuple):
    """One spell of play."""

    moves_per_second: float
    moves_per_cpu_second: float
    p50: float
    p99: float
    update_bytes: float

    def __str__(self) -> str:
        return (
            f"{self.moves_per_second:,.0f} moves/s, "
            f"{self.moves_per_cpu_second:,.0f} per CPU-second, "
            f"p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, "
            f"{self.update_bytes:.0f} bytes an update"
        )


def people(
    hosts: Sequence[Server], tally: Tally, count: int, games: Sequence[Any] = GAMES
) -> list[Table]:
    """Tables of four people, who are spread over the servers."""
    wishes = ({**games[it % len(games)], "seats": ["human"] * 4} for it in range(count))
    return [Table([host.home for host in hosts], tally, it) for it in wishes]


@asynccontextmanager
async def seated(tables: Sequence[AnyTable]) -> AsyncIterator[None]:
    """Have the tables open."""
    for start in range(0, len(tables), _OPENED_AT_ONCE):
        await asyncio.gather(*(it.open() for it in tables[start : start + _OPENED_AT_ONCE]))
    try:
        yield
    finally:
        await asyncio.gather(*(it.close() for it in tables))


async def play(tables: Sequence[AnyTable], seconds: float, rate: float | None) -> None:
    """Play flat out, or with each move planned at random so that all add up to a rate."""
    end = perf_counter() + seconds

    async def keep_playing(table: AnyTable) -> None:
        due = perf_counter()
        while (
            due := due + random.expovariate(rate / len(tables)) if rate else perf_counter()
        ) < end:
            await asyncio.sleep(due - perf_counter())
            await table.move()

    await asyncio.gather(*map(keep_playing, tables))


async def measure(
    server: Server, tally: Tally, tables: Sequence[AnyTable], seconds: float, rate: float | None
) -> Figures:
    """Play, and sum it up."""
    tally.latencies, tally.updates, tally.update_bytes = [], 0, 0
    # This process's own collections would count as the server's delay.
    gc.collect()
    gc.disable()
    began, cpu = perf_counter(), server.cpu_seconds
    await play(tables, seconds, rate)
    took, cpu = perf_counter() - began, server.cpu_seconds - cpu
    gc.enable()
    moves, cuts = len(tally.latencies), quantiles(tally.latencies, n=100)
    update_bytes = tally.update_bytes / tally.updates
    return Figures(moves / took, moves / cpu, 1000 * cuts[49], 1000 * cuts[98], update_bytes)


async def peer(size: Size) -> None:
    """Beside boardgame.io in memory, in turns, with 200 tables each."""
    with servers.kortbord() as ours, servers.boardgame_io() as theirs:
        tally = Tally()
        own = people([ours], tally, 200)
        others = [PeerTable(theirs.home, tally) for _ in range(200)]
        sides: list[tuple[Server, Sequence[AnyTable]]] = [(ours, own), (theirs, others)]
        async with seated(own), seated(others):
            await play([*own, *others], 8, None)  # Until the peer's compiler is warm.
            for rate in (None, size.rate):
                rounds = [
                    [
                        await measure(it, tally, tables, size.seconds / _ROUNDS, rate)
                        for it, tables in sides
                    ]
                    for _ in range(_ROUNDS)
                ]
                ratios = [a.moves_per_cpu_second / b.moves_per_cpu_second for a, b in rounds]
                middle = rounds[ratios.index(median(ratios))]
                print(f"{f'At {rate} moves/s' if rate else 'Flat out'}:")
                print(f"  Kortbord      {middle[0]}\n  boardgame.io  {middle[1]}")
                print(f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


async def scale(size: Size) -> None:
    """200 tables and a full server, at the same rate."""
    for count in (200, size.tables):
        with servers.kortbord() as server:
            tally = Tally()
            async with seated(first := people([server], tally, 6)):
                await play(first, 1, None)
            empty, tables = server.memory, people([server], tally, count)
            async with seated(tables):
                figures = await measure(server, tally, tables, size.seconds, size.rate)
                print(f"{count} tables: {figures}")
                print(f"  {(server.memory - empty) / (4 * count) / 1024:.0f} KiB a socket")


async def pages(size: Size) -> None:
    """Half a full server at a family's pace, with the pings that a page sends after a silence."""
    with servers.kortbord() as server:
        tally, pings = Tally(), 0
        async with seated(tables := people([server], tally, size.tables // 2)):
            rate = len(tables) / _SECONDS_A_FAMILY_MOVE
            seats = [seat for table in tables for seat in table.seats.values()]

            async def keep_pinging() -> None:
                nonlocal pings
                for turn in cycle(range(_SLICES)):
                    await asyncio.sleep(_PAGE_TICK / _SLICES)
                    for seat in seats[turn::_SLICES]:
                        pings += await seat.ping_if_silent()

            pinging = asyncio.create_task(keep_pinging())
            await play(tables, 3, rate)
            pings = 0
            figures = await measure(server, tally, tables, size.seconds, rate)
            pinging.cancel()
            load = figures.moves_per_second / figures.moves_per_cpu_second
            print(f"{figures}\n  {pings / size.seconds:,.0f} pings/s, {load:.0%} of a core")


async def length(size: Size) -> None:
    """The same 40 games of Bismarck and of Bløff, early and some thousands of moves later."""
    with servers.kortbord() as server:
        tally = Tally()
        async with seated(tables := people([server], tally, 40, [GAMES[0], GAMES[2]])):
            for spell in range(6):
                version = median(it.state["version"] for it in tables)
                figures = await measure(server, tally, tables, size.seconds / 4, None)
                print(f"Spell {spell + 1}, from move {version:,.0f}: {figures}")


async def experts(size: Size) -> None:
    """People's moves, while 100 other tables each have a person among three experts."""
    with servers.kortbord() as server:
        tally, seats = Tally(), ["human", "expert", "expert", "expert"]
        tables = people([server], tally, size.tables - 100)
        wishes = ({**GAMES[it % 3], "seats": seats, "pace": "brisk"} for it in range(100))
        thinking = [Table([server.home], Tally(), it) for it in wishes]
        async with seated(tables), seated(thinking):
            busy = asyncio.create_task(play(thinking, 10 + size.seconds, None))
            await asyncio.sleep(10)
            print(await measure(server, tally, tables, size.seconds, size.rate))
            await busy
            print(*server.metrics("bot_seconds_count", "late_experts_total"), sep="\n")


async def nodes(size: Size) -> None:
    """What a move costs at 200 tables whose players are on two nodes, at a family's pace."""
    with services.postgres_and_redis() as (postgres, redis):
        database = postgres.new_database()
        options = ("--database", database, "--redis", redis.url)
        with servers.kortbord(*options) as first, servers.kortbord(*options) as second:
            parts: dict[str, Server | services.Service] = {
                "first node": first,
                "second node": second,
                "PostgreSQL": postgres,
                "Redis": redis,
            }
            tally = Tally()
            async with seated(tables := people([first, second], tally, 200)):
                before = {name: it.cpu_seconds for name, it in parts.items()}
                rate = len(tables) / _SECONDS_A_FAMILY_MOVE
                print(await measure(first, tally, tables, size.seconds, rate))
                for name, part in parts.items():
                    cost = (part.cpu_seconds - before[name]) / len(tally.latencies)
                    print(f"  {1000 * cost:.2f} ms of CPU a move, {name}")
        with psycopg.connect(database) as connection:
            query = "SELECT pg_total_relation_size('entries') / count(*) FROM entries"
            print(f"  {connection.execute(query).fetchall()[0][0]} bytes stored for an entry")


async def soak(size: Size) -> None:
    """Ten minutes of ordinary games at 200 tables, and then a full server that falls asleep."""
    usual = [{"game": it["game"], "preset": "quick"} for it in GAMES]
    usual[0]["rules"] = usual[1]["rules"] = {"turn_limit": 80}
    with servers.kortbord() as server:
        tally = Tally()
        async with seated(tables := people([server], tally, 200, usual)):
            for minute in range(1, 11):
                figures = await measure(server, tally, tables, 60, size.rate)
                print(f"Minute {minute}: {server.memory / _MIB:.0f} MiB, {figures}")
        async with seated(people([server], tally, size.tables)):
            print(f"With {size.tables:,} tables: {server.memory / _MIB:.0f} MiB")
        await asyncio.sleep(130)
        print(f"Asleep: {server.memory / _MIB:.0f} MiB,", *server.metrics("tables"))


RUNS: dict[str, Callable[[Size], Awaitable[None]]] = {
    it.__name__: it for it in (peer, scale, pages, length, experts, nodes, soak)
}


async def main() -> None:
    """Run what was asked for."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("runs", nargs="*", metavar="RUN", help=", ".join(RUNS))
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--tables", type=int, default=2000, help="at a full server")
    parser.add_argument("--rate", type=int, default=1000, help="its moves a second")
    arguments = parser.parse_args()
    make_room_for(5 * max(arguments.tables, 400))
    for name in arguments.runs or list(RUNS)[:-1]:
        print(f"\n{name}: {RUNS[name].__doc__}")
        await RUNS[name](Size(arguments.seconds, arguments.tables, arguments.rate))


if __name__ == "__main__":
    try:
        from uvloop import run
    except ImportError:
        from asyncio import run  # type: ignore[assignment]
    run(main())
