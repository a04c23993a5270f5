"""The daily deal: one round of Bismarck for each date, against opponents that never change."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace as replace_field
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kortbord import bots
from kortbord.core.actions import Action
from kortbord.core.shuffling import PreparedShuffler, parse_decks
from kortbord.games import AnyGame
from kortbord.games.bismarck.game import Bismarck
from kortbord.games.bismarck.options import BismarckRules
from kortbord.i18n import Audience, Language, narrate
from kortbord.protocol.errors import NotFound, NotNow
from kortbord.protocol.puzzles import Day, Line, Outcome, PlayDay
from kortbord.protocol.requests import NewTable
from kortbord.puzzles.progress import DayBegun, DayFinished, Mark
from kortbord.table import seating
from kortbord.table.entries import Entry, Setup
from kortbord.table.names import BOT_NAMES
from kortbord.table.state import TableState

FILE = Path(__file__).with_name("daily.jsonl")
FIRST_DAY = date(2026, 12, 1)
PLAYERS = 4
RULES = {"rounds": 1}
_EARLIEST_TIME_ZONE = timedelta(hours=14)


class Deal(NamedTuple):
    """A line of the file, with what the expert did and scored in the seat."""

    deck: str
    seat: int
    expert_actions: Sequence[str]
    expert_score: int


@cache
def deals() -> list[Deal]:
    """One for each day from the first."""
    return [Deal(*json.loads(line)) for line in FILE.read_bytes().splitlines()]


def deal_of(day: str) -> Deal:
    """After the last deal, the list begins again."""
    return deals()[(date.fromisoformat(day) - FIRST_DAY).days % len(deals())]


def checked_day(typed: str, now: float) -> str:
    """A date that has begun somewhere on Earth, and has a deal. Raises `NotFound`."""
    latest = (datetime.fromtimestamp(now, UTC) + _EARLIEST_TIME_ZONE).date()
    try:
        if (
            re.fullmatch(r"\d{4}-\d\d-\d\d", typed)
            and FIRST_DAY <= date.fromisoformat(typed) <= latest
        ):
            return typed
    except ValueError:
        pass
    raise NotFound("no_such_day", "There is no deal for that day.")


def seed_of(deck: str) -> str:
    """What a table gives its bots, with each seat's number after it."""
    return deck[:11]


def new_round(deck: str) -> AnyGame:
    """The game, before its first move. With its one deck, it refuses to be passed out."""
    return Bismarck(BismarckRules(PLAYERS, RULES), PreparedShuffler(parse_decks([deck])))


def play_opponents(game: AnyGame, deck: str, seat: int) -> None:
    """Make the other seats' moves, until it is the seat's turn or the round is over."""
    while not game.is_over and (mover := game.to_act[0]) != seat:
        game.apply(
            mover, bots.create(bots.FROZEN, f"{seed_of(deck)}/{mover}").act(game.view(mover))
        )


def played_with(deal: Deal, actions: Sequence[Action | str]) -> AnyGame:
    """The round, with these actions from the seat."""
    game = new_round(deal.deck)
    for action in actions:
        play_opponents(game, deal.deck, deal.seat)
        game.apply(deal.seat, action)
    play_opponents(game, deal.deck, deal.seat)
    return game


def first_entry(day: str, wish: PlayDay, name: str, key: str, marks: Sequence[Mark]) -> Entry:
    """A table that is dealt. It counts unless the day has been begun before. Raises `NotNow`."""
    first = begun(marks, day)
    if first and day not in scores_in(marks) and not wish.gives_up:
        raise NotNow("day_begun", "You have begun this deal already.", table=first.code)
    deal = deal_of(day)
    request = NewTable(
        Bismarck.name, [seating.HUMAN] * PLAYERS, name, None, RULES, wish.pace, seat=deal.seat
    )
    setup = seating.new_setup(request, name, key)
    for number in range(PLAYERS):
        if number != deal.seat:
            setup = seating.put_seat(setup, number, seating.bot_seat(setup, bots.FROZEN))
    setup = replace(setup, day=day, is_retry=first is not None, bot_seed=seed_of(deal.deck))
    return Entry("person", seating.deal(setup), decks=(deal.deck,))


def begun(marks: Sequence[Mark], day: str) -> DayBegun | None:
    """The first try at a day."""
    return next((it for it in marks if isinstance(it, DayBegun) and it.day == day), None)


def mark_of_start(setup: Setup, code: str, at: int) -> Mark:
    """What is stored with a new table. A later try shows the cards, and so ends the first."""
    assert setup.day
    return DayFinished(at, setup.day, None) if setup.is_retry else DayBegun(at, setup.day, code)


def scores_in(marks: Sequence[Mark]) -> dict[str, int | None]:
    """By day, those of the first tries that have ended."""
    return {it.day: it.score for it in reversed(marks) if isinstance(it, DayFinished)}


def result_of(state: TableState, at: int) -> DayFinished | None:
    """How a first try has ended, if it has. To end it early is to give it up."""
    setup, game = state.setup, state.game
    if setup.day is None or setup.is_retry or game is None or state.status != "over":
        return None
    return DayFinished(
        at, setup.day, game.scores[deal_of(setup.day).seat] if game.is_over else None
    )


def day_for(day: str, marks: Sequence[Mark], language: Language) -> Day:
    """What somebody may know of a day. The expert's play would give the cards away."""
    scores = scores_in(marks)
    outcomes: dict[str, Outcome] = {it.day: "begun" for it in marks if isinstance(it, DayBegun)}
    outcomes |= {it: _outcome(score, deal_of(it)) for it, score in scores.items()}
    first = begun(marks, day)
    told = Day(day, FIRST_DAY.isoformat(), outcomes, first.code if first else None)
    if day not in scores:
        return told
    deal = deal_of(day)
    game, names = played_with(deal, deal.expert_actions), list(BOT_NAMES[: PLAYERS - 1])
    names.insert(deal.seat, language.gettext("The expert"))
    story = narrate(game.view(None).results[0], Audience(language, game.rules, names)) or ""
    record = replace_field(game.record(), names=tuple(names)).to_json()
    return replace(
        told, score=scores[day], expert=Line(deal.expert_score, story), expert_record=record
    )


def _outcome(score: int | None, deal: Deal) -> Outcome:
    if score is None:
        return "begun"
    if score == deal.expert_score:
        return "level"
    return "ahead" if score > deal.expert_score else "behind"
