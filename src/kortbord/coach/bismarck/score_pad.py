"""A score pad for Bismarck played with real cards."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from kortbord.core.errors import KortbordError
from kortbord.core.names import appearance
from kortbord.core.options import Value
from kortbord.core.words import quote
from kortbord.games.bismarck.options import BismarckRules
from kortbord.games.bismarck.scoring import possible_bids, possible_takes, score_round
from kortbord.i18n import Language
from kortbord.i18n.spreadsheets import as_text, to_csv

_STRIKES_KEPT = 20


class ImpossibleEntry(KortbordError):
    """Something that cannot have happened at the table."""


class Round(Struct, frozen=True):
    """One round. `taken` is what the soloist and any partner took together."""

    soloist: int
    bid: int
    taken: int
    partner: int | None = None


class StruckOut(Struct, frozen=True):
    """A round that has been struck out, and the number that it had."""

    number: int
    played: Round


class Pad(Struct, frozen=True):
    """The players in clockwise order, of whom the last deals first, and the rounds so far.

    It is saved as JSON, so fields are only ever added, with a default.
    """

    names: tuple[str, ...]
    rules: dict[str, Value]
    rounds: tuple[Round, ...] = ()
    struck_out: tuple[StruckOut, ...] = ()
    """The rounds that were struck out, kept so that they can be put back, the latest first."""

    @property
    def checked_rules(self) -> BismarckRules:
        """The rules. Raises `InvalidRules`."""
        return BismarckRules(len(self.names), self.rules)

    def check(self) -> None:
        """Raise `ImpossibleEntry` or `InvalidRules` unless everything fits together."""
        rules = self.checked_rules
        for number, name in enumerate(self.names):
            if appearance(name) in map(appearance, self.names[:number]):
                raise ImpossibleEntry(
                    "same_name", "Two players are called {name}.", name=quote(name)
                )
        if len(self.rounds) > rules.rounds:
            raise ImpossibleEntry(
                "many_rounds", "The match ends after round {last}.", last=rules.rounds
            )
        for number, played in enumerate(self.rounds, 1):
            try:
                _check_round(played, rules)
            except ImpossibleEntry as error:
                raise ImpossibleEntry(
                    error.code, "Round {round}: {cause}", round=number, cause=error.phrase
                ) from None

    def with_round(self, number: int, played: Round | None) -> "Pad":
        """Add the next round, or correct an earlier one, or with ``None`` strike it out."""
        if not 1 <= number <= len(self.rounds) + (played is not None):
            raise ImpossibleEntry("no_such_round", "There is no round {round} yet.", round=number)
        before, after = self.rounds[: number - 1], self.rounds[number:]
        if played is not None:
            return replace(self, rounds=(*before, played, *after))
        struck_out = (*self.struck_out, StruckOut(number, self.rounds[number - 1]))
        return replace(self, rounds=(*before, *after), struck_out=struck_out[-_STRIKES_KEPT:])

    def with_round_put_back(self) -> "Pad":
        """Undo the latest strike-out. Rounds entered since then come after it."""
        if not self.struck_out:
            raise ImpossibleEntry("no_such_round", "No round has been struck out.")
        *earlier, latest = self.struck_out
        at = latest.number - 1
        rounds = (*self.rounds[:at], latest.played, *self.rounds[at:])
        return replace(self, rounds=rounds, struck_out=tuple(earlier))

    def sheet(self) -> dict[str, Any]:
        """The pad with all that follows from it, and what the next entry can be."""
        rules, players = self.checked_rules, len(self.names)
        scores = [
            score_round(rules, played.soloist, played.partner, played.bid, played.taken)
            for played in self.rounds
        ]
        totals = [sum(row[seat] for row in scores) for seat in range(players)]
        is_over = len(self.rounds) == rules.rounds
        return {
            "names": self.names,
            "rules": dict(rules),
            "rounds": [
                {**asdict(played), "round": number + 1, "scores": scores[number]}
                for number, played in enumerate(self.rounds)
            ],
            "struck_out": [
                {**asdict(struck.played), "round": struck.number} for struck in self.struck_out
            ],
            "totals": totals,
            "dealer": None if is_over else (len(self.rounds) - 1) % players,
            "winners": [
                seat for seat, total in enumerate(totals) if is_over and total == max(totals)
            ],
            "possible_bids": list(possible_bids(rules)),
            "possible_takes": possible_takes(rules),
        }

    def to_csv(self, language: Language) -> bytes:
        """The pad for a spreadsheet."""
        _, sheet, names = language.gettext, self.sheet(), list(map(as_text, self.names))
        headings = [_("Round"), _("Dealer"), _("Soloist"), _("Partner"), _("Bid"), _("Taken")]
        rows: list[list[object]] = [[*headings, *names]]
        for row in sheet["rounds"]:
            dealer = names[(row["round"] - 2) % len(names)]
            partner = "" if row["partner"] is None else names[row["partner"]]
            who = [dealer, names[row["soloist"]], partner]
            rows.append([row["round"], *who, row["bid"], row["taken"], *row["scores"]])
        rows.append([_("Total"), *[""] * (len(headings) - 1), *sheet["totals"]])
        return to_csv(rows)


def _check_round(played: Round, rules: BismarckRules) -> None:
    seats, bids = range(rules.players), possible_bids(rules)
    if played.soloist not in seats or played.partner not in (None, *seats):
        raise ImpossibleEntry("no_such_player", "That player is not on the pad.")
    if played.partner is not None and rules.partner == "off":
        raise ImpossibleEntry("no_partners", "These rules have no partners.")
    if played.partner == played.soloist:
        raise ImpossibleEntry("own_partner", "The soloist cannot also be the partner.")
    if played.bid not in bids:
        raise ImpossibleEntry(
            "impossible_bid", "A bid is from {low} to {high}.", low=bids[0], high=bids[-1]
        )
    if played.taken in possible_takes(rules):
        return
    if rules.goal == "points":
        raise ImpossibleEntry(
            "impossible_take", "No aces and tens add up to {taken}.", taken=quote(played.taken)
        )
    raise ImpossibleEntry("impossible_take", "There are {tricks} tricks.", tricks=rules.tricks)
