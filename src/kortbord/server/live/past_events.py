"""The past events that a client has missed. They are cached in pages, since they never change."""

from itertools import chain, pairwise

from msgspec import Raw

from kortbord.core.encoding import encode
from kortbord.i18n import Language
from kortbord.server.live.log_writer import LogWriter
from kortbord.server.live.workload import Sender, Workload
from kortbord.table import views
from kortbord.table.state import TableState

_VERSIONS_PER_PAGE = 128
_EVENTS_PER_SLICE = 50
"""Up to this many are encoded at once, as part of what any request costs."""


async def missed(
    log_writer: LogWriter,
    state: TableState,
    after: int,
    seat: int | None,
    language: Language | None,
    most: int | None,
    sender: Sender,
) -> list[Raw]:
    """The encoded events since a version: all, or at least the `most` latest. Raises `TooMany`."""
    versions = views.versions_to_tell(state, after, most)
    if _size(state, versions) <= _EVENTS_PER_SLICE:
        return [event for version in versions for event in _told(state, version, seat, language)]

    # The texts use the names of today, also for what happened before a seat changed hands.
    cache_key = "events", log_writer.identity, seat, language, state.setup.names
    workload = log_writer.workload
    async with workload.queue(cache_key):
        await workload.pause()
        pages = {page: workload.cache.get((cache_key, page), ()) for page in _pages(versions)}
        untold = [page for page in pages if (cache_key, page) not in workload.cache]
        workload.charge(sender, sum(_size(state, page) for page in untold))
        for page in untold:
            pages[page] = events = await _told_in_slices(state, page, seat, language, workload)
            workload.cache[cache_key, page] = events
    return list(chain.from_iterable(pages.values()))


def _pages(versions: range) -> list[range]:
    """The versions, cut at the same places whichever come first and last."""
    first_cut = versions.start - versions.start % _VERSIONS_PER_PAGE + _VERSIONS_PER_PAGE
    cuts = range(first_cut, versions.stop, _VERSIONS_PER_PAGE)
    return [range(*ends) for ends in pairwise([versions.start, *cuts, versions.stop])]


def _size(state: TableState, versions: range) -> int:
    before, last = state.steps[versions.start - 1], state.steps[versions.stop - 1]
    return max(last.event_count - before.event_count, len(versions))


async def _told_in_slices(
    state: TableState, page: range, seat: int | None, language: Language | None, workload: Workload
) -> list[Raw]:
    events: list[Raw] = []
    next_pause = 0
    for version in page:
        if len(events) >= next_pause:
            await workload.pause()
            next_pause = len(events) + _EVENTS_PER_SLICE
        events += _told(state, version, seat, language)
    return events


def _told(
    state: TableState, version: int, seat: int | None, language: Language | None
) -> list[Raw]:
    events = views.events_of_version(state, version, seat, language)
    return [Raw(encode({**event, "version": version})) for event in events]
