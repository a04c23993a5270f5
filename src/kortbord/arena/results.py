"""What a tournament's games add up to, as plain JSON data."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median
from typing import Any

from kortbord.arena import intervals
from kortbord.arena.timing import Timings
from kortbord.arena.tournament import Outcome, Tournament

# Each rate, with what it counts and out of what. One whose base is 0 is left out.
_BOT_RATES = {
    "lie_rate": ("lies", "claims"),
    "call_rate": ("calls", "answers"),
    "catch_rate": ("catches", "calls"),
    "contracts_made": ("contracts_made", "contracts"),
}
_TURNS = ("laid", "opened", "passed")


def summarise(tournament: Tournament, unordered: Sequence[Outcome]) -> dict[str, Any]:
    """The results. All but ``thinking_ms`` depends on the seed alone."""
    outcomes = sorted(unordered, key=lambda it: it.number)
    entrants = range(len(tournament.bots))
    return {
        "game": tournament.game,
        "rules": dict(tournament.rules),
        "games": len(outcomes),
        "seed": tournament.seed,
        "bots": [_of_bot(tournament, outcomes, entrant) for entrant in entrants],
        "table": _of_table(outcomes, len(entrants)),
        "forfeits": [
            {
                "game": it.number + 1,
                "bot": tournament.bots[it.forfeit[0]],
                "cause": it.forfeit[1],
                "record": it.record,
            }
            for it in outcomes
            if it.forfeit
        ],
        "thinking_ms": [_thinking(outcomes, entrant) for entrant in entrants],
    }


def _of_bot(tournament: Tournament, outcomes: Sequence[Outcome], entrant: int) -> dict[str, Any]:
    players = len(tournament.bots)
    wins = intervals.of_share([it.win_shares[entrant] for it in outcomes], players)
    result = {
        "name": tournament.bots[entrant],
        "win_rate": wins._asdict(),
        "forfeits": sum(it.forfeit is not None and it.forfeit[0] == entrant for it in outcomes),
        **_rates([it.habits[entrant] for it in outcomes]),
    }
    if any(it.events["round_scored"] for it in outcomes):
        leads = [_lead(it.scores, entrant) / (it.events["round_scored"] or 1) for it in outcomes]
        result["lead_per_round"] = intervals.of_mean(leads, players)._asdict()
    return result


def _lead(scores: Sequence[int], entrant: int) -> float:
    return scores[entrant] - fmean(it for other, it in enumerate(scores) if other != entrant)


def _of_table(outcomes: Sequence[Outcome], players: int) -> dict[str, Any]:
    result = _rates([habits for it in outcomes for habits in it.habits])
    finished = [it for it in outcomes if not it.forfeit]
    if not finished:
        return result
    events = sum((it.events for it in finished), Counter[str]())
    if events["deal_began"]:
        result["passed_out"] = 1 - events["round_scored"] / events["deal_began"]
    else:
        result["turns"] = _spread([sum(it.events[kind] for kind in _TURNS) for it in finished])
        result["reached_turn_limit"] = events["turn_limit"] / len(finished)
    return result | {
        "moves": _spread([it.moves for it in finished]),
        "win_rate_by_seat": [
            fmean((seat in it.winning_seats) / len(it.winning_seats) for it in finished)
            for seat in range(players)
        ],
    }


def _rates(habits: Sequence[Counter[str]]) -> dict[str, Any]:
    total = sum(habits, Counter[str]())
    return {name: total[it] / total[of] for name, (it, of) in _BOT_RATES.items() if total[of]}


def _spread(lengths: list[int]) -> dict[str, float]:
    return {"median": median(lengths), "mean": fmean(lengths), "longest": max(lengths)}


def _thinking(outcomes: Sequence[Outcome], entrant: int) -> dict[str, float]:
    timings = sum((it.timings[entrant] for it in outcomes), Timings())
    return {"mean": 1000 * timings.mean, "p99": 1000 * timings.percentile(99)}
