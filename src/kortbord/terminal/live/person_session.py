"""A person at a live table."""

import asyncio
import math
from contextlib import suppress

from rich.text import Text

from kortbord.core.actions import ACCEPT, CALL, Action
from kortbord.core.errors import KortbordError
from kortbord.games import find_game
from kortbord.protocol.replies import Done
from kortbord.terminal.conversation import command_in, print_commands, print_help
from kortbord.terminal.keyboard import Keyboard, in_background
from kortbord.terminal.live.client import Client, Message, Refused
from kortbord.terminal.live.remote_table import safe_name
from kortbord.terminal.live.session import Session, first_to_finish
from kortbord.terminal.rule_pages import print_summary
from kortbord.terminal.screen import Screen
from kortbord.terminal.vocabulary import keyword

_REACTION_SECONDS = 0.3


class PersonSession(Session):
    """Keeps a prompt up all the time at a terminal. From a pipe it reads when a move is owed."""

    def __init__(self, client: Client, screen: Screen, keyboard: Keyboard) -> None:
        super().__init__(client, screen, keyboard)
        self._seen_version = 0
        """The version on the screen when the present line was begun, which a call is sent with."""

    def panel(self) -> list[Text]:
        """The table and the question, or what is being waited for."""
        screen, language = self._screen, self._screen.language
        if self.is_over:
            text = language.gettext(
                "Wait here for another game, or type {quit}.", quit=keyword("quit", language)
            )
            return screen.lines(text, "bold")
        if self._conversation is None:
            return screen.row(self.remote.names, " · ") + screen.lines(self._before_deal(), "bold")
        lines = self._conversation.panel()
        if (left := self.remote.seconds_left) is not None:
            clock = language.ngettext(
                "{count} second", "{count} seconds", math.ceil(min(left, 9999))
            )
            lines += screen.lines(clock, "yellow")
        return lines

    def completions(self, before: str) -> list[str]:
        """The words that can follow those typed so far."""
        if self._conversation and not self.is_over:
            return self._conversation.completions(before)
        names = ["start"] * self._may_deal() + ["rules", "help", "quit"]
        return [keyword(name, self._screen.language) for name in names]

    def _is_done(self) -> bool:
        return self.is_over and (not self._keyboard.is_live or bool(self.remote.table.rematch))

    def _apply(self, message: Message | None) -> None:
        super()._apply(message)
        if self._keyboard.is_live:
            # A key that comes down this soon after a new claim was meant for the one before.
            asyncio.get_running_loop().call_later(
                _REACTION_SECONDS, self._mark_seen, self.remote.version
            )

    def _mark_seen(self, version: int) -> None:
        if not self._keyboard.is_typing:
            self._seen_version = version

    async def _play(self) -> None:
        print_commands(self._screen)
        with suppress(EOFError):
            while True:
                await self._take_turn()

    async def _take_turn(self) -> None:
        if self._conversation and (action := self._conversation.automatic_move()):
            await self._send(action, self.remote.version)
        elif not (self._keyboard.is_live or self._owes_move() or self._may_deal()):
            await self._until(lambda: self._owes_move() or self._may_deal())
        elif (line := await self._next_line()) is not None:
            await self._handle_line(line)

    async def _next_line(self) -> str | None:
        """A line, or ``None`` if a move that needs no asking comes up first."""
        self._seen_version = self.remote.version
        asking = self._keyboard.ask_async(self)
        return await first_to_finish(asking, self._until(self._has_automatic_move))

    def _has_automatic_move(self) -> bool:
        # A read from a pipe cannot be cancelled, so only a live prompt may be interrupted.
        is_free = self._keyboard.is_live and not self._keyboard.is_typing
        return bool(is_free and self._conversation and self._conversation.automatic_move())

    async def _handle_line(self, line: str) -> None:
        command, table = command_in(line), self.remote.table
        if command == "quit":
            raise EOFError
        if self._conversation:
            if command == "hint":
                # An expert may think for longer than the socket can be left alone.
                conversation = self._conversation
                await in_background(lambda: conversation.handle_line(line, table.may_have_hints))
            elif action := self._conversation.handle_line(line):
                await self._send(
                    action, self._seen_version if action in (CALL, ACCEPT) else table.version
                )
            return
        try:
            await self._handle_before_deal(command)
        except KortbordError as error:
            self._screen.warn(error)

    async def _handle_before_deal(self, command: str | None) -> None:
        table = self.remote.table
        game = find_game(table.game)
        if command == "start":
            done = await in_background(lambda: self._client.request("/start", Done, {}))
            await self._until(lambda: self.remote.version >= done.version)
        elif command == "help":
            print_help(self._screen, game.name)
        elif command == "rules":
            print_summary(game, game.rules_type(table.players, table.rules), self._screen)
        else:
            raise KortbordError("not_dealt", "The game has not begun.")

    async def _send(self, action: Action, version: int) -> None:
        seen = self.remote.version
        try:
            reached = await self._client.move(action, version)
        except Refused as refusal:
            if refusal.status not in (403, 409, 422):
                raise
            self._screen.say(refusal.params["message"], "yellow")
            if self._conversation and self._conversation.automatic_move():
                # Wait for a change, or the refused move would be sent again at once.
                await self._until(lambda: self.remote.version != seen)
        else:
            await self._until(lambda: not seen <= self.remote.version < reached)

    def _may_deal(self) -> bool:
        table = self.remote.table
        return table.status == "waiting" and table.host == table.person

    def _before_deal(self) -> str:
        language, table = self._screen.language, self.remote.table
        if self._may_deal():
            return language.gettext(
                "Type {start} to deal. Bots take the free seats.", start=keyword("start", language)
            )
        names = {seat.person: seat.name for seat in table.seats}
        names |= {other.person: other.name for other in table.standing}
        host = safe_name(names.get(table.host) or "–")
        return language.gettext("Waiting for {name} to deal…", name=host)
