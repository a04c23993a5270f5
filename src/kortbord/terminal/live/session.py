"""What a person and a bot have in common at a live table: following the game, and printing it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any, TypeVar

from kortbord.games import find_game
from kortbord.i18n.notices import tell_notice
from kortbord.terminal.conversation import Conversation
from kortbord.terminal.keyboard import Keyboard
from kortbord.terminal.live.client import Client, Message, not_kortbord
from kortbord.terminal.live.remote_table import RemoteTable, safe_name
from kortbord.terminal.rule_pages import print_house_rules
from kortbord.terminal.screen import Screen

T = TypeVar("T")


async def first_to_finish(*work: Coroutine[Any, Any, T]) -> T:
    """The result of what finishes first, or of the first named in a tie. The rest is cancelled."""
    tasks = [asyncio.create_task(coroutine) for coroutine in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    results = [task.result() for task in tasks if task in done]
    return results[0]


class Session(ABC):
    """One game at one table. A subclass makes the moves."""

    def __init__(self, client: Client, screen: Screen, keyboard: Keyboard) -> None:
        self.remote = RemoteTable()
        self._client, self._screen, self._keyboard = client, screen, keyboard
        self._conversation: Conversation | None = None
        self._changed = asyncio.Event()
        self._is_connected = True
        self._has_told_result = False

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.remote.version >= 0 and self.remote.table.status == "over"

    async def run(self) -> None:
        """Play until the game is over or the player stops. Raises `KortbordError`."""
        await first_to_finish(self._follow(), self._begin())

    @abstractmethod
    async def _play(self) -> None:
        """Make the seat's moves."""

    def _is_done(self) -> bool:
        return self.is_over

    def _owes_move(self) -> bool:
        view = self.remote.view
        return view is not None and view.seat in view.to_act

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def _begin(self) -> None:
        await self._until(lambda: self.remote.version >= 0)
        await self._play()

    async def _follow(self) -> None:
        async with aclosing(self._client.messages()) as messages:
            async for message in messages:
                if message or self._is_connected:
                    async with self._keyboard.suspended():
                        self._apply(message)
                self._changed.set()
                if self._is_done():
                    return

    def _apply(self, message: Message | None) -> None:
        screen, _ = self._screen, self._screen.language.gettext
        if self._is_connected != (message is not None):
            self._is_connected = message is not None
            lost = _("The connection is lost. Trying again…")
            screen.say(_("Connected again.") if self._is_connected else lost, "yellow")
        if message is None:
            return
        before = self.remote.version
        notices = self.remote.apply(message)
        if self.remote.version < before:
            self._conversation = None
        try:
            if before < 0 <= self.remote.version:
                self._introduce()
            else:
                self._tell_notices(notices)
            self._tell_game()
        except (LookupError, TypeError, ValueError, ArithmeticError):
            # The message made no sense, as when an event names a seat that is not there.
            raise not_kortbord() from None

    def _introduce(self) -> None:
        table, _ = self.remote.table, self._screen.language.gettext
        title = find_game(table.game).title
        self._screen.say(_("{game} for {count} players", game=title, count=table.players), "bold")
        if table.seat is not None:
            self._screen.say(_("You are playing as {name}.", name=self.remote.names[table.seat]))

    def _tell_notices(self, notices: list[Message]) -> None:
        for notice in notices:
            with suppress(KeyError):
                text = tell_notice(notice["type"], safe_name(notice["name"]), self._screen.language)
                self._screen.say(text, "dim")

    def _tell_game(self) -> None:
        view, names = self.remote.view, self.remote.names if self.remote.view else []
        if view is None:
            return
        if self._conversation is None:
            print_house_rules(view.rules, self._screen)
            self._conversation = Conversation(self._screen, view, names)
        self._conversation.update(view, names)
        if self.is_over and not self._has_told_result:
            self._has_told_result = True
            self._conversation.print_result()
