"""A whole game in words, with nothing hidden. Not for anybody who is still playing it."""

from collections.abc import Iterator

from kortbord.core.events import Dealt, Event
from kortbord.core.hindsight import open_events
from kortbord.core.words import printable
from kortbord.games import AnyGame
from kortbord.games.claims import Laid
from kortbord.i18n.audience import Audience
from kortbord.i18n.card_names import in_short
from kortbord.i18n.language import Language
from kortbord.i18n.narrator import narrate


def tell_whole_game(game: AnyGame, language: Language) -> Iterator[str]:
    """The rules, each event, and where the game stands, line by line."""
    # Imported here, since the coach needs this module in the static site, which has no Rich.
    from rich.cells import cell_len, set_cell_size

    _ = language.gettext
    seats = range(game.players)
    names = names_in(game, language)
    audience = Audience(language, game.rules, names)
    yield _("{game} for {count} players", game=game.title, count=game.players)
    yield " ".join(f"{name}={str(value).lower()}" for name, value in game.rules.items())
    yield ""
    for event in open_events(game):
        if text := tell_openly(event, audience):
            yield text
    yield ""
    if not game.is_over:
        waiting = audience.names_of(game.to_act)
        yield _("The game is not over: it waits for {names}.", names=waiting)
    width = max(map(cell_len, names))
    for seat in seats:
        hand = in_short(language, game.hand(seat))
        yield f"{set_cell_size(names[seat], width)} {game.scores[seat]:4}  {hand}".rstrip()


def names_in(game: AnyGame, language: Language) -> list[str]:
    """The players' names, safe to print and all different, or else the seats' numbers."""
    numbered = (language.gettext("Seat {seat}", seat=seat) for seat in range(game.players))
    names = [printable(name) for name in game.names or numbered]
    return [
        f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names)
    ]


def tell_openly(event: Event, to: Audience) -> str | None:
    """An event in words, with the cards that were dealt or laid face down."""
    match event:
        case Dealt(seat, _, cards) if cards:
            hand = in_short(to.language, cards)
            return to.language.gettext("{name} got {cards}.", name=to.name(seat), cards=hand)
        case Laid(cards=cards) if cards:
            return f"{narrate(event, to)} [{in_short(to.language, cards)}]"
    return narrate(event, to)
