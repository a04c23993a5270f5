"""The tables on this device, and the requests that a page makes of one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kortbord.coach import hints
from kortbord.coach.by_game import habits_of
from kortbord.core.encoding import to_plain
from kortbord.core.records import Record
from kortbord.games import AnyGame
from kortbord.offline.device import Device
from kortbord.offline.log import Log, log_name
from kortbord.offline.messages import Request, Response, reply
from kortbord.offline.session import Session
from kortbord.protocol import replies, requests
from kortbord.protocol.errors import no_such_page, no_such_table
from kortbord.table import commands, keys, openings, outcomes, rematches, seating
from kortbord.table.entries import Entry, Person
from kortbord.table.moves import entry_unless_repeated
from kortbord.table.names import LONGEST_NAME, clean_name
from kortbord.table.state import TableState

_MOST_IN_MEMORY = 8


def record_of(game: AnyGame, state: TableState) -> Record:
    """The record of a table's game so far, hidden cards included."""
    return replace(game.record(), names=state.setup.names)


class Tables:
    """A table is rebuilt from its log when it is needed."""

    def __init__(self, device: Device) -> None:
        self.sessions: dict[str, Session] = {}
        self._device = device

    async def find(self, typed_code: str) -> Session:
        """The table with a code, as it is stored now. Raises `NotFound` or `Unavailable`."""
        code = keys.read_code(typed_code)
        if code is None:
            raise no_such_table()
        if table := self.sessions.get(code):
            await table.log.catch_up()
            # It may have been dropped from memory meanwhile, and would then hear of no move.
            return self.sessions.setdefault(code, table)
        rows = await self._device.store.read(log_name(code))
        # A page's other link may have loaded it meanwhile.
        return self.sessions.get(code) or self._keep(Log.of_rows(code, self._device, rows))

    async def create(self, wanted: requests.NewTable) -> Response:
        """Make a table, and give its host their token."""
        seated = await self.open(
            wanted.name,
            lambda name, key: [openings.first_entry(wanted, seating.new_setup(wanted, name, key))],
        )
        return reply(seated, 201)

    async def open(
        self, name: str, entries: Callable[[str, str], Sequence[Entry]]
    ) -> replies.Seated:
        """Store the first entries that a host's name and new key give."""
        token = keys.new_token()
        first = entries(clean_name(name, LONGEST_NAME), keys.fingerprint(token))
        return _seated(self._keep(await Log.begin(self._device, first)), token)

    async def get(self, table: Session, what: str, request: Request) -> Response:
        """Answer a ``GET`` under a table's path."""
        state, key = table.state, request.key
        match what:
            case "events":
                viewer = None if request.query.get("spectate") == "true" else key
                most = int(request.query["history"]) if "history" in request.query else None
                after = int(request.query.get("after", 0))
                return reply(table.snapshot(viewer, after, request.language, most))
            case "whereabouts":
                return reply(replies.Whereabouts((), None, await self._last_rematch(table)))
            case "record":
                return reply(record_of(state.finished_game(), state).to_json())
            case "habits":
                return reply(dict(habits_of(state.finished_game(), state.seat(key))))
            case "key-moment":
                return reply(outcomes.moment_for(state, key, request.language))
            case "hint" | "memory-aid":
                return await self._ask_coach(table, what, request)
        raise no_such_page()

    async def post(self, table: Session, what: str, request: Request) -> Response:
        """Answer a ``POST`` under a table's path."""
        key, write = request.key, table.log.write
        match what:
            case "moves":
                move: requests.MakeMove = request.body(requests.MakeMove)
                state = await write(
                    lambda it: entry_unless_repeated(it, key, move, table.log.receipts)
                )
            case "start":
                state = await write(lambda it: commands.start(it, key))
            case "commands":
                order: requests.TableCommand = request.body(requests.TableCommand)
                now = self._device.clock.time()
                state = await write(
                    lambda it: commands.entry_for_command(
                        it, key, order, table.wait, table.presence, now
                    )
                )
            case "join":
                return await _give_place(table, request.body(requests.Join), key)
            case "seat-requests":
                return await _give_place(table, request.body(requests.AskForSeat), key)
            case "rematch":
                return await self._rematch(table, key, request.body(requests.AskForRematch))
            case _:
                raise no_such_page()
        return reply(replies.Done(state.version))

    async def _ask_coach(self, table: Session, question: str, request: Request) -> Response:
        state, lang = table.state, request.language.code
        view = state.view_for_coach(request.key)
        if question == "hint" and view.seat in state.to_act:
            table.stop_the_clock()
        await self._device.load_numpy()
        if question == "hint":
            answer = to_plain(hints.hint(view, state.setup.names, lang))
        else:
            answer = {"lines": hints.memory_aid(view, state.setup.names, lang)}
        return reply({"version": state.version, **answer})

    async def _rematch(
        self, table: Session, key: str | None, wish: requests.AskForRematch
    ) -> Response:
        state = table.state
        person = state.member(key)
        state.finished_game()
        if state.setup.rematch is None:
            setup = rematches.next_setup(table.log.code, state, person, table.presence, wish)
            code = self._keep(await Log.begin(self._device, [Entry("person", setup)])).log.code
            state = await table.log.write(lambda it: rematches.lead_on(it, code, person))
        assert state.setup.rematch
        return reply(replies.Rematch(state.setup.rematch))

    async def _last_rematch(self, table: Session) -> str | None:
        codes = []
        # A log from a file could lead in a circle.
        while (following := table.state.setup.rematch) and following not in codes:
            codes.append(following)
            table = await self.find(following)
        return codes[-1] if codes else None

    def _keep(self, log: Log) -> Session:
        if len(self.sessions) >= _MOST_IN_MEMORY:
            self.sessions = {code: it for code, it in self.sessions.items() if it.listeners}
        table = self.sessions[log.code] = Session(log, self._device)
        return table


async def _give_place(
    table: Session, wish: requests.Join | requests.AskForSeat, beside: str | None
) -> Response:
    token, name = wish.token or keys.new_token(), clean_name(wish.name, LONGEST_NAME)
    key = keys.fingerprint(token)

    def decide(state: TableState) -> Entry | None:
        if state.setup.bearer(key):
            return None
        neighbour: Person | None = state.bearer(beside) if beside else None
        if isinstance(wish, requests.Join):
            return commands.join(state, name, key, neighbour)
        return commands.ask_for_seat(state, name, key, wish.seat, neighbour)

    await table.log.write(decide)
    return reply(_seated(table, token))


def _seated(table: Session, token: str) -> replies.Seated:
    seat = table.state.setup.seats_by_key[keys.fingerprint(token)]
    return replies.Seated(table.log.code, seat, token)
