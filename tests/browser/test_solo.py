"""The daily deal, puzzles and the ladder."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

import kortbord
from kortbord.puzzles import all_puzzles, solving
from tests.browser.screens import MISFITS
from tests.puzzles.brute_force import winning_cards

pytestmark = pytest.mark.slow


def first_puzzle(game, kind):
    return next(it for it in all_puzzles() if (it.record.game, it.kind) == (game, kind))


def test_a_day_is_played_once_and_then_shows_the_expert(visit):
    it = visit().open("daily?day=2026-12-24")
    it.tap("Deal")
    it.page.wait_for_selector(".held")
    assert it.page.get_by_label("Hint").count() == 0
    it.open("daily?day=2026-12-24").page.click("text=Go on with your first try")
    it.play_to_the_end()
    expect(it.page.locator(".aftermath")).to_contain_text("the expert scored")
    it.page.click("a.primary")
    line = it.page.get_by_label("Share it").input_value()
    assert re.fullmatch(r"Kortbord 2026-12-24: . [A-Za-z ]+\. http.*/daily\?day=2026-12-24", line)
    assert it.faults() == []
    it.tap("See the expert play")
    expect(it.page.locator("main.review")).to_contain_text("The expert")


def test_the_day_is_the_devices_own_and_changes_at_its_midnight(visit):
    it = visit(timezone_id="Pacific/Auckland")
    it.page.clock.install(time=datetime.fromisoformat("2026-12-24T10:58:00Z"))
    heading = it.open("daily").page.locator("h2").first
    expect(heading).to_contain_text("24 December")
    expect(it.page.get_by_label("25 December")).to_be_disabled()
    it.page.clock.fast_forward("03:00")
    expect(heading).to_contain_text("25 December")


def test_an_open_puzzle_is_played_to_the_end_and_links_to_its_tactic(visit):
    puzzle = first_puzzle("bismarck", "open")
    it, game = visit().open(f"puzzles?puzzle={puzzle.id}"), kortbord.replay(puzzle.record)
    while not game.is_over:
        action = min(winning_cards(game, puzzle.seat), key=str)
        it.page.click(f'[data-card="{action.card}"][aria-disabled="false"]')
        game.apply(puzzle.seat, action)
        for move in solving.kinds_of("bismarck")["open"].replies(game, puzzle.seat):
            game.apply(*move)
    expect(it.page.locator("#ending")).to_contain_text("Solved!")
    tactic = it.page.inner_text("#ending a")
    it.page.click("#ending a")
    expect(it.page.locator(":target dt")).to_have_text(tactic)
    it.page.go_back()
    expect(it.page.locator("#ending")).to_contain_text("Solved!")
    expect(it.open("puzzles").page.locator("main")).to_contain_text("You have solved 1 of")


def test_another_game_can_be_chosen_while_cards_are_being_played(visit, real_beats):
    puzzle = first_puzzle("bismarck", "open")
    page = visit().open(f"puzzles?puzzle={puzzle.id}").page
    page.click(f'[data-card="{puzzle.answers[0].card}"]')
    expect(page.locator(f'[data-card="{puzzle.answers[0].card}"]')).to_have_count(0)
    page.select_option("#puzzles select", label="Bløff")
    expect(page.locator("#puzzles > p").first).to_contain_text("Bløff")
    page.click("text=Show the answer")
    expect(page.locator("#ending a")).to_have_attribute("href", re.compile("rules/bloff"))


@pytest.mark.parametrize("lang", ["nb", "sv", "da", "en"])
def test_each_page_fits_a_small_phone_and_passes_the_audit(visit, lang):
    it = visit("small")
    kinds = {(puzzle.record.game, puzzle.kind): puzzle.id for puzzle in all_puzzles()}
    for path, selector in [("daily?", ".day"), ("ladder?", ".rung")]:
        it.open(f"{path}lang={lang}").page.wait_for_selector(selector)
        assert (it.faults(), it.page.evaluate(MISFITS)) == ([], [])
    for puzzle in kinds.values():
        it.open(f"puzzles?puzzle={puzzle}").page.click("#puzzles button.link")
        it.page.wait_for_selector("#ending")
        assert (it.faults(), it.page.evaluate(MISFITS)) == ([], [])


def test_characters_react_to_a_call_unless_that_is_turned_off(visit):
    page = visit().open("learn/bloff").page
    said = page.evaluate(
        """async () => {
          const js = document.querySelector("script[type=module]").src.replace("table/main.js", "");
          const names = ["table/play/character-reactions", "table/board/reactions", "lib/prefs"];
          const [{ reactInCharacter }, { reactionOf }, { setPrefs }] = await Promise.all(
            names.map((name) => import(`${js}${name}.js`)),
          );
          const [seats, now] = [[{}, { character: "gorm" }], performance.now()];
          const after = (seconds, event) => {
            performance.now = () => now + 1000 * seconds;
            reactInCharacter({ state: { version: 3, seats }, redraw() {} }, [event]);
            return Boolean(reactionOf(1));
          };
          const call = { type: "called", seat: 0, claimant: 1, was_true: true };
          const unseen = after(0, { type: "laid", seat: 1, cards: ["2H"], claim: "7" });
          setPrefs({ reactions: false });
          const turnedOff = after(20, call);
          setPrefs({ reactions: true });
          return [unseen, turnedOff, after(25, call), after(40, call)];
        }"""
    )
    assert said == [False, False, False, True]


def test_a_win_climbs_the_ladder_and_a_loss_lowers_the_rating(visit):
    it, won = visit(), {"game": "bismarck", "at": 1000, "against": "easy", "won": 1, "habits": {}}
    first = it.open().page.evaluate(
        "JSON.parse(document.getElementById('page-data').textContent).games.bismarck.ladder[0]"
    )
    it.remember("results", {"CCCCCC": {**won, "opponents": first}})
    it.open("ladder?game=bismarck").page.wait_for_selector(".chart")
    assert it.page.get_by_text("Beaten").count() == 1
    it.page.click(".rung.primary")
    it.page.wait_for_selector("character-portrait svg")
    it.play_to_the_end()
    expect(it.page.locator(".aftermath")).to_contain_text("Key moment")
    before, after = map(int, re.search(r"(\d+) → (\d+)", it.page.inner_text(".aftermath")).groups())
    # Somebody who bids on every hand and plays the first card.
    assert before > max(after, 1200)
    it.page.click("text=Key moment")
    it.page.wait_for_url(re.compile(r"review/\w+\?move="))
