"""The turns and answers that a player is offered. All of it comes from the public view."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import chain
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from bot.engine.moves.choices import Choice, legal_actions, odds_of, suggestions
from bot.engine.moves.declaration import WHO, By
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.names import ID_MARK
from bot.engine.moves.params import Flag
from bot.engine.moves.ruleset import Actor, AnyRuleset, Status
from bot.engine.moves.viewer import PolicyViewer, Viewer
from bot.engine.state.campaign import Campaign
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, Refusal, key_of, say
from bot.kit.policy.candidates import Step
from bot.kit.policy.characters import SUGGESTING
from bot.kit.policy.choosing import Rated, distinct, rate
from bot.kit.policy.playing import policy_of
from bot.kit.policy.situation import Situation

GROUP = "turn"
MOST_STEPS = 12
_SUGGESTIONS = 3


class Offer(BaseModel):
    """A turn as it travels in a control's id, with what its player knew when they saw it."""

    steps: Annotated[list[Step], Field(max_length=MOST_STEPS)] = []
    then_choose: bool = False
    targets: list[str] = []
    """The enemies that its steps name."""
    enemies: int = 0
    """How many were in sight."""
    warnings: int = 0
    """How many warnings its steps were shown with."""
    is_typed: bool = False

    def dump(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @classmethod
    def load(cls, text: str) -> "Offer":
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise Refusal(say("turn-how")) from None


def can_plan(status: Status, unit: str) -> bool:
    """Whether an operative has anything left to do in this round, in this phase or a later one."""
    is_due = unit in status.awaited or (unit in status.able and not status.opponents_turn)
    return is_due and status.round is not None


def later_moves(rules: AnyRuleset, game: Any) -> set[str]:
    policy = policy_of(rules)
    phase = policy.phase(game)
    return {name for name in rules.moves if policy.phase_of(name) > phase}


def followers(viewer: Viewer, unit: str) -> list[Actor]:
    """The other units that an operative's player controls, such as an ally or a mind-controlled alien."""
    return [actor for actor in viewer.rules.actors(viewer.public) if actor.character == unit != actor.id]


class Adviser:
    """What the policy offers one operative now."""

    def __init__(self, rules: AnyRuleset, campaign: Campaign[Any], unit: str) -> None:
        self.side = Situation(policy_of(rules), PolicyViewer(rules, campaign), opposing=False)
        self.side.viewer.later_moves = later_moves(rules, campaign.game)
        self.rules = rules
        self.unit = unit
        self._warnings: dict[str, Label | None] = {}
        self.me = self.side.troops.get(unit)

    def suggestions(self) -> list[Rated]:
        """The best turn, and others that really differ from it."""
        return distinct(self._rated(None), _SUGGESTIONS)

    def continuations(self, chosen: Sequence[Step]) -> list[Rated]:
        """For each step that could follow `chosen`, and for stopping there, the best turn. Best first."""
        best: dict[str, Rated] = {}
        for each in self._rated(chosen):
            steps = each.candidate.steps
            if list(steps[: len(chosen)]) == list(chosen):
                best.setdefault(repr(list(steps[: len(chosen) + 1])), each)
        return list(best.values())

    def _rated(self, chosen: Sequence[Step] | None) -> list[Rated]:
        if self.me is None:
            return []
        brief = SUGGESTING.brief(self.side, self.me)
        brief.chosen = chosen
        return rate(self.side, self.me, brief)

    def offer(self, steps: Sequence[Step], *, then_choose: bool = False) -> Offer:
        enemies = {enemy.id for enemy in self.side.enemies}
        named = (id for step in steps for value in step.given.values() for id in value.split(","))
        return Offer(
            steps=list(steps),
            then_choose=then_choose,
            targets=sorted(enemies.intersection(named)),
            enemies=len(enemies),
            warnings=len(self.warnings(steps)),
        )

    def draft(self, step: Step, *, force: bool = False) -> Draft:
        """A step comes from a control or a command, so it may be any move: only the unit's own is allowed."""
        move = self.rules.moves.get(step.move)
        if move is None or move.by is not By.CHARACTER or move.group == GROUP:
            raise Refusal(say("control-expired"))
        draft = prepare(self.side.viewer, move, step.given | {WHO: self.unit}, force=force)
        if draft.ask.character != self.unit:
            raise Refusal(say("not-in-control", name=draft.picked[WHO].label))
        if draft.missing:
            raise Refusal(say("turn-step-incomplete", move=move.label))
        return draft

    def _preview(self, step: Step) -> Draft | None:
        """A step as though it were made from here and now. None if even a GM could not make it."""
        try:
            return self.draft(step, force=True)
        except Refusal:
            return None

    def warnings(self, steps: Iterable[Step]) -> list[Label]:
        return [warning for step in steps if (warning := self._warning(step))]

    def _warning(self, step: Step) -> Label | None:
        if (key := repr(step)) not in self._warnings:
            odds = odds_of(draft) if (draft := self._preview(step)) else None
            self._warnings[key] = odds.warning if odds else None
        return self._warnings[key]

    def describe(self, step: Step) -> Label:
        """Such as "Shoot: Skulker 2, burst"."""
        move = self.rules.moves.get(step.move)
        if move is None:
            return say("control-expired")
        draft, troops, details = self._preview(step), self.side.troops, list[Label]()
        for param in sorted(move.params, key=lambda param: not param.required):
            value = step.given.get(param.name)
            if not value:
                continue
            if isinstance(param.spec, Flag):
                details.append(self.rules.param_label(move, param.name))
            elif names := [troops[id].name for id in value.split(",") if id in troops]:
                details += names
            elif draft and param.name in draft.picked:
                details.append(draft.picked[param.name].label)
            elif not value.startswith(ID_MARK):
                details.append(value)
        return say("pair", name=move.label, value=details) if details else move.label

    def standing_answers(self) -> list[StrEnum]:
        """The player's own choice for each order that answers for them, or else the suggested one."""
        table = self.side.viewer.table
        suggested = self.side.policy.standing_answers(self.side.view, self.me) if self.me else ()
        own = table.orders.get(self.unit, {})
        return [
            table.order(self.unit, type(each)) if key_of(type(each)) in own else each for each in suggested
        ]


def suggested_answer(viewer: Viewer, prompt: Prompt) -> Choice | None:
    """The answer to a player's decision that its first button gives."""
    rules = viewer.rules
    moves, fixed = rules.answers(prompt.tag), {}
    if step := policy_of(rules).suggested_answer(viewer.public, prompt):
        moves, fixed = [rules.moves[step.move]], step.given
    found = chain(
        () if step else suggestions(viewer, prompt), legal_actions(viewer, prompt.id, moves, **fixed)
    )
    best = next(found, None)
    if best is None or best.move.suggested:
        return best
    picked = prepare(viewer, best.move, best.given).picked
    options = [picked[name].label for name in best.given if name in picked and name != WHO]
    return replace(best, label=say("pair", name=best.move.label, value=options)) if options else best
