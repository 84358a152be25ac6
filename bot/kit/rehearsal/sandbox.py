"""A copy of a campaign that is played in memory, by the real moves and with seeded dice."""

import random
from collections.abc import Callable
from typing import Any

from bot.engine.dice import RandomDice
from bot.engine.journal.upgrading import load
from bot.engine.moves.declaration import Move
from bot.engine.moves.draft import prepare
from bot.engine.moves.viewer import Viewer
from bot.engine.play.flow import settle
from bot.engine.play.turn import Turn
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Refusal, say
from bot.kit.missions.ruleset import MissionRuleset

Rules = MissionRuleset[Any, Any]
Action = Callable[[Turn[Any]], object]


class Sandbox:
    """It stores nothing, and makes no cards or undo patches."""

    def __init__(self, rules: Rules, state: str, seed: str) -> None:
        self.rules = rules
        self.campaign = load(rules, state)
        self.campaign.salt, self.campaign.began = seed, 0
        self.dice = RandomDice(random.Random(seed))
        self.number = 0

    @property
    def game(self) -> Any:
        return self.campaign.game

    @property
    def is_on_mission(self) -> bool:
        return self.rules.current_mission(self.game) is not None

    def enter(self, action: Action, user: int | None = None) -> Turn[Any]:
        """Play what would be one journal entry."""
        self.number += 1
        turn = Turn(self.rules, self.campaign, self.dice, number=self.number, now=0, user=user)
        action(turn)
        settle(turn)
        return turn

    def make(self, user: int, move: Move, first: str) -> Turn[Any]:
        """Make a move with its `first` argument. Any other that it needs takes its first allowed option."""
        viewer = Viewer(self.rules, self.campaign, user)
        draft = prepare(viewer, move, {move.params[0].name: first})
        while param := draft.missing:
            option = next((option for option in draft.options if not option.why_not), None)
            if option is None:
                raise Refusal(say("nothing-to-pick", what=self.rules.param_label(move, param.name)))
            draft = prepare(viewer, move, draft.values | {param.name: option.id})
        return self.enter(lambda turn: turn.make(draft), user)

    def answer_prompt(self) -> Turn[Any] | None:
        """Answer the oldest prompt that a deadline would answer, if there is one."""
        for id, pending in self.campaign.prompts.items():
            kind = self.rules.prompts[pending.kind]
            if kind.is_timed():
                return self._answer(pending.read(kind, id))
        return None

    def _answer(self, prompt: Prompt) -> Turn[Any]:
        def answer(turn: Turn[Any]) -> None:
            turn.withdraw(prompt)
            prompt.default(turn)

        return self.enter(answer)
