"""The review of a bluffing game: who lied, who was caught, and who could have known."""

from dataclasses import dataclass
from typing import Any

from kortbord.bots.bluffing.knowledge import Knowledge
from kortbord.coach.bluffing.habits import habits_of
from kortbord.coach.notes import Chapter, Chart, Finding, Grid
from kortbord.coach.positions import dealt, played
from kortbord.core.actions import ACCEPT, CALL
from kortbord.core.records import Record
from kortbord.games import AnyGame
from kortbord.games.claims import Called, Laid
from kortbord.i18n import Audience
from kortbord.i18n.bluffing import claim_in_words
from kortbord.i18n.card_names import in_short


@dataclass
class _Lie:
    move: int
    laid: Laid[Any]
    pile: int
    provers: list[int]
    """The seats that could prove it false, and were allowed to call."""
    caller: int | None = None

    @property
    def boldness(self) -> tuple[int, int]:
        """The false cards, and then the pile that was risked."""
        cards = self.laid.cards or ()
        return sum(self.laid.claim not in (card, card.rank) for card in cards), self.pile


def review(record: Record, to: Audience) -> list[Chapter]:
    """The whole review."""
    _, game = to.language.gettext, dealt(record)
    chart = Chart(
        _("Cards in hand. A dot is a call."), [0], [[n] for n in game.view(None).hand_sizes], []
    )
    # Not the hints' cached knowledge, which the review would carry to the end of the game.
    known = [Knowledge.of(game.view(seat)) for seat in range(game.players)]
    lies = _find_lies(game, record, known, chart)
    # The last lie of an unfinished game may yet be called.
    is_open = bool(lies) and game.view(None).claim is not None and lies[-1].laid == _last_laid(game)
    uncalled = [lie for lie in lies[: len(lies) - is_open] if lie.caller is None]
    boldest = sorted(uncalled, key=lambda lie: lie.boldness, reverse=True)[:1]
    missed = [_missed(lie, to) for lie in uncalled if lie.provers]
    found = [
        Chapter(_("The game at a glance"), chart=chart, grid=_habits(game, to)),
        Chapter(
            _("The boldest bluff that got through"), [_told(lie, "boldest", to) for lie in boldest]
        ),
        Chapter(_("Certain lies that nobody called"), missed, is_detail=True),
        Chapter(_("Every lie"), [_told(lie, "lie", to) for lie in lies], is_detail=True),
    ]
    return [chapter for chapter in found if chapter.findings or chapter.chart]


def _find_lies(game: AnyGame, record: Record, known: list[Knowledge], chart: Chart) -> list[_Lie]:
    """Play the record through, keeping each seat's knowledge and the chart up to date."""
    seats, lies = range(game.players), list[_Lie]()
    seen = len(game.events(None))
    for number, move in played(game, record):
        if move.action == ACCEPT and len(game.events(None)) == seen + 1:
            seen += 1
            continue
        for seat in seats:
            for event in game.events(seat)[seen:]:
                known[seat].note(event)
        first, view = game.events(move.seat)[seen], game.view(None)
        seen = len(view.events)
        if isinstance(first, Laid) and first.is_lie:
            provers = [seat for seat in sorted(view.to_act) if known[seat].claim_is_lie]
            lies.append(_Lie(number, first, view.pile_size, provers))
        elif isinstance(first, Called) and not first.was_true:
            lies[-1].caller = move.seat
        if move.action == CALL:
            chart.marks.append((len(chart.moves), move.seat))
        chart.moves.append(number)
        for line, size in zip(chart.lines, view.hand_sizes, strict=True):
            line.append(size)
    return lies


def _last_laid(game: AnyGame) -> object:
    seat = game.view(None).claim.seat
    return next(event for event in reversed(game.events(seat)) if isinstance(event, Laid))


def _told(lie: _Lie, kind: str, to: Audience) -> Finding:
    language, laid = to.language, lie.laid
    text = language.gettext(
        "{name} claimed {claim}, but laid {cards}.",
        name=to.name(laid.seat),
        claim=claim_in_words(language, laid.count, laid.claim),
        cards=in_short(language, laid.cards or ()),
    )
    if lie.caller is not None:
        text += " " + language.gettext("{name} caught it.", name=to.name(lie.caller))
    return Finding(kind, lie.move, laid.seat, text)


def _missed(lie: _Lie, to: Audience) -> Finding:
    knew = to.language.ngettext(
        "{names} had seen enough to be sure.",
        "{names} had each seen enough to be sure.",
        len(lie.provers),
        names=to.names_of(lie.provers),
    )
    return Finding("missed_call", lie.move, lie.provers[0], f"{_told(lie, 'lie', to).text} {knew}")


def _habits(game: AnyGame, to: Audience) -> Grid:
    _ = to.language.gettext
    columns = {
        "claims": _("Claims"),
        "lies": _("Lies"),
        "lies_caught": _("Found out"),
        "catches": _("Right calls"),
        "wrong_calls": _("Wrong calls"),
    }
    habits = [habits_of(game, seat) for seat in range(game.players)]
    rows: list[list[str | int]] = [
        [name, *(counts[habit] for habit in columns)]
        for name, counts in zip(to.names, habits, strict=True)
    ]
    return Grid(_("Lies and calls"), [_("Player"), *columns.values()], rows)
