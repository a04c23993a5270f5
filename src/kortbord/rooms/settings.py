"""A room's name, link, house rules and seasons."""

from typing import assert_never

from msgspec.structs import replace

from kortbord.core.errors import InvalidRules
from kortbord.games import find_game
from kortbord.protocol import rooms as requests
from kortbord.protocol.errors import NotNow
from kortbord.protocol.requests import NewTable
from kortbord.protocol.rooms import RoomRules
from kortbord.rooms.room import MOST_NAME_LETTERS, Member, Room, Season, require_organiser
from kortbord.table import keys
from kortbord.table.names import clean_name

_EARLIER_CODES_KEPT = 20
_MOST_SEASONS = 200


def after_command(
    room: Room, sender: Member, command: requests.SettingsCommand, results: int
) -> Room:
    """Carry out an organiser's command, in a room that has had so many results."""
    require_organiser(sender)
    match command:
        case requests.RenameRoom(name):
            return replace(room, name=clean_name(name, MOST_NAME_LETTERS))
        case requests.SetLettingIn(asks_first):
            return replace(room, asks_first=asks_first)
        case requests.ReplaceLink():
            earlier = (room.code, *room.earlier_codes)[:_EARLIER_CODES_KEPT]
            return replace(room, code=keys.new_id(), earlier_codes=earlier)
        case requests.SetHouseRules(game, preset, rules):
            chosen = checked_rules(game, RoomRules(preset, rules or {}))
            return replace(room, house_rules={**room.house_rules, find_game(game).name: chosen})
        case requests.NewSeason(name):
            return _with_season(room, Season(clean_name(name, MOST_NAME_LETTERS), results + 1))
        case _:
            assert_never(command)


def rules_for(
    room: Room, game: str, preset: str | None, rules: dict[str, object] | None
) -> RoomRules:
    """The rules that a request names, or else the room's, or else the game's usual preset."""
    if preset is not None or rules is not None:
        return checked_rules(game, RoomRules(preset, rules or {}))
    found = find_game(game)
    return room.house_rules.get(found.name) or RoomRules(found.rules_type.usual_preset)


def with_house_rules(room: Room, request: NewTable) -> NewTable:
    """A request for a table, with the room's rules unless it names its own."""
    if request.preset is not None or request.rules is not None:
        return request
    chosen = rules_for(room, request.game, None, None)
    rules_type = find_game(request.game).rules_type
    rules = rules_type.best_fit(len(request.seats), chosen.rules, chosen.preset)
    return replace(request, rules=dict(rules))


def checked_rules(game: str, chosen: RoomRules) -> RoomRules:
    """Raises `InvalidRules` unless the rules suit some number of players."""
    rules_type, faults = find_game(game).rules_type, []
    for players in (rules_type.usual_players(), *rules_type.player_counts):
        try:
            rules_type(players, chosen.rules, chosen.preset)
        except InvalidRules as error:
            faults.append(error)
        else:
            return chosen
    raise faults[0]


def _with_season(room: Room, season: Season) -> Room:
    """A season without results is replaced, so a second tap begins no second one."""
    earlier = [other for other in room.seasons if other.first < season.first]
    if len(earlier) >= _MOST_SEASONS:
        raise NotNow("many_seasons", "A room can have at most {most} seasons.", most=_MOST_SEASONS)
    return replace(room, seasons=(*earlier, season))
