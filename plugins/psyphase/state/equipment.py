"""A campaign's content: the starter files with the GM's own laid over them, and the copies in play."""

from itertools import count
from typing import TypeVar

from bot.api import Turn, shelve
from plugins.psyphase.content.library import Library
from plugins.psyphase.content.profiles import Power, Weapon
from plugins.psyphase.state.game import Game

Kit = TypeVar("Kit", Weapon, Power)


def library_of(game: Game) -> Library:
    return Library.with_own(game.own)


def recruits_of(game: Game) -> Library:
    """All that players may know of the library: whom they can join as, and with what."""
    whole = library_of(game)
    templates = {id: each for id, each in whole.templates.items() if each.recruit and each.is_soldier}
    return Library.model_construct(
        templates=templates,
        weapons={id: whole.weapons[id] for each in templates.values() for id in each.weapons},
        powers={id: whole.powers[id] for each in templates.values() for id in each.powers},
    )


def add_content(turn: Turn[Game], file: Library) -> None:
    shelve(turn.game.own, library_of(turn.game).accept(file, turn.rules.catalogue))
    drop_unused_copies(turn.game)


def put_in_play(issued: dict[str, Kit], id: str, thing: Kit) -> str:
    """Copy a weapon or a power into the game, and give its key. An edited one gets a new key."""
    keys = (f"{id}.{edition}" if edition else id for edition in count())
    key = next(key for key in keys if issued.get(key, thing) == thing)
    if key not in issued:
        issued[key] = thing.model_copy(deep=True)
    return key


def drop_unused_copies(game: Game) -> None:
    """Delete the game's copies of weapons and powers that no model has any more."""
    models, mission = game.models.values(), game.mission
    weapons = {id for model in models for id in (*model.weapons, *model.reloading)}
    powers = {id for model in models for id in (*model.powers, *model.locked)}
    if mission:
        weapons.update(gear.weapon for gear in mission.gear)
        powers.update(casting.power for casting in mission.castings)
    game.weapons = {id: weapon for id, weapon in game.weapons.items() if id in weapons}
    game.powers = {id: power for id, power in game.powers.items() if id in powers}
