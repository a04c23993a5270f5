"""Why to call or to believe a claim, and where cards are known to be."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from kortbord.bots.bluffing.event_cache import EventCache
from kortbord.bots.bluffing.knowledge import Knowledge
from kortbord.coach.bluffing.cache import cached_for_seat
from kortbord.coach.bluffing.review import review
from kortbord.coach.by_game import Coach
from kortbord.coach.notes import Chapter, Reminder
from kortbord.coach.words import percent
from kortbord.core.actions import ACCEPT, CALL, Action
from kortbord.core.cards import Card
from kortbord.core.records import Record
from kortbord.games.claims import ClaimView
from kortbord.i18n import ENGLISH, Audience, Language

V = TypeVar("V", bound=ClaimView)

REAL_DOUBT = 0.25
"""The least chance for which the unlikely outcome of a call counts as a motive."""


class ClaimCoach(Coach, Generic[V]):
    """The coach of a game of claims and calls."""

    expert_type: Callable[[str], Any]
    """Makes the game's expert from a seed. It must have ``act`` and ``lie_chance``."""

    @abstractmethod
    def reason(self, view: V, action: Action, lie_chance: float, language: Language) -> str:
        """What speaks for an action in this position."""

    @abstractmethod
    def _motives_to_call(self, view: V, lie_chance: float, language: Language) -> Iterator[str]:
        """What speaks for calling a claim that is probably true, the weightiest first."""

    @abstractmethod
    def _motives_to_believe(self, view: V, lie_chance: float, language: Language) -> Iterator[str]:
        """What speaks for believing a likely lie, the weightiest first."""

    @abstractmethod
    def _at_stake(self, view: V, language: Language) -> str:
        """What the loser of a call pays."""

    @abstractmethod
    def _in_order(self, cards: Sequence[Card], view: V) -> tuple[Card, ...]:
        """The cards in the order that a hand is shown in."""

    def hint(self, view: V, to: Audience) -> tuple[Action, str]:
        """The expert's move, and why."""
        expert = cached_for_seat(view, self.expert_type, "hint")
        action = expert.act(view)
        lie_chance = expert.lie_chance(view) if view.claim else 0
        if action in (CALL, ACCEPT):
            action = self.sensible_answer(view, action, lie_chance)
        return action, self.reason(view, action, lie_chance, to.language)

    def reminders(self, view: V, to: Audience) -> Iterator[Reminder]:
        """The cards known to be in each other hand, in the pile, and aside."""
        _, known = to.language.gettext, self._certainty(view)
        for seat in range(view.players):
            if seat != view.seat and (held := known.in_hand(seat)):
                yield Reminder(_("{name} holds", name=to.names[seat]), self._in_order(held, view))
        if known.in_pile:
            yield Reminder(_("In the pile"), self._in_order(known.in_pile, view))
        if known.set_aside:
            yield Reminder(_("Set aside"), self._in_order(known.set_aside, view))

    def chapters(self, record: Record, part: int, to: Audience) -> list[Chapter]:
        """The whole review, which is one part."""
        return review(record, to)

    def sensible_answer(self, view: V, answer: Action, lie_chance: float) -> Action:
        """The expert's answer, unless it goes against the odds for no reason that can be given.

        The expert mixes moves of nearly the same worth so as not to be read, which is no advice.
        """
        is_call = answer == CALL
        is_against_odds = _is_against_odds(view, is_call, lie_chance)
        if is_against_odds and not self._motive(view, is_call, lie_chance, ENGLISH):
            return ACCEPT if is_call else CALL
        return answer

    def why_answer(self, view: V, is_call: bool, lie_chance: float, language: Language) -> str:
        """The reason for a `sensible_answer`."""
        _, known = language.gettext, self._certainty(view)
        assert view.claim
        if is_call and known.claim_is_lie:
            return _("From the cards that you have seen, it cannot be true.")
        if is_call and view.claim.is_last:
            return _("It is a last lay. If nobody calls it, the game is lost.")
        if _is_against_odds(view, is_call, lie_chance):
            despite = _despite_the_odds(known, is_call, language)
            return f"{despite} {self._motive(view, is_call, lie_chance, language)}"
        if known.claim_is_true:
            return _("From the cards that you have seen, it must be true.")
        odds = _("The chance of a lie is about {percent}%.", percent=percent(lie_chance))
        return f"{odds} {self._at_stake(view, language)}"

    def _certainty(self, view: V) -> Knowledge:
        cache: EventCache[Any, Knowledge] = cached_for_seat(view, EventCache, Knowledge.before_deal)
        return cache.at(view)

    def _motive(self, view: V, is_call: bool, lie_chance: float, language: Language) -> str | None:
        motives = self._motives_to_call if is_call else self._motives_to_believe
        motive = next(motives(view, lie_chance, language), None)
        if motive is None and not is_call and lie_chance < 1 and len(view.to_act) > 1:
            return language.gettext("Somebody else may call it, at no risk to you.")
        return motive


def loser_gets(count: int, language: Language) -> str:
    """That losing a call costs so many cards."""
    return language.ngettext(
        "The loser of a call gets {count} card.", "The loser of a call gets {count} cards.", count
    )


def _is_against_odds(view: ClaimView, is_call: bool, lie_chance: float) -> bool:
    assert view.claim
    if view.claim.is_last:
        return not is_call
    return percent(lie_chance) < 50 if is_call else percent(lie_chance) > 50


def _despite_the_odds(known: Knowledge, is_call: bool, language: Language) -> str:
    _ = language.gettext
    if is_call and known.claim_is_true:
        return _("It is true, but a call pays anyway.")
    if is_call:
        return _("It is probably true, but a call pays anyway.")
    if known.claim_is_lie:
        return _("It is a lie, but it pays to let it go.")
    return _("It is probably a lie, but it pays to let it go.")
