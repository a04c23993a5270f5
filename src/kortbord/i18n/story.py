"""A whole game in words, with nothing hidden. Not for anybody who is still playing it."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from kortbord.core.events import Dealt, Event
from kortbord.core.hindsight import open_events
from kortbord.core.words import printable
from kortbord.games import AnyGame
from kortbord.games.claims import Laid
from kortbord.i18n.card_names import in_short
from kortbord.i18n.language import Language
from kortbord.i18n.narrator import narrate
from kortbord.i18n.texts.audience import Audience


def tell_whole_game(game: AnyGame, language: Language) -> Iterator[str]:
    """The rules, each event, and where the game stands, line by line."""
    _ = language.gettext
    seats = range(game.players)
    names = [printable(it) for it in game.names or (_("Seat {seat}", seat=it) for it in seats)]
    audience = Audience(language, game.rules, names)
    yield _("{game} for {count} players", game=game.title, count=game.players)
    yield " ".join(f"{name}={str(value).lower()}" for name, value in game.rules.items())
    yield ""
    for event in open_events(game):
        if text := _tell(event, audience):
            yield text
    yield ""
    if not game.is_over:
        waiting = audience.names_of(game.to_act)
        yield _("The game is not over: it waits for {names}.", names=waiting)
    width = max(map(cell_len, names))
    for seat in seats:
        hand = in_short(language, game.hand(seat))
        yield f"{set_cell_size(names[seat], width)} {game.scores[seat]:4}  {hand}".rstrip()


def _tell(event: Event, to: Audience) -> str | None:
    match event:
        case Dealt(seat, _, cards) if cards:
            hand = in_short(to.language, cards)
            return to.language.gettext("{name} got {cards}.", name=to.name(seat), cards=hand)
        case Laid(cards=cards) if cards:
            return f"{narrate(event, to)} [{in_short(to.language, cards)}]"
    return narrate(event, to)
