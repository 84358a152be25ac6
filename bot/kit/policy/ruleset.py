"""A ruleset whose opposing side, and whose absent players, a policy can play."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Any

from bot.engine.moves.declaration import Move, moves_in
from bot.engine.moves.ruleset import V
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.ruleset import Ruleset
from bot.engine.state.campaign import G, Table
from bot.engine.text.labels import say
from bot.kit.policy import intents, review
from bot.kit.policy.characters import Conduct, play_unit
from bot.kit.policy.playing import approve, current_plan, next_cue, play_opponent, policy_of
from bot.kit.policy.policy import Policy
from bot.kit.policy.settings import AliensPlayer, aliens_player
from bot.kit.policy.turns import playing as turns


class PolicyRuleset(Ruleset[G, V]):
    """Put `AliensPlayer` in its `options`, and `AbsentOrder` and `AbsentSpending` in its `orders`."""

    policy: Policy[G, V]

    @cached_property
    def moves(self) -> Mapping[str, Move]:
        added = (move for module in (review, intents, turns) for move in moves_in(module))
        return {**super().moves, **{move.name: move for move in added}}

    def house_rules(self, table: Table) -> Sequence[type[StrEnum]]:
        return [kind for kind in self.options if not (kind is AliensPlayer and table.bot_is_gm)]

    def absent(self, turn: Turn[G], character: str) -> None:
        if turns.has_stored_turn(self.policy, turn.game, character):
            turns.carry_on(turn, character, is_present=False)
        else:
            play_unit(turn, character, Conduct.of(turn, character))

    def has_stored_turn(self, game: G, character: str) -> bool:
        return turns.has_stored_turn(self.policy, game, character)

    def follow_up(self, turn: Turn[G]) -> None:
        turns.follow_up(turn)
        turns.end_spent_turns(turn, self.is_turn_spent)
        super().follow_up(turn)

    def is_turn_spent(self, turn: Turn[G], character: str) -> bool:
        """Whether an awaited operative has nothing left to do. The kit then ends their turn."""
        return False

    def is_opponent_due(self, game: G) -> bool:
        if self.policy.memory(game) is None:
            return False
        return self.policy.opposing_round(game) is not None or next_cue(self.policy, game) is not None

    def has_bot_work(self, turn: Turn[G]) -> bool:
        if any(turns.due_turns(turn)):
            return True
        if next_cue(self.policy, turn.game) is None or self.policy.is_waiting(turn):
            return False
        if _may_play(turn):
            return True
        return aliens_player(turn) is AliensPlayer.REVIEW and review.needs_planning(turn)

    def play_bot(self, turn: Turn[G]) -> None:
        if any(turns.due_turns(turn)):
            turns.play_stored_turns(turn)
        else:
            (play_opponent if _may_play(turn) else review.draw_up)(turn)

    def hand_to_bot(self, turn: Turn[G]) -> bool:
        if next_cue(self.policy, turn.game) is None:
            return False
        approve(turn)
        if self.policy.opposing_round(turn.game) is None:
            return False
        turn.tell(say("bot-takes-over"))
        return True


def _may_play(turn: Turn[Any]) -> bool:
    plan = current_plan(policy_of(turn.rules), turn.game)
    return bool(plan and plan.approved) or aliens_player(turn) is AliensPlayer.BOT


def is_gm_playing(turn: Turn[Any]) -> bool:
    """Whether the GM plays the aliens by hand now. If not, decide their questions without asking anyone."""
    return turn.campaign.bot_turn.is_held or (aliens_player(turn) is AliensPlayer.GM and not _may_play(turn))
