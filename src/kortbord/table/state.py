"""A table at one version. It never changes: an entry leads to the next state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kortbord.core.actions import ACCEPT, Move
from kortbord.core.cards import write_cards
from kortbord.core.events import Event
from kortbord.core.history import History
from kortbord.core.options import Rules
from kortbord.core.shuffling import Deck, PreparedShuffler, RandomShuffler, Shuffler, parse_decks
from kortbord.core.view import View
from kortbord.core.words import N_
from kortbord.games import GAMES, AnyGame
from kortbord.games.claims import Claim, ClaimGame
from kortbord.protocol.errors import NotAllowed, NotNow, WrongToken
from kortbord.protocol.replies import Status
from kortbord.table.entries import Entry, Notice, Person, Setup

_read_move = lru_cache(maxsize=4096)(Move.parse)

_WHY_REVOKED = {
    None: N_("This device no longer has a place at the table."),
    "removed": N_("The host has removed you from the table."),
    "moved": N_("The seat has moved to another device."),
    "declined": N_("The answer was no, but you can go on watching."),
    "seat_gone": N_("That seat has gone, but you can go on watching."),
    "device_removed": N_("One of your devices has been removed, so the seat has a new key."),
}


class Step(Struct, frozen=True, gc=False):
    """What one version added to the events that clients are sent."""

    event_count: int
    """The game's events up to and including this version."""
    notices: tuple[Notice, ...]


