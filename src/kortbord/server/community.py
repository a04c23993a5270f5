"""The services of a server's players and rooms, put together."""

from typing import Any

from kortbord.core.encoding import to_plain
from kortbord.protocol import rooms as requests
from kortbord.protocol.players import ChangePlayer, Export
from kortbord.rooms import membership, settings, views
from kortbord.rooms.room import Room
from kortbord.server.live.registry import Registry
from kortbord.server.players.belongings import Belongings, choices_of
from kortbord.server.players.identity import Identities
from kortbord.server.rooms.activity import RoomActivity
from kortbord.server.rooms.evenings import Evenings, Pay
from kortbord.server.rooms.saved_rooms import Found, SavedRooms
from kortbord.server.rooms.seasons import Seasons
from kortbord.server.storage import own_results, players, progress
from kortbord.server.storage.players import Player
from kortbord.table.names import clean_name


class Community:
    """Also carries out the requests that concern more than one of the services."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self.identities = Identities(registry)
        self.belongings = Belongings(registry)
        self.rooms = SavedRooms(registry)
        self.activity = RoomActivity(registry)
        self.evenings = Evenings(registry, self.rooms)
        self.seasons = Seasons(registry)

    async def change_player(self, player: Player, change: ChangePlayer) -> None:
        """Rename a player, in their rooms too, or replace some of their choices."""
        if change.name is not None:
            name = clean_name(change.name, self._registry.limits.max_name_length)

            def renamed(found: Found) -> Room:
                return membership.follow_renaming(found.room, player.id, player.name, name)

            for _, room in await self.rooms.of_player(player):
                await self.rooms.change(room.id, renamed)
            await self._registry.database.write(players.change, player.id, name=name)
        await self.belongings.choose(player, change.choices)

    async def export(self, player: Player) -> Export:
        """All that is saved about a player."""
        tables, pads = await self.belongings.for_export(player)
        return Export(
            id=player.id,
            name=player.name,
            choices=choices_of(player),
            devices=(await self.identities.devices(player)).devices,
            tables=tables,
            results=await self._registry.database.read(own_results.load, player.id, None),
            pads=pads,
            progress=[
                to_plain(mark)
                for of_puzzles in (True, False)
                for mark in await self._registry.database.read(progress.load, player.id, of_puzzles)
            ],
            rooms=[
                await self._in_room(found, player) for found in await self.rooms.of_player(player)
            ],
        )

    async def command(
        self, found: Found, player: Player, command: requests.RoomCommand, pay: Pay
    ) -> None:
        """Carry out a member's command to their room."""
        room, sender = found.room, found.room.admit(player.id)
        if isinstance(command, requests.TableOfRoomCommand):
            await self.evenings.carry_out(room, sender, command, pay)
        elif isinstance(command, requests.CorrectResult):
            await self.seasons.correct(found, sender, command)
        else:
            await self.rooms.change(room.id, lambda found: self._after(found, player, command))

    def _after(
        self,
        found: Found,
        player: Player,
        command: requests.MembershipCommand | requests.SettingsCommand,
    ) -> Room:
        room, sender = found.room, found.room.admit(player.id)
        if isinstance(command, requests.SettingsCommand):
            return settings.after_command(room, sender, command, found.head.results)
        return membership.after_command(
            room, sender, command, self._registry.limits.max_name_length
        )

    async def _in_room(self, found: Found, player: Player) -> dict[str, Any]:
        """Only the player's own placings, since they may no longer be a member."""
        member = found.room.of_player(player.id)
        assert member, "The room was found by this player."
        results = [
            {"game": info.game, "at": info.at, "is_struck": info.is_struck, "placing": placing}
            for numbered in await self.seasons.results_of(found, member)
            for info in [views.result_info(found.room, *numbered)]
            for placing in info.placings
            if placing.member == member.id
        ]
        about = {"name": member.name, "status": member.status, "is_organiser": member.is_organiser}
        return {"room": found.room.name, **about, "results": results}
