"""Where the link to a table leads by now."""

from starlette.requests import HTTPConnection

from kortbord.protocol.replies import Whereabouts
from kortbord.server.http.access import membership_at
from kortbord.server.http.cookie import community_of, player_of
from kortbord.server.http.rate_limits import Visit, rate_limits_of
from kortbord.server.live.registry import Registry

_WORK_PER_REMATCH = 20


async def of(connection: HTTPConnection, visit: Visit) -> Whereabouts:
    """A member is led to their drawn table if they have one, and anybody to the last rematch."""
    community, player = community_of(connection), await player_of(connection)
    table, setup = visit.table, visit.table.state.setup
    people = await community.belongings.people_at(player, table.code) if player else []
    persons = tuple(person.id for person in people)
    room_code = drawn = awaited = None
    if membership := await membership_at(connection, setup):
        room, member = membership
        await community.activity.note_seen(room, member)
        room_code, drawn = room.code, await community.activity.drawn_table(room, member)
        awaited = await community.activity.sitting_off_screen(room, member, setup.sitting)
    elif setup.room and visit.sender.key is None:
        return Whereabouts(persons, None, None)
    present = drawn or await _last_rematch(rate_limits_of(connection).registry, visit)
    return Whereabouts(persons, room_code, None if present == table.code else present, awaited)


async def _last_rematch(registry: Registry, visit: Visit) -> str:
    code, following = visit.table.code, visit.table.state.setup.rematch
    seen = {code}
    # A deleted table's code may be given out again, so the next must say that it follows.
    while following and following not in seen:
        registry.workload.charge(visit.sender, _WORK_PER_REMATCH)
        summary = await registry.summaries.of_table(following)
        if summary is None or summary.setup is None or code not in summary.setup.follows:
            break
        code, following = following, summary.setup.rematch
        seen.add(code)
    return code
