"""What the kit asks of this ruleset in order to play its units."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any

from bot.api import (
    Aims,
    Brief,
    Candidate,
    Difficulty,
    Label,
    Memory,
    MissionRuleset,
    Point,
    Policy,
    Temperament,
    Troop,
    enemy_aims,
    say,
    squad_aims,
)
from plugins.xcom.ai.goals import goal_of
from plugins.xcom.ai.ground import STRIDE
from plugins.xcom.ai.turns import turns_of
from plugins.xcom.map.places import places_on
from plugins.xcom.map.squares import middle
from plugins.xcom.rules.combat.attacks import guns
from plugins.xcom.rules.core.decisions import Decision
from plugins.xcom.rules.core.fog import EARSHOT
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.health.dying import set_health
from plugins.xcom.state.fighters import Fighter, Health
from plugins.xcom.state.game import Game, Turn, is_aliens, round_of
from plugins.xcom.state.library import content_of
from plugins.xcom.state.options import SnapFire, Soaking
from plugins.xcom.state.views import View


class XcomPolicy(Policy[Game, View]):
    stride = STRIDE
    earshot = EARSHOT

    def __init__(self, rules: MissionRuleset[Any, Any]) -> None:
        self.rules = rules
        self.lapses = {Difficulty.NORMAL: (0.55, 0.8), Difficulty.EASY: (0.9, 1)}

    def troops(self, view: View) -> Iterator[Troop]:
        for unit in view.units.values():
            if unit.able:
                yield Troop(
                    unit.id, gm_name(unit), unit.alien, middle(unit.square), unit.temperament, unit.role
                )

    def _aims(self, view: View, unit: Fighter) -> Aims:
        return enemy_aims(view, unit.id) if unit.alien else squad_aims(self.rules, view, unit.id)

    def candidates(self, view: View, me: Troop, brief: Brief) -> Iterator[Candidate]:
        unit = view.units[me.id]
        return turns_of(view, unit, brief, self._aims(view, unit))

    def places(self, view: View) -> Sequence[Point]:
        return [middle(place) for place in places_on(view.grid, view.fight.landing)]

    def goal(self, view: View, me: Troop) -> Point | None:
        unit = view.units[me.id]
        return goal_of(view, unit, self._aims(view, unit))

    def landmarks(self, view: View) -> Iterator[tuple[str, Label, Point]]:
        for id, site in view.goals.sites.items() if view.goals else ():
            yield id, site.name, site.at

    def read_place(self, view: View, typed: str) -> Point | None:
        square = view.grid.read(typed)
        return middle(square) if square else None

    def standing_answers(self, view: View, me: Troop) -> Iterator[StrEnum]:
        yield Soaking.ANY
        for gun in guns(view, view.units[me.id])[:1]:
            yield SnapFire(gun.steady_mode)

    def memory(self, game: Game) -> Memory | None:
        return game.mission.memory if game.mission else None

    def temperaments(self, game: Game) -> Mapping[str, Temperament]:
        return content_of(game).library.temperaments

    def opposing_round(self, game: Game) -> int | None:
        return round_of(game.mission.block) if game.mission and is_aliens(game.mission.block) else None

    def due(self, game: Game) -> Iterator[str]:
        units = game.units.values() if self.opposing_round(game) else ()
        return (unit.id for unit in units if unit.alien and unit.able and not unit.effort.done)

    def is_waiting(self, turn: Turn) -> bool:
        """An open soak stops nobody: later hits on its owner wait behind it."""
        return any(prompt.holds_everyone for prompt in turn.waiting(Decision))

    def must_wait(self, turn: Turn, unit: str) -> bool:
        return any(prompt.holds_everyone or prompt.owner == unit for prompt in turn.waiting(Decision))

    def finish(self, turn: Turn, cue: str) -> None:
        if unit := turn.game.units.get(cue):
            unit.effort.done = True

    def escape(self, turn: Turn, unit: str) -> None:
        mission, alien = turn.game.fight, turn.game.units[unit]
        if not mission.is_target(unit):
            # The squad is told of one that it has seen, so that nobody goes on hunting it.
            turn.tell(say("escapes", name=gm_name(alien)), "all" if alien.mark else "gm")
            set_health(turn, alien, Health.DEAD)
            mission.ghosts.pop(unit, None)
