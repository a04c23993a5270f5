"""Running a coroutine at once, and making a task of it only if it has to wait.

Python does this by itself only from 3.12. A task costs as much as the send that it is for.
"""

import asyncio
from collections.abc import Coroutine, Generator
from typing import Any


def run_eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """The task that carries on with the work, or ``None`` if that is done already."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    return asyncio.create_task(_finish(_Begun(work, awaited)))


async def _finish(begun: "_Begun") -> None:
    await begun


class _Begun:
    def __init__(self, work: Coroutine[Any, Any, None], awaited: object) -> None:
        self._work, self._awaited = work, awaited

    def __await__(self) -> Generator[object, None, None]:
        awaited = self._awaited
        try:
            while True:
                try:
                    yield awaited
                except BaseException as error:
                    awaited = self._work.throw(error)
                else:
                    awaited = self._work.send(None)
        except StopIteration:
            return
