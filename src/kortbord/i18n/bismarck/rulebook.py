"""The rulebook of Bismarck."""

from kortbord.core.cards import Card, parse_cards
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.scoring import score_round
from kortbord.i18n.language import Language
from kortbord.i18n.rulebook import common
from kortbord.i18n.rulebook.common import PLAYERS
from kortbord.i18n.rulebook.parts import (
    Example,
    Grid,
    Paragraph,
    Questions,
    Rulebook,
    Ruling,
    Section,
    Spot,
    Steps,
    Tips,
)


def write(language: Language) -> Rulebook:
    """The whole book."""
    _ = language.gettext
    which = _(
        "Two games share this name. This one is the Danish bidding game for 32 cards. It is not "
        "the whist for three in which each player has a fixed quota of tricks to take."
    )
    origin = _(
        "The name is borrowed from the German chancellor, and suits a game in which one player "
        "takes on all the rest. With real cards, allow 30 to 60 minutes. The score pad on the "
        "home page keeps count for you."
    )
    return Rulebook(
        tagline=_("Bid, name the trumps, and take your tricks against the rest."),
        cover=parse_cards("JD KC AH"),
        facts=common.facts(language, BismarckRules, best="4", age=12),
        summary=_summary(language),
        sections=[
            _deal(language),
            _auction(language),
            _tricks(language),
            _scoring(language),
            common.variants(language, BismarckRules, _variants(language)),
            _tactics(language),
            _mistakes(language),
            _questions(language),
            common.about(language, which, origin),
        ],
    )


def _summary(language: Language) -> Section:
    _ = language.gettext
    steps = [
        _("Look at your cards. Bid how many tricks you can take alone, or pass."),
        _("The highest bidder is the soloist, who names the trumps and plays against the rest."),
        _("Follow suit if you can. The highest trump wins, or else the highest of the suit led."),
        _("Standard scoring: 2 points a trick bid if you make it, or −3 for each trick short."),
        _("Whoever has the most points after the last round wins."),
    ]
    return Section("summary", _("In a minute"), [Steps(steps)])


def _deal(language: Language) -> Section:
    _ = language.gettext
    dealing = _(
        "Bismarck uses 32 cards: the sevens and everything above them, up to the aces. Four "
        "players get eight cards each and play eight tricks. Three players get ten each and play "
        "ten tricks, and the dealer takes the two cards left over."
    )
    ranking = Example(
        "ranking",
        [Spot("", parse_cards("7S 8S 9S TS JS QS KS AS"))],
        _("Every suit runs like this, from lowest to highest."),
    )
    discarding = _(
        "With three players, anybody with more than ten cards puts the extra ones away, face "
        "down, once trumps have been named."
    )
    return Section("deal", _("The deal"), (Paragraph(dealing), ranking, Ruling(discarding)))


def _auction(language: Language) -> Section:
    _ = language.gettext
    bidding = _(
        "A bid is a promise to take at least that many tricks. The player on the dealer's left "
        "speaks first, and the turn moves clockwise. Either pass, or bid more than anybody before "
        "you. The lowest bid is five tricks, or six with three players."
    )
    once = _("Each player speaks only once. A bid for all the tricks ends the auction at once.")
    trumps = _(
        "The highest bidder becomes the soloist, and the others are the defenders. The soloist "
        "now makes one suit trumps, or chooses to play without."
    )
    hand = Example(
        "hand",
        [Spot("", parse_cards("AH KH QH 9H 8H AS 7C 8D"), marked=parse_cards("AH KH QH 9H 8H AS"))],
        _(
            "Six sure tricks with hearts as trumps. The ace, king and queen pull out the three "
            "missing hearts. After that, the small hearts and the ace of spades cannot lose."
        ),
    )
    blocks = (Paragraph(bidding), Ruling(once), Paragraph(trumps), hand)
    return Section("auction", _("The auction"), blocks)


