"""The table as each may know it: the players', the GM's, and the rules' own."""

from collections.abc import Mapping

from bot.api import known_goals
from plugins.psyphase.field import Field
from plugins.psyphase.library import library_of, recruits_of
from plugins.psyphase.state import Game, Model


def seen(game: Game) -> Field:
    return _field(game, {id: model for id, model in game.models.items() if not model.hidden})


def whole(game: Game) -> Field:
    return _field(game, game.models)


def public_view(game: Game) -> Field:
    """Without the weapons and powers that only hidden models have."""
    field = seen(game)
    field.library = lambda: recruits_of(game)
    if len(field.models) < len(game.models):
        models = field.models.values()
        weapons = [id for model in models for ids in (model.weapons, model.reloading) for id in ids]
        powers = [id for model in models for ids in (model.powers, model.locked) for id in ids]
        field.weapons = {id: game.weapons[id] for id in (*weapons, *(gear.weapon for gear in field.gear))}
        field.powers = {id: game.powers[id] for id in (*powers, *(each.power for each in field.castings))}
    return field


def gm_view(game: Game) -> Field:
    field = whole(game)
    field.library = lambda: library_of(game)
    field.goals = known_goals(game.battle, secrets=True)
    return field


def _field(game: Game, models: Mapping[str, Model]) -> Field:
    battle = game.battle
    if battle is None:
        return Field(models, game.weapons, game.powers)
    return Field(
        models,
        game.weapons,
        game.powers,
        mission=battle.name,
        step=battle.step,
        size=battle.size,
        pieces=battle.pieces,
        gear=battle.gear,
        measures=[m for m in battle.measures if m.source in models and m.target in models],
        melees=[pair for pair in battle.melees if pair[0] in models and pair[1] in models],
        castings=[c for c in battle.castings if c.caster in models and c.target in models],
        casualties=len(battle.fallen),
        goals=battle.goals,
        ending=battle.ending,
        lull=battle.lull,
    )
