"""Spreading a tournament's games over a Dask cluster, which plays a lost worker's games again."""

from collections.abc import Iterator
from concurrent.futures import CancelledError

from kortbord.arena.running import batches_of
from kortbord.arena.tournament import Outcome, Tournament, play_games
from kortbord.core.errors import KortbordError, needs_extra
from kortbord.core.words import quote

_CONNECT_SECONDS = 10


def outcomes_on(scheduler: str, tournament: Tournament) -> Iterator[Outcome]:
    """Each game as it is finished. The workers need Kortbord, and any bots of one's own."""
    try:
        from distributed import Client, KilledWorker, as_completed
    except ImportError:
        raise needs_extra("--scheduler", "cluster") from None
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise KortbordError(
            "no_scheduler", "No Dask scheduler answers at {address}.", address=quote(scheduler)
        ) from None
    with client:
        batches = batches_of(tournament, workers=max(len(client.nthreads()), 1))
        futures = [client.submit(play_games, tournament, it, pure=False) for it in batches]
        try:
            for _, outcomes in as_completed(futures, loop=client.loop, with_results=True):
                yield from outcomes
        except (KilledWorker, CancelledError):
            raise KortbordError(
                "cluster_failed", "The same games killed several workers, or the scheduler is gone."
            ) from None
