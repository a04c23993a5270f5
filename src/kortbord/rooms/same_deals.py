"""Tables that play the same deals: how much may be shown, and what each made of a deal."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any

from kortbord.core.events import Dealt
from kortbord.i18n import Audience, Language, narrate
from kortbord.protocol.rooms import ComparedDeal, Comparison, DealAtTable
from kortbord.rooms.room import Sitting
from kortbord.table.state import TableState


def finished_rounds(state: TableState) -> tuple[Any, ...]:
    """The event that ended each round so far, in a game that has rounds."""
    rounds: tuple[Any, ...] = state.game.open_facts().get("results", ()) if state.game else ()
    return rounds


def open_rounds(sharing: Iterable[TableState]) -> float:
    """How many rounds every one of some tables has played. Infinite once all have ended."""
    playing = (len(finished_rounds(state)) for state in sharing if state.status != "over")
    return min(playing, default=inf)


def comparison(
    sitting: Sitting, states: Mapping[str, TableState], language: Language
) -> Comparison:
    """The rounds that all the tables of a size have played, from their states by code."""
    numbers = {table.code: number for number, table in enumerate(sitting.tables, 1)}
    groups = {deals.tables for state in states.values() if (deals := state.setup.same_deals)}
    deals_compared, is_complete = [], True
    for codes in sorted(groups):
        sharing = {code: states[code] for code in codes if code in states}
        shown = open_rounds(sharing.values())
        is_complete &= shown == inf
        by_table = [
            _rounds_at(numbers[code], code, state, language)
            for code, state in sharing.items()
            if code in numbers
        ]
        for index in range(int(min(shown, max(map(len, by_table), default=0)))):
            tables = [rounds[index] for rounds in by_table if index < len(rounds)]
            deals_compared.append(ComparedDeal(index + 1, len(tables[0].names), tables))
    deals_compared.sort(key=lambda deal: (deal.round, -deal.players))
    return Comparison(sitting.number, deals_compared, is_complete)


def _rounds_at(number: int, code: str, state: TableState, language: Language) -> list[DealAtTable]:
    names, ends = state.setup.names, finished_rounds(state)
    audience = Audience(language, state.rules, names)
    rounds: list[DealAtTable] = []
    deals = 0
    for event in state.game.events(None) if state.game else ():
        deals += isinstance(event, Dealt) and event.seat == 0
        if len(rounds) < len(ends) and event == (end := ends[len(rounds)]):
            text = narrate(event, audience) or ""
            rounds.append(DealAtTable(number, code, names, text, end.scores, deals - 1))
            deals = 0
    return rounds
