"""One person's look at a campaign."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from bot.engine.moves import By, Move
from bot.engine.params import Ask, P
from bot.engine.prompts import Prompt
from bot.engine.ruleset import AnyRuleset, Status
from bot.engine.table import Campaign
from bot.engine.text import Label


def open_prompts(rules: AnyRuleset, campaign: Campaign[Any], kind: type[P]) -> list[P]:
    return [
        pending.read(stored, id)
        for id, pending in campaign.prompts.items()
        if issubclass(stored := rules.prompts[pending.kind], kind)
    ]


class Viewer:
    """Its views are built once, so make a new one after the campaign changes."""

    def __init__(self, rules: AnyRuleset, campaign: Campaign[Any], user: int) -> None:
        self.rules = rules
        self.campaign = campaign
        self.table = campaign.table
        self.user = user
        self.is_gm = campaign.table.is_gm(user)
        self.own = campaign.table.characters_of(user)

    @cached_property
    def public(self) -> Any:
        return self.rules.public_view(self.campaign.game)

    @cached_property
    def view(self) -> Any:
        """The most that this person may see. It is for their eyes only."""
        return self.rules.gm_view(self.campaign.game) if self.is_gm else self.public

    @cached_property
    def status(self) -> Status:
        return self.rules.status(self.public)

    @cached_property
    def characters(self) -> dict[str, Label]:
        return dict(self.rules.characters(self.public))

    def ask(self, move: Move, actor: str = "") -> Ask[Any]:
        """A character's move is made from the public view, even when the GM makes it for them."""
        view = self.view if move.by is By.GM else self.public
        return Ask(self.rules, view, self.table, self.user, self.prompts, actor)

    def owns(self, prompt: Prompt) -> bool:
        return self.is_gm if prompt.owner is None else prompt.owner in self.own

    def prompts(self, kind: type[P]) -> list[P]:
        """The open prompts that this person may know of."""
        found = open_prompts(self.rules, self.campaign, kind)
        return [prompt for prompt in found if prompt.public or self._may_answer(prompt)]

    def inbox(self) -> list[Prompt]:
        """What this person can answer: first what blocks play, and within that their own."""
        found = filter(self._may_answer, self.prompts(Prompt))
        return sorted(found, key=lambda prompt: (not prompt.blocks_play(), not self.owns(prompt)))

    def _may_answer(self, prompt: Prompt) -> bool:
        return self.owns(prompt) or (self.is_gm and not prompt.personal)

    def is_time_for(self, move: Move) -> bool:
        if self.table.is_archived:
            return move.name == "reopen"
        return not (move.during and move.during(self.view if move.by is By.GM else self.public))

    def in_season(self) -> Iterator[Move]:
        """The moves that belong to this part of the game, answers aside."""
        return (move for move in self.rules.moves.values() if not move.answers and self.is_time_for(move))
