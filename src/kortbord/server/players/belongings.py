"""What belongs to a player: tables, score pads, results and choices."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection

from kortbord.games import GAMES
from kortbord.protocol.errors import NotNow, TooLarge
from kortbord.protocol.players import CarryOver, Choices, HeldToken, OwnPad, OwnTable
from kortbord.server.live.registry import Registry
from kortbord.server.live.summaries import Summary
from kortbord.server.live.workload import Sender
from kortbord.server.storage import own_results, places, players, summaries
from kortbord.server.storage.places import Kind, Place
from kortbord.server.storage.players import Player
from kortbord.table import commands, keys
from kortbord.table.entries import Person, Setup
from kortbord.table.state import TableState

_UNFINISHED_SEARCHED = 1000
_TABLES_LISTED = 100
_FINISHED_LISTED = 10
_PADS_LISTED = 100
_MOST_RESULTS_CARRIED = 20_000
_MOST_BYTES_OF_CHOICES = 4096


def choices_of(player: Player) -> dict[str, Choices]:
    """What a player last chose for each game."""
    return msgspec.json.decode(player.choices, type=dict[str, Choices])


class Belongings:
    """A player has a place for as long as its table or pad accepts the place's key."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._database = registry.database

    async def keys_at(self, player: Player, code: str) -> set[str]:
        """The keys that a player has had at a table or a pad."""
        held = await self._database.read(places.at, code)
        return {place.key for place in held if place.player == player.id}

    async def people_at(self, player: Player, code: str) -> list[Person]:
        """The people at a table whom a player's cookie stands for."""
        held = await self.keys_at(player, code)
        summary = await self._registry.summaries.of_table(code) if held else None
        people = summary.setup.people if summary and summary.setup else ()
        return [person for person in people if person.key in held]

    async def tables(self, player: Player, sender: Sender) -> list[OwnTable]:
        """A player's unfinished tables and the latest finished, those that wait for them first."""
        held = await self._database.read(places.at_tables, player.id, False, _UNFINISHED_SEARCHED)
        held += await self._database.read(places.at_tables, player.id, True, _FINISHED_LISTED)
        found = await self._registry.summaries.of_tables({place.code for place in held})
        by_code: dict[str, list[Place]] = {}
        for place in held:
            if place.code in found and place.key in found[place.code].keys:
                by_code.setdefault(place.code, []).append(place)
        # Bots do not mind waiting, so games with friends come before theirs.
        alone = {code for code, it in found.items() if it.setup and it.setup.is_one_person}
        codes = sorted(by_code, key=alone.__contains__)[:_TABLES_LISTED]
        playing = [code for code in codes if found[code].status == "playing"]
        heads = await self._database.read(summaries.heads, playing)
        states = await self._registry.states.at(heads, sender)
        for code, state in states.items():
            if state.plays_on_unattended:
                await self._registry.find(code)  # A restart has left its bots asleep.
        listed = [_own_table(by_code[code], found[code], states.get(code)) for code in codes]
        return sorted(listed, key=lambda table: (not table.your_turn, table.status == "over"))

    async def pads(self, player: Player) -> list[OwnPad]:
        """The latest pads that a player can write on."""
        held = (await self._database.read(places.of_player, player.id, "pad"))[:_PADS_LISTED]
        found = [(place, await self._registry.pads.find(place.code)) for place in held]
        return [OwnPad(place.code, pad[1].pad.names, place.taken_at) for place, pad in found if pad]

    async def choose(self, player: Player, choices: Mapping[str, Choices]) -> None:
        """Replace a player's choices for some games."""
        if known := {game: chosen for game, chosen in choices.items() if game in GAMES}:
            saved = msgspec.json.encode(choices_of(player) | known).decode()
            if len(saved) > _MOST_BYTES_OF_CHOICES:
                raise TooLarge(
                    "too_large",
                    "The request is larger than {most} bytes.",
                    most=_MOST_BYTES_OF_CHOICES,
                )
            await self._database.write(players.change, player.id, choices=saved)

    async def carry_over(self, player: Player, kept: CarryOver) -> None:
        """Take over what a browser has kept. A token that is wrong, or a player's, is skipped."""
        found = await self._registry.summaries.of_tables({token.code for token in kept.tables})
        valid = [
            place
            for place in self._places(player, "table", kept.tables)
            if place.code in found and place.key in found[place.code].keys
        ]
        for place in self._places(player, "pad", kept.pads):
            pad = await self._registry.pads.find(place.code)
            valid += [place] if pad and pad[1].key == place.key else []

        def save(connection: Connection) -> None:
            if own_results.count(connection, player.id) + len(kept.results) > _MOST_RESULTS_CARRIED:
                raise NotNow(
                    "many_results",
                    "A player can bring at most {most} results.",
                    most=_MOST_RESULTS_CARRIED,
                )
            own_results.add(connection, [(player.id, result) for result in kept.results])
            for place in valid:
                if all(other.key != place.key for other in places.at(connection, place.code)):
                    places.add(connection, [place])

        await self._database.write(save)
        await self.choose(player, kept.choices | choices_of(player))

    async def end_tokens(self, player: Player) -> None:
        """Give a player's places new keys, so that a removed device's tokens and sockets end."""
        for place in await self._database.read(places.of_player, player.id, "table"):
            summary = await self._registry.summaries.of_table(place.code)
            if summary and summary.concerns_anybody and place.key in summary.keys:
                await self._change_key(place, keys.unheld_key())
        for place in await self._database.read(places.of_player, player.id, "pad"):
            await self._registry.pads.change_key(place.code)

    async def for_export(self, player: Player) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
        """All of a player's tables, and all their pads with their rounds."""
        tables, pads = [], []
        for place in await self._database.read(places.of_player, player.id, "table"):
            summary = await self._registry.summaries.of_table(place.code)
            if summary and summary.setup and (person := summary.setup.bearer(place.key)):
                about = {"game": summary.setup.game, "status": summary.status, "name": person.name}
                tables.append({"code": place.code, "at": place.taken_at, **about})
        for place in await self._database.read(places.of_player, player.id, "pad"):
            if pad := await self._registry.pads.find(place.code):
                pads.append({"id": place.code, "at": place.taken_at, **pad[1].pad.sheet()})
        return tables, pads

    async def _change_key(self, place: Place, new: str) -> None:
        table = await self._registry.find(place.code)
        await table.log_writer.write(
            lambda state: commands.change_key(state, place.key, new),
            lambda connection, _row: places.change_key(connection, place.code, place.key, new),
        )

    def _places(self, player: Player, kind: Kind, tokens: Sequence[HeldToken]) -> list[Place]:
        now = self._registry.clock.date()
        return [
            Place(player.id, it.code, keys.fingerprint(it.token), kind, it.at or now, it.is_hidden)
            for it in tokens
        ]


def _own_table(own: Sequence[Place], summary: Summary, state: TableState | None) -> OwnTable:
    setup, held = summary.setup, {place.key for place in own}
    assert setup, "A table that accepts a key has a setup."
    is_due = state is not None and any(
        setup.seats_by_key[key] in state.people_to_act for key in held
    )
    first = own[0]
    others = _others(setup, held)
    return OwnTable(
        first.code, setup.game, summary.status, is_due, others, first.taken_at, first.is_hidden
    )


def _others(setup: Setup, own_keys: set[str]) -> tuple[str, ...]:
    seated = [person for person in setup.people if person.id in setup.seated]
    own = [person for person in seated if person.key in own_keys]
    people = tuple(person.name for person in seated if person not in own[:1])
    return people or tuple(seat.bot_name for seat in setup.seats if seat.bot and seat.bot_name)
