"""Answers the pages as a server does, on the routes that need no second device."""

from collections.abc import Callable
from contextlib import suppress

from kortbord.core.errors import KortbordError
from kortbord.i18n import choose_language
from kortbord.offline import backup, pads
from kortbord.offline.device import Device
from kortbord.offline.messages import Request, Response, as_refusal, reply
from kortbord.offline.progress import Progress
from kortbord.offline.reviews import Reviews
from kortbord.offline.session import Listener
from kortbord.offline.tables import Tables
from kortbord.pages.rules_form import Draft, rules_form
from kortbord.protocol import coaching, requests
from kortbord.protocol.errors import no_such_page, status_of
from kortbord.protocol.pads import PadSetup
from kortbord.protocol.replies import Error
from kortbord.table.keys import fingerprint


class Host:
    """Several can share a store, as when each tab has a worker of its own."""

    def __init__(self, device: Device) -> None:
        self.tables = Tables(device)
        self._device = device
        self._reviews = Reviews(device, self.tables)
        self._progress = Progress(device, self.tables)

    async def answer(self, request: Request) -> Response:
        """The answer to a request, which may be a refusal."""
        try:
            return await self._route(request)
        except Exception as error:
            refusal = as_refusal(error)
            message = request.language.say(refusal.phrase)
            return reply(Error(refusal.code, message, refusal.params), status_of(refusal))

    async def listen(
        self, code: str, hello: requests.Hello, send: Callable[[bytes], None]
    ) -> Callable[[], None]:
        """Send a table's state now and after each change, until the returned function is called."""
        key = None if hello.spectate or hello.token is None else fingerprint(hello.token)
        listener = Listener(send, choose_language(hello.lang), key, hello.after or 0, hello.history)
        try:
            table = await self.tables.find(code)
            table.add(listener)
        except Exception as error:
            listener.refuse(as_refusal(error))
            return lambda: None
        return lambda: table.remove(listener)

    async def note_change(self, log_name: str) -> None:
        """Another host has written to a log."""
        if table := self.tables.sessions.get(log_name.removeprefix("table/")):
            # The next request tries again, and has somebody to tell.
            with suppress(KortbordError):
                await table.log.catch_up()

    async def _route(self, request: Request) -> Response:
        match request.method, *request.path.split("/"):
            case _, "api", "tables", *rest:
                return await self._route_table(rest, request)
            case _, "api", "reviews", *rest:
                return await self._route_review(rest, request)
            case _, "api", "puzzles" | "daily" as what, *rest:
                return await self._progress.answer([what, *rest], request)
            case "POST", "api", "pads":
                return await pads.create(self._device.store, request.body(PadSetup))
            case _, "api", "pads", pad_id, *rest:
                return await pads.answer(self._device.store, pad_id, rest, request)
            case "POST", "ui", "rules-form":
                return reply(rules_form(request.body(Draft), request.language))
            case "POST", "ui", "import":
                return await backup.bring_in(self._device, request.content)
        raise no_such_page()

    async def _route_table(self, path: list[str], request: Request) -> Response:
        tables = self.tables
        match request.method, *path:
            case ["POST"]:
                return await tables.create(request.body(requests.NewTable))
            case "POST", code, "review":
                wish: coaching.AskForReview = request.body(coaching.AskForReview)
                return await self._reviews.of_table((await tables.find(code)).state, wish.round)
            case "GET", code, what:
                return await tables.get(await tables.find(code), what, request)
            case "POST", code, what:
                return await tables.post(await tables.find(code), what, request)
        raise no_such_page()

    async def _route_review(self, path: list[str], request: Request) -> Response:
        match request.method, *path:
            case ["POST"]:
                return await self._reviews.of_file(request.content)
            case "GET", review_id:
                return await self._reviews.review(review_id, request.language.code)
            case "GET", review_id, "record":
                return await self._reviews.download(review_id)
            case "POST", review_id, "puzzles", *finding:
                return await self._reviews.puzzles(review_id, finding, request)
            case "POST", review_id, "tables":
                return await self._reviews.try_again(review_id, request.body(coaching.TryAgain))
        raise no_such_page()
