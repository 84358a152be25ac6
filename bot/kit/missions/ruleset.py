"""The base class of a ruleset that has missions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from bot.engine.display.events import Block, Heading, Line
from bot.engine.moves.declaration import By, Move, moves_in
from bot.engine.moves.params import Option
from bot.engine.play.turn import Turn
from bot.engine.text.labels import joined, named, say
from bot.kit.bestiary import entry
from bot.kit.missions import ending, rulings, tasks
from bot.kit.missions.display import goal_lines
from bot.kit.missions.hooks import G, MissionHooks, V
from bot.kit.missions.starting import plan_options
from bot.kit.missions.state import Report
from bot.kit.reserves import follow_reserves


class MissionRuleset(MissionHooks[G, V]):
    """Adds the moves for objectives, withdrawing and ending. `MissionHooks` lists what to supply."""

    mission_groups: tuple[str, str] = ("other", "other")
    """The menus that list those moves: the players', and the GM's."""
    mission_move_names: Sequence[tuple[str, str]] = ()
    """Pairs of such a move and its name in this ruleset, which needs a `move-<name>` message."""

    def standing(self, game: G) -> Report | None:
        """How the mission under way stands, or else how the last one ended."""
        return ending.standing(self, game)

    def next_missions(self, turn: Turn[G]) -> Sequence[Option]:
        """By default, the plans that the content library lists as `missions`, with the opening one first."""
        plans = dict(self.library(turn.game))["missions"]
        opening = {id: plans[id] for id in self.scenarios[:1] if id in plans}
        return plan_options(opening | plans, turn.game.played)

    def follow_up(self, turn: Turn[G]) -> None:
        super().follow_up(turn)
        in_mission = self.current_mission(turn.game) is not None
        follow_reserves(turn, partial(self.is_out, turn.game), in_mission=in_mission)

    def bestiary(self, game: G) -> Sequence[Block]:
        return [block for lore in game.bestiary for block in entry(lore, self.facts(game, lore.kind))]

    def story_so_far(self, game: G) -> Sequence[Block]:
        blocks: list[Block] = [Heading(say("story-results"))] if game.results else []
        blocks += (
            Line(say(f"debrief-{end}", summary=joined(name, named(end)))) for name, end in game.results
        )
        if mission := self.current_mission(game):
            blocks.append(Heading(say("mission-news", name=mission.name)))
            blocks += [Line(say("briefing", text=mission.briefing))] if mission.briefing else []
            blocks += goal_lines(self, self.public_view(game))
        return blocks

    @cached_property
    def moves(self) -> Mapping[str, Move]:
        moves = dict(super().moves)
        for move in (move for module in (tasks, ending, rulings) for move in moves_in(module)):
            name = dict(self.mission_move_names).get(move.name, move.name)
            if name in moves:
                raise TypeError(f"ruleset {self.name!r} has two moves named {name!r}")
            moves[name] = replace(move, name=name, group=self.mission_groups[move.by is By.GM])
        return moves
