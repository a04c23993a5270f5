"""One person's side of a game: printing its events, and turning typed lines into moves."""

from collections.abc import Sequence

from rich.text import Text

from kortbord.coach.hints import hint
from kortbord.core.actions import ACCEPT, Action, Lay
from kortbord.core.cards import SUITS, Rank
from kortbord.core.errors import IllegalAction, KortbordError
from kortbord.core.game import not_held
from kortbord.core.view import View, forced_among
from kortbord.games import find_game
from kortbord.games.claims import Accepted, PileTaken
from kortbord.i18n import Audience, advice, narrate
from kortbord.i18n.card_names import in_short, index_letters
from kortbord.terminal.display import display_of
from kortbord.terminal.move_reading import Meaning, Unclaimed, read_claims, read_move, words_in
from kortbord.terminal.offers import BARE_VERBS, Claimed, Offer, upcoming_actions
from kortbord.terminal.rule_pages import print_summary
from kortbord.terminal.screen import Screen
from kortbord.terminal.vocabulary import KEYWORDS, keyword, suit_letters

_COMMANDS = ("hint", "rules", "help", "quit")
_RECAP_LINES = 8


class Conversation:
    """Tells the events of a seat's views, asks back where a line is unclear, and gives moves."""

    def __init__(self, screen: Screen, view: View, names: Sequence[str]) -> None:
        self._screen, self._language = screen, screen.language
        self._view, self._names = view, names
        self._display = display_of(view.game)
        self._candidates: list[Meaning] = []
        """The moves that the last line could mean, or its one lay that still lacks a claim."""
        self._planned: Action | None = None
        """A move typed ahead, to be made once everybody has accepted the open claim."""
        for line in self._tell(0)[-_RECAP_LINES:]:
            screen.say(line)

    def update(self, view: View, names: Sequence[str]) -> None:
        """Tell what has happened since the last view."""
        told = len(self._view.events)
        self._view, self._names = view, names
        if not all(isinstance(event, Accepted) for event in view.events[told:]):
            self._candidates, self._planned = [], None
        for line in self._tell(told):
            self._screen.say(line)

    def automatic_move(self, among_people: bool = True) -> Action | None:
        """A forced move, or one that was typed while the last claim was still open."""
        if self._planned and self._planned in self._view.legal_actions:
            return self._planned
        view = self._view
        is_due = view.seat in view.to_act
        return forced_among(view.legal_actions, view.hand, among_people) if is_due else None

    def panel(self) -> list[Text]:
        """The table and the question."""
        screen, _ = self._screen, self._language.gettext
        lines = self._display.table_lines(self._view, self._audience, screen)
        if len(self._candidates) > 1:
            choices = (
                f"{n}) {self._in_words(meaning)}" for n, meaning in enumerate(self._candidates, 1)
            )
            asked = screen.lines(_("Which do you mean? Type its number."), "bold")
            return lines + asked + screen.row(choices, "   ")
        if self._candidates:
            claims = self._offer.claims_in_short(self._language)
            laid = self._in_words(self._candidates[0])
            text = _("What do you claim for {cards}?", cards=laid) + f" ({claims})"
            return lines + screen.lines(text, "bold")
        return lines + screen.lines(self._question(), "bold")

    def handle_line(self, line: str, may_hint: bool = True) -> Action | None:
        """The move in a line, if it settles on one. Anything else is answered here."""
        try:
            match command_in(line):
                case "help":
                    print_help(self._screen, self._view.game)
                case "rules":
                    print_summary(find_game(self._view.game), self._view.rules, self._screen)
                case "hint":
                    self._hint(may_hint)
                case _:
                    return self._move_in(line)
        except KortbordError as error:
            self._screen.warn(error)
        return None

    def completions(self, before: str) -> list[str]:
        """The words that can follow those typed so far."""
        language, offer = self._language, self._offer
        letters, suits = index_letters(language), suit_letters(language)

        def typed(named: Claimed) -> str:
            return (
                letters[named]
                if isinstance(named, Rank)
                else letters[named.rank] + suits[named.suit].lower()
            )

        said = words_in(before)
        if len(self._candidates) > 1:
            return [str(number + 1) for number in range(len(self._candidates))]
        if self._candidates or (len(said) > 1 and KEYWORDS.get(said[-1]) == "as"):
            return list(map(typed, offer.claims))
        words = [word for word in map(typed, offer.cards) if word.lower() not in said]
        words += map(str, offer.bids)
        words += map(language.words, SUITS if offer.main_verb == "trump" else ())
        names = ["none"] if offer.main_verb in ("trump", "partner") else []
        if not said:
            words += [verb for verb in offer.verbs if verb not in KEYWORDS]
            names += [*(verb for verb in offer.verbs if verb in BARE_VERBS), *_COMMANDS]
        elif offer.claims:
            names.append("as")
        return list(dict.fromkeys([*words, *(keyword(name, language) for name in names)]))

    def print_result(self) -> None:
        """Where everybody ended, best first."""
        view, language = self._view, self._language
        for seat in sorted(
            range(view.players), key=lambda seat: (-view.scores[seat], view.hand_sizes[seat])
        ):
            figure = self._display.result(view, seat, language)
            style = "bold" if seat in view.winners else ""
            self._screen.say(f"{self._audience.name(seat)} · {figure}", style, lead="  ")

    @property
    def _audience(self) -> Audience:
        return Audience(self._language, self._view.rules, self._names, self._view.seat)

    @property
    def _offer(self) -> Offer:
        return self._display.offer(self._view)

    def _question(self) -> str:
        view, to = self._view, self._audience
        if view.seat in view.to_act:
            return self._display.question(view, self._offer, to)
        if not view.to_act:
            return ""
        return self._language.gettext("Waiting for {names}…", names=to.names_of(view.to_act))

    def _tell(self, start: int) -> list[str]:
        lines, audience = [], self._audience
        for event in self._view.events[start:]:
            if text := narrate(event, audience):
                picked_up = event.cards if isinstance(event, PileTaken) else None
                lines.append(
                    f"{text} ({in_short(self._language, picked_up)})" if picked_up else text
                )
        return lines

    def _hint(self, may_hint: bool) -> None:
        if not may_hint:
            raise IllegalAction("no_hints", "The host has not allowed hints for this seat.")
        with self._screen.busy():
            given = hint(self._view, self._names, self._language.code)
        self._screen.say(f"{given.advice} {given.reason}", "cyan")

    def _move_in(self, line: str) -> Action | None:
        candidates, self._candidates = self._candidates, []
        if not line.strip():
            return ACCEPT if not candidates and ACCEPT in self._view.legal_actions else None
        meanings = self._answer_to(candidates, line) or read_move(
            line, self._view, self._offer, self._language
        )
        action = meanings[0]
        if len(meanings) > 1 or isinstance(action, Unclaimed):
            self._candidates = meanings
            return None
        if action in upcoming_actions(self._view):
            self._planned = action
            return ACCEPT
        if isinstance(action, Lay) and upcoming_actions(self._view):
            raise self._refusal_of_early_lay(action)
        return action

    def _refusal_of_early_lay(self, lay: Lay) -> IllegalAction:
        """Why a lay that was typed ahead is illegal, which the game would not say yet."""
        offer = self._offer
        if missing := next((card for card in lay.cards if card not in offer.cards), None):
            return not_held(missing)
        if len(lay.cards) > offer.most_cards or lay.claim in offer.claims:
            return IllegalAction("too_many", "That is too many cards.")
        claims = offer.claims_in_short(self._language)
        return IllegalAction("wrong_claim", "You can only claim: {claims}.", claims=claims)

    def _answer_to(self, candidates: list[Meaning], line: str) -> list[Meaning]:
        words = words_in(line)
        if len(candidates) == 1 and isinstance(candidates[0], Unclaimed):
            if len(words) > 1 and KEYWORDS.get(words[0]) == "as":
                del words[0]
            claims = read_claims(words, self._offer, self._language)
            return [Lay(candidates[0].cards, claim) for claim in claims]
        return [meaning for number, meaning in enumerate(candidates, 1) if words == [str(number)]]

    def _in_words(self, meaning: Meaning) -> str:
        if isinstance(meaning, Unclaimed):
            return in_short(self._language, meaning.cards)
        return advice(meaning, self._audience)


def command_in(line: str) -> str | None:
    """The keyword that a line is, if it is only that."""
    words = words_in(line)
    return KEYWORDS.get(words[0]) if len(words) == 1 else None


def print_commands(screen: Screen) -> None:
    """One line on what can be typed besides moves."""
    words = tuple(keyword(name, screen.language) for name in _COMMANDS)
    text = screen.language.gettext("You can always type {words}. Tab completes.", words=words)
    screen.say(text, "dim")


def print_help(screen: Screen, game: str) -> None:
    """What can be typed in a game."""
    language, _ = screen.language, screen.language.gettext
    stop = f"{keyword('quit', language)}, Ctrl-C"
    rows = {
        f"10h, ♥10, {language.words(SUITS[1])} 10": _("A card. Less will do, if only one fits."),
        **display_of(game).help_rows(language),
        keyword("hint", language): _("See what the expert would do, and why."),
        keyword("rules", language): _("See the rules of this table."),
        stop: _("Stop for now. You can come back to the game."),
    }
    for typed, meaning in rows.items():
        screen.say(meaning, lead=f"  {typed.ljust(max(map(len, rows)))}  ")
