"""Small screens, keyboards, screen readers and slow lines."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import bloff_with_hand_of, host_of, lay, move, play_until
from tests.server.http.clients import deal, lobby

# The cards that a finger cannot hit, after scrolling to each as a person would.
_UNREACHABLE = """() => [...document.querySelectorAll(".held")].filter((card) => {
  card.scrollIntoView({ block: "center" });
  const { x, y, width, height } = card.getBoundingClientRect();
  const hit = (dx, dy) => document.elementFromPoint(x + dx, y + dy)?.closest(".held") === card;
  return width < 24 || height < 24 || !hit(3, 4) || !hit(21, 22);
}).map((it) => it.dataset.card)"""

_MISFITS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const plaques = all(".plaque");
  return [
    ...all(".bar > button, .top-bar button, .tray button")
      .filter((it) => Math.min(box(it).width, box(it).height) < 44),
    ...all(".plaque, .bar > *, .tray, .held, .strip > *")
      .filter((it) => box(it).left < 0 || box(it).right > innerWidth),
    ...all(".bar").filter((it) => box(it).bottom > innerHeight + 0.5),
    ...plaques.filter((a) => plaques.some((b) => a !== b && overlap(box(a), box(b)))),
    ...all(".laid > *").filter((a) => plaques.some((b) => overlap(box(a), box(b)))),
    ...all("html").filter((it) => it.scrollWidth > innerWidth),
  ].map((it) => it.outerHTML.slice(0, 100));
}"""

_WATCH_SHIFTS = """window.shifted = 0;
new PerformanceObserver((all) => all.getEntries().forEach((it) => { shifted += it.value }))
  .observe({ type: "layout-shift", buffered: true });"""


def assert_fits(visitor):
    for width, height in [(320, 568), (640, 360), (390, 844)]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
        assert visitor.page.evaluate(_MISFITS) == [], width
        assert visitor.page.evaluate(_UNREACHABLE) == [], width


@pytest.mark.parametrize("size", [1, 26, 50, 100])
def test_every_card_of_any_hand_can_be_hit(visit, http, size):
    me = visit("small").sit(bloff_with_hand_of(http, size)[0])
    assert len(me.hand()) == size
    assert_fits(me)


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "nb", "sv", "da"])
def test_a_table_of_ten_fits(visit, http, lang):
    guests = deal(http, "bloff", 2, 8, rules={"order": "free"}, name="W" * 24)
    me = visit("small").sit(guests[0], query=f"?lang={lang}")
    assert_fits(me)
    me.card(me.hand()[0]).click()
    assert me.page.evaluate(_MISFITS) == []


def assert_accessible(visitor):
    for scheme in ("light", "dark"):
        visitor.page.emulate_media(color_scheme=scheme)
        assert visitor.faults() == [], scheme


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", ["", "rules/bloff", "rules/bluffstopp", "rules/bismarck", "nowhere"]
)
def test_axe_finds_nothing_on_a_page(visit, path):
    me = visit("small").open(path)
    assert_accessible(me)
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_axe_finds_nothing_in_the_forms_and_the_lobby(visit, http):
    me = visit().open()
    me.page.get_by_role("button", name="Options").last.click()
    me.page.get_by_text("House rules").click()
    expect(me.page.get_by_label("Rounds")).to_be_visible()
    assert_accessible(me)

    host = host_of(http, "bloff", ["human", "human", "easy"])
    assert_accessible(visit().sit(host.spectator()))
    me = visit().sit(host)
    assert_accessible(me)
    for taps in (["Options for Åse"], ["Close", "Menu"], ["Settings"]):
        me.tap(*taps)
        assert_accessible(me)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_axe_finds_nothing_in_the_bluffing_games(visit, http, size):
    guests = deal(http, "bloff", 3, pace="normal", rules={"order": "free"})
    lay(guests[0], 2)
    me = visit(size).sit(guests[1])
    me.card(me.hand()[0]).click()
    assert_accessible(me)
    move(guests[2], "call")
    expect(me.page.locator(".reveal")).to_be_visible()
    assert_accessible(me)
    assert_accessible(visit(size).sit(*guests))
    guests[0].post("/commands", do="end_game")
    expect(me.page.locator(".result")).to_be_visible()
    assert_accessible(me)

    guests = deal(http, "bluffstopp", 2)
    play_until(guests, lambda it: it["pile_size"] > 1)
    assert_accessible(visit(size).sit(guests[0]))


