"""A stay at a table, through its rematches."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from kortbord.bots import Bot
from kortbord.core.errors import KortbordError
from kortbord.terminal.keyboard import keyboard_for
from kortbord.terminal.live.bot_visit import BotVisit
from kortbord.terminal.live.client import Client
from kortbord.terminal.live.person_visit import PersonVisit
from kortbord.terminal.live.seats import Keyring
from kortbord.terminal.live.visit import Visit
from kortbord.terminal.screen import Screen


def stay(client: Client, keyring: Keyring, screen: Screen, bots: Iterator[Bot] | None) -> None:
    """Play as a person, or with a new bot for each game. Raises `KortbordError`."""
    _ = screen.language.gettext
    while True:
        assert client.token
        try:
            keyring.keep(client.address, client.token)
        except KortbordError as error:
            # The seat is taken by now, and can be played for as long as this runs.
            screen.warn(error)
        visit: Visit = (
            BotVisit(client, screen, next(bots))
            if bots
            else PersonVisit(client, screen, keyboard_for(screen))
        )
        with suppress(KeyboardInterrupt):
            asyncio.run(visit.run())
        if not visit.is_over:
            screen.say(_("Your seat is kept. The same command returns to it."))
            return
        if not visit.mirror.table.rematch:
            return
        client.address = client.address._replace(code=visit.mirror.table.rematch)
        screen.say()
