"""What the aliens see and hear of the squad. The bot plays them by it."""

from collections.abc import Sequence

from plugins.psyphase.content.profiles import Side
from plugins.psyphase.state.game import Game
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.visibility import full_view, watchers

EARSHOT = 15
"""How far an attack or a call to friends is heard."""


def keep_watch(game: Game, aliens: Sequence[Model] = ()) -> None:
    """These aliens, or all of them, note each enemy that they see."""
    view, memory = full_view(game), game.ongoing.memory
    aliens = aliens or [model for model in view.standing if model.side is Side.ALIENS]
    for enemy in view.opponents(aliens[0]) if aliens else ():
        memory.see(enemy.id, enemy.at, (alien.id for alien in watchers(view, memory, aliens, enemy)))


def make_noise(game: Game, attacker: Model, target: Model) -> None:
    """An attack by X-COM tells where it came from, to its target and to the aliens near either of them."""
    if attacker.side is Side.XCOM:
        view = full_view(game)
        aliens = view.opponents(attacker) + [model for model in view.standing if model.hidden]
        near = (alien.id for model in (attacker, target) for alien in view.within(model, EARSHOT, aliens))
        game.ongoing.memory.hear(attacker.id, attacker.at, near)
