"""Building the views: what the players may know, what the GM may, and what the rules work on."""

from collections.abc import Iterable, Iterator, Mapping

from bot.api import Memory, known_goals
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.state.equipment import library_of, recruits_of
from plugins.psyphase.state.game import Game
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import FAR, View


def visible_view(game: Game) -> View:
    return _view(game, {id: model for id, model in game.models.items() if not model.hidden})


def full_view(game: Game) -> View:
    return _view(game, game.models)


def public_view(game: Game) -> View:
    """The visible models. Weapons and powers that only hidden models have are left out."""
    view = visible_view(game)
    view.library = lambda: recruits_of(game)
    if len(view.models) < len(game.models):
        models = view.models.values()
        weapons = [id for model in models for ids in (model.weapons, model.reloading) for id in ids]
        powers = [id for model in models for ids in (model.powers, model.locked) for id in ids]
        view.weapons = {id: game.weapons[id] for id in (*weapons, *(gear.weapon for gear in view.gear))}
        view.powers = {id: game.powers[id] for id in (*powers, *(each.power for each in view.castings))}
    return view


def gm_view(game: Game) -> View:
    view = full_view(game)
    view.library = lambda: library_of(game)
    view.goals = known_goals(game.mission, secrets=True)
    return view


def aliens_view(game: Game) -> View:
    """The aliens, those whom they control, and the enemies that they see now."""
    whole = full_view(game)
    if game.mission is None:
        return whole
    aliens = [model for model in whole.standing if model.side is Side.ALIENS]
    known = {
        id: model
        for id, model in game.models.items()
        if Side.ALIENS in (model.origin, model.side)
        or (model.standing and any(watchers(whole, game.mission.memory, aliens, model)))
    }
    view = _view(game, known)
    view.goals = known_goals(game.mission, secrets=True)
    return view


def watchers(view: View, memory: Memory, aliens: Iterable[Model], enemy: Model) -> Iterator[Model]:
    """Those of the aliens that see an enemy. One that has not been alerted overlooks anything far off."""
    for alien in aliens:
        is_near = view.distance(alien, enemy) <= FAR
        if (is_near or (alien.id in memory.minds and memory.minds[alien.id].alerted)) and view.sees(
            alien, enemy, past_models=True
        ):
            yield alien


def _view(game: Game, models: Mapping[str, Model]) -> View:
    mission = game.mission
    if mission is None:
        return View(models, game.weapons, game.powers)
    return View(
        models,
        game.weapons,
        game.powers,
        mission=mission.name,
        step=mission.step,
        size=mission.size,
        pieces=mission.pieces,
        picture=mission.picture,
        scenery=mission.scenery,
        gear=mission.gear,
        measures=[m for m in mission.measures if m.source in models and m.target in models],
        melees=[pair for pair in mission.melees if pair[0] in models and pair[1] in models],
        castings=[c for c in mission.castings if c.caster in models and c.target in models],
        casualties=len(mission.fallen),
        goals=mission.goals,
        ending=mission.ending,
        lull=mission.lull,
    )
