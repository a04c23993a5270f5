"""A stay at a table, through its rematches."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from kortbord.bots import Bot
from kortbord.terminal.keyboard import keyboard_for
from kortbord.terminal.live.bot_visit import BotVisit
from kortbord.terminal.live.client import Client
from kortbord.terminal.live.person_visit import PersonVisit
from kortbord.terminal.live.visit import Visit
from kortbord.terminal.screen import Screen


def stay(client: Client, screen: Screen, bots: Callable[[], Bot] | None) -> None:
    """Play as a person, or with a new bot for each game. Raises `KortbordError`."""
    while True:
        visit: Visit = (
            BotVisit(client, screen, bots())
            if bots
            else PersonVisit(client, screen, keyboard_for(screen))
        )
        with suppress(KeyboardInterrupt):
            asyncio.run(visit.run())
        if not visit.is_over:
            screen.say(
                screen.language.gettext("Your seat is kept. The same command returns to it.")
            )
            return
        if not visit.mirror.table.rematch:
            return
        client.address = client.address._replace(code=visit.mirror.table.rematch)
        screen.say()
