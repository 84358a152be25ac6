"""How a mission reads."""

from collections.abc import Iterator
from dataclasses import replace

from bot.api import Block, Heading, Line, Unit, say
from plugins.ufo.display.lines import unit_of
from plugins.ufo.state.fighters import Fighter, Squad
from plugins.ufo.state.game import Mission, View


def _row(view: View, fighter: Fighter) -> Unit:
    """Steps are shown only in a mission that has somewhere to go."""
    row, goals = unit_of(fighter), view.goals
    if isinstance(fighter, Squad) or fighter.gone or not (goals and (goals.sites or goals.groups)):
        return row
    return replace(row, conditions=[say("steps-ahead", steps=fighter.stance.steps), *row.conditions])


def mission_board(view: View, mission: Mission) -> Iterator[Block]:
    ours = [one for one in (*view.operatives.values(), *view.squads) if one.deployed]
    if ours:
        yield Heading(say("board-team"))
        yield from (_row(view, one) for one in ours)
    for key, hidden in (("board-enemies", False), ("board-hidden", True)):
        if enemies := [enemy for enemy in view.enemies if enemy.hidden == hidden]:
            yield Heading(say(key))
            yield from (_row(view, enemy) for enemy in enemies if not enemy.gone)
            if out := [enemy.name for enemy in enemies if enemy.gone]:
                yield Line(say("board-out", names=out))
    yield Heading(say("board-field"))
    if mission.round <= mission.surprise:
        yield Line(say("board-surprise", round=mission.surprise))
    if mission.cover:
        places = [say("cover-place", name=cover.name, level=cover.level) for cover in mission.cover]
        yield Line(say("board-cover", places=places))
    yield Line(say("board-supply", resources=mission.resources, rounds=mission.supply_distance))
