"""Tables that have been brought to a certain position through the API."""

from tests.server.http.clients import Guest, deal, new_table
from tests.server.live.room import any_action, new_id


def host_of(http, game, seats, **wishes):
    """The host of a new table, alone at it so far."""
    return Guest.seated(http, new_table(http, game, seats, **wishes))


def move(guest, action=None):
    guest.move(action).raise_for_status()


def play_until(guests, is_there):
    """Make plain moves until the first guest's state is as wanted."""
    while not is_there(state := guests[0].state()):
        mover = guests[state["to_act"][0]]
        if state.get("phase") == "answer":
            action = "accept"
        else:
            action = _plain_action(state if mover is guests[0] else mover.state())
        mover.post(
            "/moves", action=action, version=state["version"], id=new_id()
        ).raise_for_status()
    return guests


def _plain_action(state):
    """In Bismarck the first to speak bids, or each round would begin with twenty redeals."""
    if state.get("auction") == []:
        return next(it for it in state["legal_actions"] if it != "pass")
    return any_action(state)


def lay(guest, count=1, truly=None):
    """A lay in Bløff: of the due rank if `truly`, of other ranks if not, or else of any."""
    state = guest.state()
    rank = state["due"][0]
    cards = [it for it in state["hand"] if truly is None or (it[0] == rank) == truly]
    move(guest, f"lay {' '.join(cards[:count])} as {rank}")


def bloff_with_hand_of(http, size):
    """Two players with two packs. The first has `size` cards."""
    rules = {"packs": 2, "max_cards": 8, "after_call": "taker"}
    me, other = guests = deal(http, "bloff", 2, rules=rules)
    while (spare := len(me.state()["hand"]) - size) != 0:
        lay(me, max(min(spare, 8), 1))
        if len(me.state()["hand"]) == size == 1:
            break  # On its own turn, a last card would play itself.
        move(other, "accept")
        lay(other, max(min(-spare, 8), 1))
        move(me, "accept")
        if spare < 0:
            lay(me, truly=False)
            move(other, "call")
    return guests


def bismarck_with_first_seat_on_lead(http):
    guests = deal(http, "bismarck", 4)
    move(guests[0], "bid 8")
    move(guests[0], "trump H")
    return guests