def _tricks(language: Language) -> Section:
    _ = language.gettext
    following = _(
        "A trick is one card from each player. The soloist leads to the first. You must play the "
        "suit that was led if you have it. If not, play what you like: you never have to trump."
    )
    winning = _(
        "Even the smallest trump beats the other suits. With no trump in the trick, the best card "
        "of the suit led takes it. The winner leads next, until all the cards are gone."
    )
    plain = _("Hearts are trumps. Ida has no spades and throws a diamond, so Emil's king wins.")
    trumped = _("The same trick, but Ida plays a small trump and takes it.")
    blocks = (
        Paragraph(following),
        Paragraph(winning),
        Example("trick", _trick(language, "QS KS AD 9S", Card("KS")), plain),
        Example("trumped", _trick(language, "QS KS 7H 9S", Card("7H")), trumped),
    )
    return Section("tricks", _("Playing the tricks"), blocks)


def _trick(language: Language, played: str, best: Card) -> list[Spot]:
    cards = parse_cards(played)
    notes = {cards[0]: language.gettext("leads"), best: language.gettext("wins")}
    return [
        Spot(name, [card], notes.get(card, ""), [card] if card == best else [])
        for name, card in zip(PLAYERS, cards, strict=True)
    ]


def _scoring(language: Language) -> Section:
    _ = language.gettext
    scoring = _(
        "A soloist who makes the bid gets 2 points for each trick bid, and 1 for each trick more. "
        "A soloist who falls short loses 3 points for each missing trick, and then every defender "
        "gets 1."
    )
    rules, rows = BismarckRules(len(PLAYERS)), []
    for bid, taken in ((5, 5), (5, 7), (7, 7), (7, 5)):
        scores = score_round(rules, 0, None, bid, taken)[:2]
        signed = (f"{score:+}".replace("-", "−") if score else "0" for score in scores)
        rows.append([str(bid), str(taken), *signed])
    headings = [
        language.pgettext("score column", "Bid"),
        language.pgettext("score column", "Taken"),
        language.pgettext("score column", "Soloist"),
        language.pgettext("score column", "Each defender"),
    ]
    ending = _(
        "The deal then moves one place to the left. After the last round the highest total wins, "
        "and equal totals share the win."
    )
    standard = _(
        "These are the standard numbers, which every example on this page uses. You can change "
        "all four as house rules."
    )
    blocks = (Paragraph(scoring), Paragraph(standard), Grid(headings, rows), Paragraph(ending))
    return Section("scoring", _("Scoring"), blocks)


def _variants(language: Language) -> common.Notes:
    _ = language.gettext
    rounds = _("Ten to twenty rounds make a full match. In a quick game, everybody deals once.")
    points = _(
        "When you bid for points, only the aces and tens in your tricks count: 84 points in all."
    )
    points_ruling = _(
        "Each full ten points scores like one trick, and a shortfall is rounded up. Bid 43 and "
        "take 54, and you score 8 + 1. Take 42, and you lose 3. Aces and tens may not be put away."
    )
    lowest = _(
        "The standard is just over half: 5 of 8 tricks, 6 of 10, or 43 of 84 points. A lower "
        "limit means fewer deals in which everybody passes."
    )
    auction = _("In the longer auction you may bid again when outbid, but never after passing.")
    all_pass = _(
        "A new deal does not count as a round. A hand that must play gets the lowest bid. A "
        "second auction starts with the strongest hand, one trick or ten points lower. If that "
        "fails too, the cards are dealt again."
    )
    strength = _(
        "To find the strongest hand, count ace 4, king 3, queen 2 and jack 1. Only the totals are "
        "told, and a tie goes to whoever comes first after the dealer. If nobody bids in twenty "
        "deals running, the strongest hand must play."
    )
    spare = _("For three players only. Whoever gets extra cards can keep the best ten.")
    blind = _("Nobody looks until there is a soloist. It is pure luck, and good for a laugh.")
    factor = _(
        "Bidding blind is riskier, so every score of the round is multiplied, plus or minus."
    )
    partner = _(
        "For four players only. After naming trumps, the soloist may name a card that somebody "
        "else holds. Its holder is the partner, and their tricks count together. The others find "
        "out who it is when that card is played."
    )
    made = _("Many ways of scoring are in use, so this number and the next three are yours to set.")
    over = _(
        "With 0, only what was bid counts, so it pays to bid all that the hand is worth. If a "
        "trick over scores as much as a trick bid, it pays to bid as low as you can."
    )
    short = _("The higher it is, the more a bold bid can cost.")
    defence = _("Every defender gets this when the bid is lost, by however many tricks.")
    return {
        "rounds": [Paragraph(rounds)],
        "goal": [Paragraph(points), Ruling(points_ruling)],
        "min_bid": [Paragraph(lowest)],
        "auction": [Paragraph(auction)],
        "all_pass": [Paragraph(all_pass), Ruling(strength)],
        "three_deal": [Paragraph(spare)],
        "blind": [Paragraph(blind)],
        "blind_factor": [Ruling(factor)],
        "partner": [Paragraph(partner), Ruling(_("The partner scores the same as the soloist."))],
        "score_bid": [Paragraph(made)],
        "score_over": [Paragraph(over)],
        "score_short": [Paragraph(short)],
        "score_defence": [Paragraph(defence)],
    }