class TableState(Struct, frozen=True):
    """What the log so far adds up to."""

    setup: Setup
    rules: Rules
    game: AnyGame | None = None
    version: int = 0
    """How many entries the log has."""
    steps: History[Step] = History([Step(0, ())])
    """One for each version, from 0."""
    last_step: Step = Step(0, ())
    last_public_events: Sequence[Event] = ()
    """The events that the last entry made, as a spectator sees them."""
    claim: Claim[Any] | None = None
    """The claim that can be called now."""
    awaits_answers: bool = False
    """Whether the table waits for calls or accepts, and not for somebody's turn."""
    move_version: int = 0
    """The version at which play last moved on. Accepts do not count."""
    claim_version: int = 0
    """The version at which a claim last opened or closed."""
    setup_version: int = 0
    """The version at which the setup last changed."""
    has_moves: bool = False
    """Whether anybody has moved yet."""

    @staticmethod
    def before(first: Entry) -> TableState:
        """The state that a table's first entry is applied to."""
        if first.setup is None:
            raise ValueError("A table's first entry has no setup.")
        return TableState(first.setup, rules_of(first.setup))

    def after(self, entry: Entry, fresh_shuffles: Shuffler | None = None) -> TableState:
        """The next state. Shuffles come from the entry, and then from `fresh_shuffles`."""
        version = self.version + 1
        setup = entry.setup or self.setup
        rules = rules_of(setup) if entry.setup else self.rules
        game, moved_on = self.game, False
        deals = setup.dealt and game is None
        if deals or entry.moves:
            shuffler = fresh_shuffles
            if setup.same_deals and fresh_shuffles:
                shuffler = _named_deal(setup.same_deals.seed, game.next_deal if game else "first")
            if entry.decks or shuffler is None:
                shuffler = PreparedShuffler(self.decks.extended(parse_decks(entry.decks)), shuffler)
            game = GAMES[setup.game](rules, shuffler) if deals else self.game_in_play().copy()
            game.shuffler = shuffler
            for seat, action in map(_read_move, entry.moves):
                game.apply(seat, action)
                moved_on = moved_on or action != ACCEPT

        latest = game.events_since(self.last_step.event_count, None) if game else ()
        step = Step(self.last_step.event_count + len(latest), entry.notices)
        claim, awaits_answers = (
            (game.claim, game.awaits_answers) if isinstance(game, ClaimGame) else (None, False)
        )
        return TableState(
            setup,
            rules,
            game,
            version,
            self.steps.extended((step,)),
            step,
            latest,
            claim,
            awaits_answers,
            move_version=version if deals or moved_on else self.move_version,
            claim_version=self.claim_version if claim == self.claim else version,
            setup_version=version if entry.setup else self.setup_version,
            has_moves=self.has_moves or moved_on,
        )

    def with_decks(self, entry: Entry, shuffler: Shuffler) -> tuple[Entry, TableState]:
        """A new entry as it is to be saved, with the shuffles that it used, and the next state."""
        after = self.after(entry, shuffler)
        if after.game is not self.game and (shuffled := after.decks[len(self.decks) :]):
            entry = replace(entry, decks=tuple(map(write_cards, shuffled)))
        return entry, after

    @property
    def status(self) -> Status:
        """Whether the game has yet to begin, is on, or is over."""
        if self.game is None:
            return "waiting"
        return "over" if self.game.is_over or self.setup.ended_early else "playing"

    @property
    def decks(self) -> History[Deck]:
        """Every shuffle used so far."""
        return self.game.decks if self.game else History()

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the table waits for."""
        return self.game.to_act if self.game and not self.setup.ended_early else ()

    @property
    def people_to_act(self) -> list[int]:
        """Those of them that no bot plays."""
        seats = self.setup.seats
        return [seat for seat in self.to_act if seats[seat].bot is None]

    @property
    def plays_on_unattended(self) -> bool:
        """At a move a day, bots make their moves although nobody is there."""
        is_daily = self.setup.pace == "daily" and bool(self.setup.seated)
        return is_daily and bool(self.to_act) and not self.people_to_act

    @property
    def winners(self) -> tuple[int, ...]:
        """Who won, or who led when the game was ended early, if play had put anybody ahead."""
        if self.game is None or self.setup.closed == "void":
            return ()
        if not self.setup.ended_early:
            return self.game.winners
        leaders = self.game.leaders
        return leaders if self.has_moves and len(leaders) < len(self.setup.seats) else ()

    @property
    def may_react(self) -> bool:
        """Whether talk is allowed now."""
        return self.game is None or self.status == "over" or self.game.allows_talk

    def game_in_play(self) -> AnyGame:
        """The game. Raises `NotNow` unless it is on."""
        if self.game is None:
            raise NotNow("not_dealt", "The game has not begun.")
        self.require_unfinished()
        return self.game

    def finished_game(self) -> AnyGame:
        """The game. Raises `NotNow` unless it is over."""
        if self.game is None or self.status != "over":
            raise NotNow("not_over", "The game is not over yet.")
        return self.game

    def game_to_review(self, round_number: int | None) -> AnyGame:
        """The game. Raises `NotNow` unless it is over, or the round with this number is."""
        if round_number is None:
            return self.finished_game()
        if self.game and 1 <= round_number <= len(getattr(self.game.view(None), "results", ())):
            return self.game
        raise NotNow("round_not_over", "That round is not over.")

    def view_for_coach(self, key: str | None) -> View:
        """The bearer's view of a game that is on. Raises a refusal unless they may have hints."""
        seat = self.seat(key)
        if not self.setup.may_have_hints(seat):
            raise NotAllowed("no_hints", "The host has not allowed hints for this seat.")
        view: View = self.game_in_play().view(seat)
        return view

    def require_unfinished(self) -> None:
        """Raises `NotNow` once the game is over."""
        if self.status == "over":
            raise NotNow("game_over", "The game is over.")

    def bearer(self, key: str | None) -> Person:
        """The person whose token has this fingerprint. Raises `WrongToken`."""
        if key is None:
            raise WrongToken("no_token", "This needs the token of a place at the table.")
        if person := self.setup.bearer(key):
            return person
        causes = (revoked.cause for revoked in self.setup.revoked if revoked.person.key == key)
        cause = next(causes, None)
        raise WrongToken("wrong_token", _WHY_REVOKED[cause], cause=cause)

    def host(self, key: str | None) -> Person:
        """The bearer, who must be the host. Raises `WrongToken` or `NotAllowed`."""
        person = self.bearer(key)
        if person.id != self.setup.host:
            raise NotAllowed("not_host", "Only the host can do that.")
        return person

    def member(self, key: str | None) -> Person:
        """The bearer, who must play or host. Raises `WrongToken` or `NotAllowed`."""
        person = self.bearer(key)
        if person.wants is not None:
            raise _not_seated()
        return person

    def seat(self, key: str | None) -> int:
        """The bearer's seat. Raises `WrongToken` or `NotAllowed`."""
        seat = self.setup.seats_by_key.get(key)
        if seat is None:
            self.bearer(key)
            raise _not_seated()
        return seat


def _named_deal(seed: str, name: str) -> Shuffler:
    """A shuffler that takes no notice of how many shuffles this table has had."""
    return lambda cards, _earlier: RandomShuffler(f"{seed}/{name}")(cards, 0)


def _not_seated() -> NotAllowed:
    return NotAllowed("not_seated", "Only those who play can do that.")


def rules_of(setup: Setup) -> Rules:
    """A setup's rules, checked."""
    return GAMES[setup.game].rules_type(len(setup.seats), setup.rules)
