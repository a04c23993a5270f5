"""Seating many tables, playing at them, and summing up a spell of play."""

import asyncio
import gc
import random
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from statistics import median, quantiles
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.load.peer_tables import PeerTable
from benchmarks.load.servers import Server
from benchmarks.load.sockets import PATIENCE
from benchmarks.load.tables import Table, Tally

AnyTable = Table | PeerTable
Side = tuple[Server, Sequence[AnyTable]]

GAMES: list[dict[str, Any]] = [
    {"game": "bloff", "rules": {"turn_limit": 10_000}},
    {"game": "bluffstopp", "rules": {"turn_limit": 10_000}},
    {"game": "bismarck", "rules": {"rounds": 100}},
]
_AT_ONCE = 20
_TURNS = 9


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


def people(hosts: Sequence[Server], count: int, games: Sequence[Any] = GAMES) -> list[Table]:
    """Tables of four people, who are spread over the servers. They share one tally."""
    wishes = ({**games[it % len(games)], "seats": ["human"] * 4} for it in range(count))
    tally = Tally()
    return [Table([host.home for host in hosts], tally, it) for it in wishes]


@asynccontextmanager
async def seated(tables: Sequence[AnyTable]) -> AsyncIterator[None]:
    """Have the tables open."""
    groups = [tables[start : start + _AT_ONCE] for start in range(0, len(tables), _AT_ONCE)]
    try:
        for group in groups:
            await asyncio.wait_for(asyncio.gather(*(it.open() for it in group)), PATIENCE)
        yield
    finally:
        for group in groups:
            await asyncio.gather(*(it.close() for it in group))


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

    await asyncio.wait_for(asyncio.gather(*map(keep_playing, tables)), seconds + PATIENCE)


async def measure(
    server: Server, tables: Sequence[AnyTable], seconds: float, rate: float | None
) -> Figures:
    """Play at tables that share a tally, and sum it up."""
    tally = tables[0].tally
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


async def compare(sides: Mapping[str, Side], seconds: float, rate: float | None) -> None:
    """Let two sides take turns, since the machine's speed varies, and print the middle turn."""
    turns = [
        [await measure(*side, seconds / _TURNS, rate) for side in sides.values()]
        for _ in range(_TURNS)
    ]
    ratios = [first.moves_per_cpu_second / second.moves_per_cpu_second for first, second in turns]
    for name, figures in zip(sides, turns[ratios.index(median(ratios))], strict=True):
        print(f"  {name:14}{figures}")
    print(f"  ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
