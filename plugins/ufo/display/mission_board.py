"""How a mission reads."""

from collections.abc import Iterator

from bot.api import Block, Heading, Line, say
from plugins.ufo.display.lines import unit_of
from plugins.ufo.state.game import Mission, View


def mission_board(view: View, mission: Mission) -> Iterator[Block]:
    ours = [one for one in (*view.operatives.values(), *view.squads) if one.deployed]
    if ours:
        yield Heading(say("board-team"))
        yield from map(unit_of, ours)
    for key, hidden in (("board-enemies", False), ("board-hidden", True)):
        if enemies := [enemy for enemy in view.enemies if enemy.hidden == hidden]:
            yield Heading(say(key))
            yield from (unit_of(enemy) for enemy in enemies if not enemy.gone)
            if out := [enemy.name for enemy in enemies if enemy.gone]:
                yield Line(say("board-out", names=out))
    yield Heading(say("board-field"))
    if mission.cover:
        places = [say("cover-place", name=cover.name, level=cover.level) for cover in mission.cover]
        yield Line(say("board-cover", places=places))
    yield Line(say("board-supply", resources=mission.resources, rounds=mission.supply_distance))
