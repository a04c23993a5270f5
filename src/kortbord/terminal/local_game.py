"""A game against bots, in this process."""

from contextlib import suppress

from kortbord import bots
from kortbord.core.errors import IllegalAction, KortbordError
from kortbord.i18n.story import names_in
from kortbord.terminal.conversation import Conversation, command_in
from kortbord.terminal.keyboard import Keyboard
from kortbord.terminal.saves import Save
from kortbord.terminal.screen import Screen

BOT_NAMES = ("Hugin", "Munin", "Sif", "Loke", "Idun", "Tor", "Saga", "Brage", "Ask", "Embla")


def play_on(save: Save, screen: Screen, keyboard: Keyboard) -> None:
    """Play until the game is over or the person stops, and save it.

    Raises `KortbordError` if it cannot be saved then.
    """
    # Ctrl-C may cut a move short, but a record holds only whole moves.
    with suppress(KeyboardInterrupt, EOFError):
        _LocalGame(save, screen, keyboard).run()
    save.write()


class _LocalGame:
    def __init__(self, save: Save, screen: Screen, keyboard: Keyboard) -> None:
        self._save, self._screen, self._keyboard = save, screen, keyboard
        self._game, self._seat = save.game, save.setup.seat
        self._names = names_in(save.game, screen.language)
        self._conversation = Conversation(screen, save.game.view(self._seat), self._names)
        self._has_warned = False

    def run(self) -> None:
        game, level, seed = self._game, self._save.setup.level, self._save.setup.seed
        players = [
            bots.create(level, None if seed is None else f"{seed}/bot {seat}")
            for seat in range(game.players)
        ]
        if level in bots.HEAVY_LEVELS:
            with self._screen.busy():
                bots.warm_up(level, game.name)
        while not game.is_over:
            # The person answers a claim before the bots do, as at a live table.
            if self._seat in game.to_act:
                self._take_turn()
            else:
                seat = game.to_act[0]
                game.apply(seat, players[seat].act(game.view(seat)))
            self._conversation.follow(game.view(self._seat), self._names)
        self._conversation.print_result()

    def _take_turn(self) -> None:
        action = self._conversation.unasked_move()
        if action is None:
            self._keep()
            line = self._keyboard.ask(self._conversation)
            if command_in(line) == "quit":
                raise EOFError
            action = self._conversation.hear(line)
        try:
            if action:
                self._game.apply(self._seat, action)
        except IllegalAction as error:
            self._screen.warn(error)

    def _keep(self) -> None:
        """Save before each wait, so that a closed window loses nothing either."""
        try:
            self._save.write()
        except KortbordError as error:
            if not self._has_warned:
                self._screen.warn(error)
            self._has_warned = True