def _tactics(language: Language) -> Section:
    _ = language.gettext
    tips = {
        _("Count before you bid"): _(
            "Start from the tricks that nobody can take from you. Making five is worth 10 points, "
            "while bidding six and taking five costs 3."
        ),
        _("Make your longest suit trumps"): _(
            "Each suit has eight cards, so with five you have more than all the others together. "
            "Lead your top trumps first to pull theirs out."
        ),
        _("No trumps needs every suit"): _(
            "Have two aces or more, and a way to stop each suit. Without trumps, the defenders "
            "can take trick after trick in the one you left open."
        ),
        _("Defend as a team"): _(
            "Take your high cards while the soloist must still follow suit, and let a fellow "
            "defender keep a trick. It can also pay to give one away, by leading a suit that "
            "forces the soloist to spend a trump."
        ),
        _("Count the trumps"): _(
            "There are only eight. When the soloist has none left, your long suit can run."
        ),
        _("Count the last tricks"): _(
            "With few cards left, you can work out who takes each trick. Keep the cards that "
            "will still win one, and throw the others."
        ),
        _("Mind who gets the lead"): _(
            "Whoever takes a trick must lead to the next. It can pay to lose one now, so that "
            "another player has to lead into your high cards."
        ),
    }
    return Section("tactics", _("Tactics"), [Tips(tips)])


def _mistakes(language: Language) -> Section:
    _ = language.gettext
    tips = {
        _("Bidding just to choose trumps"): _(
            "It is fun to be the soloist, but one trick short wipes out the whole reward."
        ),
        _("Counting a lone king as a trick"): _(
            "With no small card beside it, the king falls as soon as the ace is led."
        ),
    }
    return Section("mistakes", _("Common mistakes"), [Tips(tips)])


def _questions(language: Language) -> Section:
    _ = language.gettext
    answers = {
        _("What if we all pass?"): _(
            "The same dealer deals again. As a house rule, you can instead make the strongest "
            "hand play, or bid again from a lower minimum."
        ),
        _("May the defenders talk?"): _(
            "Not about the cards. No hints, signs or deals: what you play is the only message you "
            "may send."
        ),
        _("How is it different from whist?"): _(
            "In plain whist two fixed pairs meet, and nobody bids. Here the auction makes new "
            "sides every round, one against the rest."
        ),
        _("Is it best to bid first or last?"): _(
            "Both have their uses. The first player can take the cheapest bid, and the last has "
            "heard everybody else. The deal moves round, so it evens out."
        ),
        _("How low may I bid?"): _(
            "Five tricks with four players, and six with three. Some tables of four prefer a "
            "limit of four or six, which you can set as a house rule."
        ),
    }
    return Section("questions", _("Questions"), [Questions(answers)])