@pytest.mark.slow
def test_axe_finds_nothing_in_any_phase_of_bismarck(visit, http):
    guests = deal(http, "bismarck", 4, rules={"partner": "known", "blind": True})
    me = visit().sit(guests[0])
    assert_accessible(me)
    move(guests[0], "bid 8")
    for tap in ("No trumps", "Play alone"):
        expect(me.button(tap)).to_be_visible()
        assert_accessible(me)
        me.tap(tap)
    play_until(guests, lambda it: len(it["trick"]) == 3)
    assert_accessible(me)
    play_until(guests, lambda it: it["round"] == 2)
    expect(me.page.locator(".sheet")).to_be_visible()
    assert_accessible(me)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bloff", "bluffstopp", "bismarck"])
def test_a_whole_game_by_keyboard_in_which_the_focus_is_never_lost(visit, http, game):
    [guest] = deal(
        http, game, 1, 2, rules={"rounds": 1} if game == "bismarck" else {"turn_limit": 12}
    )
    me = visit("desktop").sit(guest)
    # The key that leads from the focus towards an element.
    way = """(to) => {
      const from = document.activeElement;
      if (from === to) return "Enter";
      const isOnward = from === document.body || from.compareDocumentPosition(to) & 4;
      const isInHand = from.matches(".held") && to.matches(".held");
      if (isInHand) return isOnward ? "ArrowRight" : "ArrowLeft";
      return isOnward ? "Tab" : "Shift+Tab";
    }"""
    while (target := me.next_tap()) != "over":
        me.page.keyboard.press(target.evaluate(way))
        assert me.page.evaluate("document.activeElement !== document.body")
    expect(me.page.get_by_role("log")).to_contain_text("You")


def test_cards_have_names_and_a_tap_shows_before_the_next_frame(visit, http):
    guests = deal(http, "bloff", 2)
    me = visit().sit(guests[0])
    aces = me.page.get_by_role("toolbar", name="Your cards").get_by_role(
        "button", name="the ace of"
    )
    assert aces.count() == sum(card[0] == "A" for card in guests[0].state()["hand"]) > 0
    assert aces.first.evaluate("it => { it.click(); return it.ariaPressed }") == "true"
    lay_button = me.move("lay")
    assert lay_button.evaluate("it => { it.click(); return it.ariaDisabled }") == "true"


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(visit, http, motion, moves):
    first, second = deal(http, "bloff", 2)
    lay(first)
    me = visit(reduced_motion=motion).sit(second)
    me.page.evaluate(
        "window.flown = 0;"
        "new MutationObserver(() => flown += document.querySelectorAll('.ghost').length)"
        ".observe(document.body, {childList: true})"
    )
    me.tap("Cheat!")
    expect(me.page.get_by_role("log")).to_contain_text("picked up")
    assert (me.page.evaluate("flown") > 0) == moves


@pytest.mark.parametrize("table", [lobby, deal])
def test_a_first_visit_is_small_and_nothing_shifts(visit, http, table):
    guest, *_ = table(http, "bismarck", 4)
    me = visit(is_new=True)
    me.context.add_init_script(_WATCH_SHIFTS)
    me.sit(guest, query="?lang=nb")
    me.page.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    entries = me.page.evaluate(
        "performance.getEntries().filter(it => 'transferSize' in it)"
        ".map(it => [it.name, it.transferSize])"
    )
    assert all(name.startswith(me.home) for name, _ in entries)
    assert 50_000 < sum(size for _, size in entries) < 150_000
    assert me.page.evaluate("shifted") == 0
