"""Visitors to a room's page."""

from itertools import count
from types import SimpleNamespace

from playwright.sync_api import expect

from kortbord.table import seating


def seed_tables_apart(monkeypatch):
    """A drawn table's id comes from its bots' seed, which the other tests keep the same."""
    numbers = count()
    secrets = SimpleNamespace(token_hex=lambda _size: f"seed {next(numbers)}")
    monkeypatch.setattr(seating, "secrets", secrets)


def enter(visit, club, member, query="", size="phone", **options):
    """Open the room on a device of a member who joined through the API."""
    visitor = visit(size, **options)
    cookies = member.cookies.items()
    visitor.context.add_cookies(
        [{"name": name, "value": value, "url": visitor.home} for name, value in cookies]
    )
    return visitor.open(f"r/{club.code}{query}")


def join(visitor, club, name):
    visitor.open(f"r/{club.code}")
    visitor.page.get_by_label("Your name").fill(name)
    visitor.tap("Join the room")
    return visitor


def poll_now(visitor):
    """Spare the test the wait for the page's next poll."""
    visitor.set_hidden(False)


def follow(visitor, name):
    visitor.page.get_by_role("link", name=name, exact=True).click()


def use_tool(visitor, name):
    expect(visitor.page.get_by_text("For organisers")).to_be_visible()
    if not visitor.button(name).is_visible():
        visitor.page.get_by_text("For organisers").click()
    visitor.tap(name)


def submit(visitor, name):
    """Tap a dialog's button, and wait until its work is done."""
    visitor.tap(name)
    expect(visitor.page.locator("dialog")).to_have_count(0)


def table_of(visitor):
    """The code of the table that the visitor is at, once they have come there."""
    visitor.page.wait_for_url("**/t/*")
    return visitor.page.url.rpartition("/")[2]


def overflow(visitor):
    """How many pixels the page scrolls, sideways and down."""
    return visitor.page.evaluate(
        """() => [
          document.documentElement.scrollWidth - innerWidth,
          document.documentElement.scrollHeight - innerHeight,
        ]"""
    )
