"""Who belongs to a room. Each function gives a new room, or raises a refusal."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from kortbord.core.names import appearance
from kortbord.core.words import quote
from kortbord.protocol import rooms as requests
from kortbord.protocol.errors import BadRequest, NotFound, NotNow
from kortbord.rooms.pasted_names import read_names
from kortbord.rooms.room import Member, Room, require_organiser
from kortbord.table import keys
from kortbord.table.names import clean_name, unused_name

MOST_MEMBERS = 200
WAY_BACK_SECONDS = 24 * 60 * 60
_MOST_FORMER = 500


def join(room: Room, player: str, name: str) -> Room:
    """Make a player a member, or have them wait.

    Whoever was removed always has to wait. Whoever comes back keeps the name that the room knows.
    """
    known = room.of_player(player)
    if known and known.status in ("member", "waiting"):
        return room
    must_wait = room.asks_first or (known is not None and known.status == "removed")
    if sum(member.status == "waiting" for member in room.members) >= MOST_MEMBERS:
        raise NotNow("many_waiting", "Too many are waiting to be let in already.")
    if known is None:
        is_taken = player in room.by_id or player in room.merged
        known = Member(keys.new_short_id() if is_taken else player, name, player, "waiting")
        room = replace(room, members=(*room.members, known))
    return room.with_member(known, status="waiting") if must_wait else _let_in(room, known)


def offer_way_back(room: Room, sender: Member, member_id: str, secret: str, now: int) -> Room:
    """Note a secret by which any player can become a member. It replaces any earlier one."""
    require_organiser(sender)
    return room.with_member(
        room.member(member_id),
        way_back_key=keys.fingerprint(secret),
        way_back_until=now + WAY_BACK_SECONDS,
        way_back_from=sender.id,
    )


def come_back(room: Room, player: str, secret: str, now: int) -> Room:
    """Move a membership to a player who is not a member."""
    key, own = keys.fingerprint(secret), room.of_player(player)
    for member in room.current:
        maker = room.by_id.get(member.way_back_from)
        is_in_force = now <= member.way_back_until and maker is not None and maker.is_organiser
        if member.way_back_key != key or not is_in_force:
            continue
        if own and own.id != member.id:
            room = _detached(room, own)
        # The key stays with its new owner, so that their retry gets the same answer.
        return room.with_member(member, player=player, way_back_until=0)
    if own and own.status == "member" and own.way_back_key == key:
        return room
    raise NotFound("wrong_way_back", "That link is used or too old. Ask for a new one.")


def _detached(room: Room, member: Member) -> Room:
    # An organiser who tries the link, or a sibling on the same tablet, must not lose their own.
    if member.status == "member":
        raise NotNow(
            "already_member",
            "This device is in the room as {name}. Switch player, or ask an organiser to merge.",
            name=member.name,
        )
    return room.with_member(member, player=None, status="left")


def after_command(
    room: Room, sender: Member, command: requests.MembershipCommand, name_length: int
) -> Room:
    """Carry out a command about the members."""
    is_own = isinstance(command, requests.RemoveMember) and command.member == sender.id
    if not is_own:
        require_organiser(sender)
    match command:
        case requests.AddMembers(names):
            return _add(room, read_names(names, name_length))
        case requests.RenameMember(member_id, name):
            return _rename(room, room.member(member_id), clean_name(name, name_length))
        case requests.LetIn(member_id):
            return _let_in(room, room.known(member_id))
        case requests.RemoveMember(member_id):
            return _with_an_organiser(_remove(room, room.known(member_id), is_own))
        case requests.MergeMembers(member_id, into):
            if room.resolve(member_id) == room.resolve(into):
                return room
            return _merge(room, room.known(member_id), room.member(into), sender)
        case requests.SetOrganiser(member_id, is_organiser):
            member = room.member(member_id)
            if is_organiser and member.player is None:
                raise NotNow("no_device", "An organiser needs a device.")
            return _with_an_organiser(room.with_member(member, is_organiser=is_organiser))
        case _:
            assert_never(command)


def follow_renaming(room: Room, player: str, old: str, new: str) -> Room:
    """Let a member's name follow their player's, unless the room has one of its own for them."""
    member = room.of_player(player)
    if member is None or member.name != old:
        return room
    return room.with_member(member, name=unused_name(new, _names_beside(room, member)))


def forget(room: Room, player: str) -> Room:
    """Erase a player. If they were the last organiser, the earliest member takes over."""
    if (member := room.of_player(player)) is None:
        return room
    room = room.without(member)
    heirs = [other for other in room.current if other.player]
    if heirs and not any(heir.is_organiser for heir in heirs):
        return room.with_member(heirs[0], is_organiser=True)
    return room


def _names_beside(room: Room, member: Member) -> list[str]:
    return [other.name for other in room.current if other.id != member.id]


def _require_room_for(room: Room, more: int) -> None:
    if len(room.current) + more > MOST_MEMBERS:
        raise NotNow("room_full", "A room can have at most {most} members.", most=MOST_MEMBERS)


def _let_in(room: Room, member: Member) -> Room:
    if member.status == "member":
        return room
    _require_room_for(room, 1)
    name = unused_name(member.name, _names_beside(room, member))
    return room.with_member(member, status="member", name=name)


def _add(room: Room, names: Iterable[str]) -> Room:
    """A name that stands twice in the list is two people, and the second gets a number."""
    taken, listed, added = {appearance(member.name) for member in room.current}, list[str](), []
    for name in names:
        listed.append(unused_name(name, listed))
        if appearance(listed[-1]) not in taken:
            added.append(Member(keys.new_short_id(), listed[-1]))
            _require_room_for(room, len(added))
    return replace(room, members=(*room.members, *added))


def _rename(room: Room, member: Member, name: str) -> Room:
    if unused_name(name, _names_beside(room, member)) != name:
        raise BadRequest("same_name", "Two players are called {name}.", name=quote(name))
    return room.with_member(member, name=name)


def _remove(room: Room, member: Member, is_own: bool) -> Room:
    """They stay known, so that letting them in again brings back their results."""
    status = "left" if is_own else "removed"
    room = room.with_member(member, status=status, is_organiser=False, way_back_key=None)
    gone = [it for it in room.members if it.status in ("left", "removed") and it.id != member.id]
    return room.without(gone[0]) if len(gone) >= _MOST_FORMER else room


def _merge(room: Room, member: Member, into: Member, sender: Member) -> Room:
    """If both have a device, the sender's stays, or else the newer, since the older may be lost."""
    is_organiser = member.is_organiser or into.is_organiser
    usable = [it for it in (member, into) if it.player and it.status in ("member", "waiting")]
    kept = max(usable, key=lambda it: (it == sender, room.members.index(it)), default=into)
    player = kept.player
    merged = {old: into.id if new == member.id else new for old, new in room.merged.items()}
    room = room.without(member).with_member(into, player=player, is_organiser=is_organiser)
    return replace(room, merged={**merged, member.id: into.id})


def _with_an_organiser(room: Room) -> Room:
    """Raises `NotNow` if there are members with a device, and none of them organises."""
    with_devices = [member for member in room.current if member.player]
    if with_devices and not any(member.is_organiser for member in with_devices):
        raise NotNow("last_organiser", "Appoint another organiser first.")
    return room
