"""What the kit needs to know to play psyphase's models."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum

import numpy as np

from bot.api import (
    Aims,
    Brief,
    Candidate,
    Label,
    Memory,
    Point,
    Policy,
    Prompt,
    Step,
    Temperament,
    Troop,
    audience_for,
    enemy_aims,
    say,
    squad_aims,
    step,
)
from plugins.psyphase.ai.attacks import CASTING, CHARGING, MOVING, SHOOTING
from plugins.psyphase.ai.errands import Rules, errand_of
from plugins.psyphase.ai.turns import Planner
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.map.positions import read_point
from plugins.psyphase.map.routes import floor_of
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.rules.missions import remove
from plugins.psyphase.rules.phases import aliens_due, is_aliens_turn
from plugins.psyphase.rules.psychic.casting import WAITING_LIMIT
from plugins.psyphase.rules.psychic.denial import Denial, advised_dice, casting_of, deny
from plugins.psyphase.rules.tabletop.alertness import EARSHOT
from plugins.psyphase.rules.tabletop.strides import MOVE
from plugins.psyphase.state.equipment import library_of
from plugins.psyphase.state.game import Game, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import TURN, end_of_turn, round_at
from plugins.psyphase.state.settings import DenialDice, DenialTime
from plugins.psyphase.state.view import NEAR, View
from plugins.psyphase.state.visibility import full_view

_PHASES = {"cast": CASTING, "shoot": SHOOTING, "run": SHOOTING, "charge": CHARGING}


class PsyphasePolicy(Policy[Game, View]):
    stride = MOVE
    earshot = EARSHOT

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def troops(self, view: View) -> Iterator[Troop]:
        return (
            Troop(m.id, m.name, m.side is Side.ALIENS, m.at, m.temperament, m.kind) for m in view.standing
        )

    def candidates(self, view: View, me: Troop, brief: Brief) -> Iterable[Candidate]:
        model = view.models[me.id]
        aims = self._aims(view, model)
        return Planner(view, model, brief, aims, errand_of(self.rules, view, model, brief, aims)).candidates()

    def _aims(self, view: View, model: Model) -> Aims:
        return (
            enemy_aims(view, model.id)
            if model.side is Side.ALIENS
            else squad_aims(self.rules, view, model.id)
        )

    def places(self, view: View) -> Sequence[Point]:
        width, depth = view.size
        grid = np.mgrid[MOVE / 2 : width : MOVE, MOVE / 2 : depth : MOVE].reshape(2, -1).T
        return [(x, y) for x, y in floor_of(view.terrain, 0.5).held(grid).tolist()]

    def goal(self, view: View, me: Troop) -> Point | None:
        """Aliens defend only an objective that is near. With no other lead, the squad tries the doors."""
        aims = self._aims(view, view.models[me.id])
        sites = (site.at for site in aims.go_to)
        if me.opposing:
            return next((at for at in sites if aims.is_urgent or math.dist(at, me.at) <= NEAR), None)
        if aims.go_to or view.opponents(view.models[me.id]):
            return next(sites, None)
        wired = {letter for piece in view.pieces for letter in piece.opens}
        doors = (piece.centre for piece in view.pieces if piece.letter in wired and not piece.open)
        door = min(doors, key=lambda at: math.dist(at, me.at), default=None)
        return door and towards(door, me.at, -MOVE / 2)

    def landmarks(self, view: View) -> Iterator[tuple[str, Label, Point]]:
        sites = view.goals.sites if view.goals else {}
        yield from ((id, site.name, site.at) for id, site in sites.items())
        yield from ((piece.letter, piece.label, piece.centre) for piece in view.pieces if piece.device)

    def read_place(self, view: View, typed: str) -> Point | None:
        at = read_point(typed)
        return at if at and all(0 <= part <= edge for part, edge in zip(at, view.size, strict=True)) else None

    def standing_answers(self, view: View, me: Troop) -> Iterable[StrEnum]:
        return (DenialDice.THREE, DenialTime.AT_ONCE) if view.models[me.id].is_psyker else ()

    def suggested_answer(self, view: View, prompt: Prompt) -> Step | None:
        if not isinstance(prompt, Denial):
            return None
        return step(deny, dice=str(advised_dice(view, casting_of(view, prompt), view.models[prompt.psyker])))

    def memory(self, game: Game) -> Memory | None:
        return game.mission.memory if game.mission else None

    def temperaments(self, game: Game) -> Mapping[str, Temperament]:
        return library_of(game).temperaments

    def opposing_round(self, game: Game) -> int | None:
        return round_at(game.ongoing.step) if is_aliens_turn(game) else None

    def phase(self, game: Game) -> int:
        return game.ongoing.step % TURN

    def phase_of(self, move: str) -> int:
        return _PHASES.get(move, MOVING)

    def due(self, game: Game) -> Iterable[str]:
        return (model.id for model in aliens_due(game)) if is_aliens_turn(game) else ()

    def upcoming(self, game: Game) -> Iterable[str]:
        if not is_aliens_turn(game):
            return ()
        end = end_of_turn(game.ongoing.step)
        aliens = (model for model in game.models.values() if model.standing and model.side is Side.ALIENS)
        return [model.id for model in aliens if model.passed_until < end]

    def is_waiting(self, turn: Turn) -> bool:
        """The aliens cast all their powers before they wait, so that the players answer in one visit."""
        return len(turn.game.ongoing.castings) >= WAITING_LIMIT

    def must_wait(self, turn: Turn, unit: str) -> bool:
        return bool(turn.game.mission and turn.game.mission.castings)

    def finish(self, turn: Turn, cue: str) -> None:
        if model := turn.game.models.get(cue):
            model.passed_until = max(model.passed_until, turn.game.ongoing.step + 1)

    def escape(self, turn: Turn, unit: str) -> None:
        mission, model = turn.game.ongoing, turn.game.models[unit]
        if not (mission.is_target(unit) or full_view(turn.game).is_engaged(model)):
            turn.tell(say("escapes", name=model.name), audience_for(model))
            remove(turn, model)
