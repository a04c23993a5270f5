"""The review of a Bismarck match: what open cards allowed, and what each player could know."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from kortbord import solver
from kortbord.bots.bismarck.expert import Expert
from kortbord.coach.notes import Chapter, Chart, Finding, Grid
from kortbord.coach.positions import dealt, played
from kortbord.coach.words import percent
from kortbord.core.actions import Bid, Move, Play, Trump
from kortbord.core.cards import SUITS, Card
from kortbord.core.records import Record
from kortbord.games import AnyGame
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.events import RoundScored
from kortbord.i18n import Audience, narrate
from kortbord.i18n.card_names import SUIT_SYMBOLS
from kortbord.i18n.texts.bismarck import amount_in_words

MISTAKE = 0.15
"""A choice is a mistake if, on what its seat knew, another was this much likelier to succeed."""
RASH_BID = 0.3
"""A lost bid is a mistake if it was less likely than this to be made."""


@dataclass(frozen=True)
class _Moment:
    """A move, with the game as it stood before it."""

    number: int
    move: Move
    game: AnyGame

    @property
    def view(self) -> BismarckView:
        view: BismarckView = self.game.view(self.move.seat)
        return view


@dataclass
class _Round:
    result: RoundScored
    moments: list[_Moment] = field(default_factory=list)

    @property
    def side(self) -> list[int]:
        return [it for it in (self.result.soloist, self.result.partner) if it is not None]

    def all_of(self, kind: type) -> list[_Moment]:
        return [it for it in self.moments if isinstance(it.move.action, kind)]


def parts(game: AnyGame) -> int:
    """The totals, and then each finished round."""
    return 1 + len(game.view(None).results)


def chapters(record: Record, part: int, to: Audience) -> list[Chapter]:
    """One of the `parts`."""
    _ = to.language.gettext
    if part == 0:
        chart = _totals(record, to)
        return [Chapter(_("The game at a glance"), chart=chart)] if len(chart.moves) > 2 else []
    round_ = _round(record, part)
    last = round_.moments[-1]
    result = Finding("result", last.number, round_.result.soloist, narrate(round_.result, to) or "")
    findings = [result, *_of_contract(round_, to), *_of_play(round_, to)]
    # A round that is reviewed by itself may have been any round of its match.
    title = _("The round") if to.rules["rounds"] == 1 else _("Round {round}", round=part)
    return [Chapter(title, findings, _makeable(round_, to))]


def _totals(record: Record, to: Audience) -> Chart:
    game, moves = dealt(record), [0]
    for number, _move in played(game, record):
        if len(game.view(None).results) == len(moves):
            moves.append(number)
    results = game.view(None).results
    lines = [[0, *accumulate(it.scores[seat] for it in results)] for seat in range(game.players)]
    return Chart(to.language.gettext("The totals, round by round"), moves, lines)


def _round(record: Record, wanted: int) -> _Round:
    game, moments = dealt(record), []
    for number, move in enumerate(record.moves, 1):
        finished = len(game.view(None).results)
        if finished == wanted:
            break
        if finished == wanted - 1:
            moments.append(_Moment(number, move, game.copy()))
        game.apply(*move)
    return _Round(game.view(None).results[wanted - 1], moments)


def _hands(game: AnyGame) -> list[tuple[Card, ...]]:
    return [game.hand(seat) for seat in range(game.players)]


def _makeable(round_: _Round, to: Audience) -> Grid:
    """From the hands at the first lead, and so after any discards."""
    _, game = to.language.gettext, round_.all_of(Play)[0].game
    hands, goal = _hands(game), game.rules["goal"]
    rows: list[list[str | int]] = [
        [name, *(solver.solve(hands, it, seat, [seat], goal=goal) for it in (*SUITS, None))]
        for seat, name in enumerate(to.names)
    ]
    headings = [_("Player"), *SUIT_SYMBOLS.values(), _("No trumps")]
    return Grid(_("What each hand could take alone, with all cards open"), headings, rows)


def _of_contract(round_: _Round, to: Audience) -> Iterator[Finding]:
    """Whether a lost contract was a poor one, on what the soloist knew."""
    _, result = to.language.gettext, round_.result
    if result.taken >= result.bid:
        return
    [naming] = round_.all_of(Trump)
    weighed = Expert("review").weigh(naming.view)
    best, name = max(weighed, key=lambda it: it.chance or 0), to.name(result.soloist)
    chosen = next((it.chance for it in weighed if it.action == naming.move.action), None)
    chance = best.chance or 0
    bids = [it for it in round_.all_of(Bid) if it.move.seat == result.soloist]
    # A blind or a forced bid was made on nothing that could be judged.
    if bids and not to.rules["blind"]:
        values = {"amount": amount_in_words(result.bid, to), "percent": percent(chance)}
        text = _(
            "{name} bid {amount} on a hand that makes it about {percent}% of the time.",
            name=name,
            **values,
        )
        is_rash = chance < RASH_BID
        text += " " + (_("That was too bold.") if is_rash else _("That was a fair risk."))
        yield Finding("mistake" if is_rash else "bad_luck", bids[-1].number, result.soloist, text)
    if chosen is not None and chance - chosen >= MISTAKE:
        text = _(
            "{name} could have chosen {better}, with a chance of {percent}% against {worse}%.",
            name=name,
            better=best.trump or _("no trumps"),
            percent=percent(chance),
            worse=percent(chosen),
        )
        yield Finding("mistake", naming.number, result.soloist, text)


def _of_play(round_: _Round, to: Audience) -> Iterator[Finding]:
    """Each card that changed who wins with best play. The last of them decided the round."""
    _, result = to.language.gettext, round_.result
    plays = round_.all_of(Play)
    turns = [(it, saving) for it in plays if (saving := _saving_cards(it, round_))]
    if not turns:
        is_made = result.taken >= result.bid
        safe = _("With open cards, no defence could have beaten it.")
        doomed = _("With open cards, no play could have made it against the best defence.")
        yield Finding("settled", plays[0].number, result.soloist, safe if is_made else doomed)
    for moment, saving in turns:
        yield _judged(moment, saving, moment.move.seat in round_.side, moment is turns[-1][0], to)


def _saving_cards(moment: _Moment, round_: _Round) -> list[Card]:
    """The cards that would have kept the seat's side winning, if the one played did not."""
    view, action = moment.view, moment.move.action
    assert isinstance(action, Play)
    leader = view.trick[0].seat if view.trick else moment.move.seat
    trick = [it.card for it in view.trick]
    values = solver.card_values(
        _hands(moment.game), view.trump, leader, round_.side, trick=trick, goal=view.rules.goal
    )
    needed = round_.result.bid - sum(view.taken[seat] for seat in round_.side)
    declares = moment.move.seat in round_.side
    winning = [card for card, value in values.items() if (value >= needed) == declares]
    return [] if action.card in winning else winning


def _judged(
    moment: _Moment, saving: list[Card], declares: bool, is_final: bool, to: Audience
) -> Finding:
    """A mistake if a saving card was also clearly better on what the seat knew."""
    _, (seat, action) = to.language.gettext, moment.move
    assert isinstance(action, Play)
    chances = {it.action: it.chance or 0 for it in Expert("review").weigh(moment.view)}
    success = {it: chance if declares else 1 - chance for it, chance in chances.items()}
    better = max(map(Play, saving), key=success.__getitem__)
    is_mistake = success[better] - success[action] >= MISTAKE

    values = {"name": to.name(seat), "card": action.card, "better": better.card}
    threw = _("{name} played {card}, but needed {better} to make the bid.", **values)
    let_in = _("{name} played {card}, but needed {better} to beat the bid.", **values)
    odds = _(
        "From that seat, the chances were about {percent}% against {worse}%.",
        percent=percent(success[better]),
        worse=percent(success[action]),
    )
    sentences = [
        threw if declares else let_in,
        odds if is_mistake else _("From that seat, it did not look clearly better."),
        *([_("This card decided the round.")] if is_final else []),
    ]
    return Finding(
        "mistake" if is_mistake else "bad_luck", moment.number, seat, " ".join(sentences)
    )
