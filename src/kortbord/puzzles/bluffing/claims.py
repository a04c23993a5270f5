"""Can this claim be true, from what the seat has seen?"""

from collections import defaultdict

from kortbord.core.actions import ACCEPT, CALL
from kortbord.core.cards import PACK, Card
from kortbord.core.words import N_
from kortbord.games import AnyGame
from kortbord.games.claims import ClaimView, Laid
from kortbord.i18n import Audience, narrate
from kortbord.i18n.card_names import in_short
from kortbord.protocol.puzzles import Frame, Question
from kortbord.puzzles.bluffing.seen import frame_of, log_of, possible_places
from kortbord.puzzles.puzzle import Kind, Proof

_REASONS = {
    "own_hand": N_("In your own hand: {cards}."),
    "in_pile": N_("In the pile already: {cards}."),
    "set_aside": N_("Set aside: {cards}."),
    "picked_up": N_("Picked up by somebody else, with no way to this player since: {cards}."),
}
"""Why a card cannot be among those claimed, the easiest to notice first."""
_THEMES = {
    "own_hand": N_("Look at your hand"),
    "in_pile": N_("Remember the pile"),
    "set_aside": N_("Remember what has gone"),
    "picked_up": N_("Who picked it up?"),
    "possible": N_("It could be true"),
}


class Claims(Kind):
    """A call is right if too few of the cards can be there. An accept is if the claim is true.

    A lie that the seat cannot prove makes no puzzle, so the game itself shows that it can be true.
    """

    name = "claim"

    def __init__(self, tactic: int) -> None:
        self._tactic = tactic

    def prove(self, game: AnyGame, seat: int) -> Proof | None:
        view: ClaimView = game.view(seat)
        # A last claim is to be called whatever one knows.
        is_asked = view.claim and not view.claim.is_last and ACCEPT in view.legal_actions
        if not (view.claim and is_asked) or dict(view.rules).get("packs", 1) != 1:
            return None
        groups = _claimed_cards(view)
        if len(groups["possible"]) < view.claim.count:
            return Proof(next(it for it in reversed(_REASONS) if groups[it]), (CALL,))
        is_lie = _last_lay(game.view(view.claim.seat)).is_lie
        return None if is_lie else Proof("possible", (ACCEPT,))

    def ask(self, game: AnyGame, to: Audience) -> Question:
        _, view = to.language.gettext, game.view(to.seat)
        buttons = {str(ACCEPT): _("It can be true"), str(CALL): _("It must be a lie")}
        text = f"{narrate(_last_lay(view), to)} {_('Can that be true, from what you have seen?')}"
        return Question(text, log_of(view, to), buttons=buttons)

    def draw(self, game: AnyGame, to: Audience) -> Frame:
        return frame_of(game.view(to.seat), to)

    def explain(self, game: AnyGame, proof: Proof, to: Audience) -> list[str]:
        _, groups = to.language.gettext, _claimed_cards(game.view(to.seat))
        lines = [
            _(reason, cards=in_short(to.language, groups[name]))
            for name, reason in _REASONS.items()
            if groups[name]
        ]
        left = in_short(to.language, groups["possible"])
        if proof.answers == (ACCEPT,):
            return [*lines, _("Nothing rules out {cards}. In fact the claim was true.", cards=left)]
        if left:
            return [*lines, _("That leaves only {cards}, which is too few.", cards=left)]
        return [*lines, _("So it must be a lie.")]

    def theme(self, name: str, to: Audience) -> tuple[str, int]:
        return to.language.gettext(_THEMES[name]), self._tactic


def _last_lay(view: ClaimView) -> Laid[Card]:
    return next(event for event in reversed(view.events) if isinstance(event, Laid))


def _claimed_cards(view: ClaimView) -> defaultdict[str, list[Card]]:
    """The cards that would fit the claim, by what rules each out, or as ``possible``."""
    assert view.claim
    events = list(view.events)
    laid_at = max(number for number, event in enumerate(events) if isinstance(event, Laid))
    places, groups = possible_places(events[:laid_at]), defaultdict(list)
    for card in (card for card in PACK if view.claim.claim in (card, card.rank)):
        if card in view.hand:
            groups["own_hand"].append(card)
        elif view.claim.seat in places[card]:
            groups["possible"].append(card)
        else:
            certain = {"pile": "in_pile", "aside": "set_aside"}
            reasons = (reason for place, reason in certain.items() if places[card] == {place})
            groups[next(reasons, "picked_up")].append(card)
    return groups
