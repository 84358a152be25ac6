"""Joining the squad, starting and ending a mission, the debrief, and healing."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from bot.api import (
    Ask,
    By,
    NewName,
    Option,
    Outcome,
    Pick,
    Prompt,
    Report,
    Roll,
    at_base,
    begin_mission,
    follow_mission,
    may_join,
    move,
    named,
    plan_options,
    recruit_name,
    say,
)
from plugins.psyphase.content.library import Placement, Template
from plugins.psyphase.content.profiles import Profile, Side, Stat
from plugins.psyphase.rules.combat.wounds import end_mind_control
from plugins.psyphase.rules.descriptions import kit_text
from plugins.psyphase.rules.tabletop.placing import (
    add_model,
    deploy,
    drop_melees_and_rulings,
    new_model,
)
from plugins.psyphase.state.equipment import drop_unused_copies, library_of
from plugins.psyphase.state.game import Mission, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.view import View

OPERATIVE_LIMIT = 40
_LIVES_ON = {Outcome.SUCCESS: 2, Outcome.WITHDRAWAL: 3, Outcome.FAILURE: 4}
"""The d6 that a critically wounded operative needs, when the GM leaves it to the dice."""


class Survival(Prompt):
    """Asks the GM whether a critically wounded operative lives."""

    tag = "Survival"

    operative: str

    def is_stale(self, turn: Turn) -> bool:
        model = turn.game.models.get(self.operative)
        return model is None or model.wounds > 0

    def topic(self) -> str:
        return self.operative


class Fate(StrEnum):
    SURVIVES = auto()
    DIES = auto()


def _templates(ask: Ask[View]) -> list[Option]:
    library = ask.view.library()
    return [Option(id, each.name, each, kit_text(each, library)) for id, each in library.templates.items()]


@move(by=By.ANYONE, checks=[may_join], group="actions")
def join(turn: Turn, template: Annotated[Template, Pick(_templates)], name: NewName = "") -> None:
    game, library = turn.game, library_of(turn.game)
    squad = sum(model.operative for model in game.models.values())
    called = recruit_name(turn, name, template.name, squad=squad, limit=OPERATIVE_LIMIT)
    model = new_model(turn, template, called, library)
    model.operative = True
    turn.seat(model.id)
    turn.title(say("joins", name=model.name))
    turn.tell(say("sheet-item", name=template.name, text=kit_text(template, library)))
    if game.mission:
        deploy(game, model, game.mission.landing)


def remove(turn: Turn, model: Model) -> None:
    end_mind_control(turn, model)
    drop_melees_and_rulings(turn.game, model)
    del turn.game.models[model.id]
    turn.table.orders.pop(model.id, None)


def _scenarios(ask: Ask[View]) -> list[Option]:
    return plan_options(ask.view.library().missions)


@move(by=By.GM, during=at_base, group="referee", button=True)
def start_mission(turn: Turn, scenario: Annotated[str, Pick(_scenarios)]) -> None:
    game, plan = turn.game, library_of(turn.game).missions[scenario]
    pieces = [piece.model_copy(update={"opens": list(piece.opens)}) for piece in plan.pieces]
    game.mission = Mission(
        name=plan.name,
        plan=scenario,
        size=plan.size,
        landing=plan.landing,
        pieces=pieces,
        picture=plan.picture,
        scenery=[each.patch for each in plan.scenery],
    )
    turn.title(say("mission-begins", name=plan.name))
    squad = [model for model in game.models.values() if model.wounds]
    begin_mission(turn, plan, len(squad))
    for model in squad:
        deploy(game, model, plan.landing)


def bring_in(turn: Turn, placements: Sequence[Placement]) -> list[list[str]]:
    """Reinforcements come looking for the squad. Those who were there from the start suspect nothing."""
    library, mission, ids = library_of(turn.game), turn.game.ongoing, []
    for each in placements:
        model = add_model(turn, library.templates[each.template], each.at, library, hidden=each.hidden)
        if mission.step and model.origin is Side.ALIENS:
            deploy(turn.game, model, each.at)
            mission.memory.mind(model.id).alerted = True
        ids.append([model.id])
    return ids


def is_decided(turn: Turn) -> bool:
    """Whether play stops: the mission is over, or waits for the GM to end it."""
    mission = turn.game.ongoing
    before = mission.ending
    follow_mission(turn)
    if turn.game.mission and mission.ending and mission.ending is not before:
        turn.title(say("joined", first=named(mission.ending.outcome), second=named(mission.ending)))
        while mission.castings:
            turn.tell(say("power-wasted", power=turn.game.powers[mission.castings.pop(0).power].name))
        if not turn.table.is_gm_away(turn.now):
            turn.tell(say("awaiting-debrief"))
        turn.call_gm()
    return mission.ending is not None


def _rest_after_victory(turn: Turn, wounds: int) -> None:
    hurt = [m for m in turn.game.models.values() if m.operative and 0 < m.wounds < m.stats[Stat.W]]
    if hurt:
        turn.tell(say("victory-rest", wounds=wounds))
    for model in hurt:
        model.wounds = min(model.wounds + wounds, model.stats[Stat.W])


def end_mission(turn: Turn, report: Report) -> None:
    game, mission = turn.game, turn.game.ongoing
    if report.is_won and report.done:
        _rest_after_victory(turn, 1 + report.bonus)
    for gear in mission.gear:
        if gear.owner in game.models:
            game.models[gear.owner].weapons.insert(0, gear.weapon)
    game.mission = None
    for model in game.models.values():
        model.conditions = {}
    for model in list(game.models.values()):
        if model.dead or not model.operative:
            _bury(turn, model)
            continue
        if model.deployed and not model.wounds:
            if not turn.table.is_gm_away(turn.now):
                turn.tell(say("fate-awaited", name=model.name))
            turn.ask(Survival(question=say("survival-question", name=model.name), operative=model.id))
        kept = model.model_dump(
            include={*Profile.model_fields, "id", "kind", "operative", "number", "wounds", "smash"}
        )
        game.models[model.id] = Model.model_validate(kept)
    drop_unused_copies(game)


def _bury(turn: Turn, model: Model) -> None:
    if model.operative:
        turn.tell(say("is-mourned", name=model.name))
    remove(turn, model)


@move(group="referee")
def debrief(turn: Turn, prompt: Survival, fate: Fate) -> None:
    model = turn.game.models[prompt.operative]
    turn.title(say("debrief-title", name=model.name))
    _meet_fate(turn, model, fate)


@move(group="referee", suggested=True)
def roll_fate(turn: Turn, prompt: Survival) -> None:
    model, report = turn.game.models[prompt.operative], turn.game.last_mission
    need, face = _LIVES_ON[(report and report.outcome) or Outcome.WITHDRAWAL], turn.dice.roll()
    turn.title(say("debrief-title", name=model.name))
    turn.show(Roll(str(face), purpose=say("fate-roll", need=need)))
    _meet_fate(turn, model, Fate.SURVIVES if face >= need else Fate.DIES)


def _meet_fate(turn: Turn, model: Model, fate: Fate) -> None:
    if fate is Fate.DIES:
        _bury(turn, model)
    else:
        turn.tell(say("pulls-through", name=model.name))


def rollover(turn: Turn) -> None:
    if turn.game.mission:
        return
    turn.tell(say("rest"))
    in_doubt = {prompt.operative for prompt in turn.waiting(Survival)}
    for model in turn.game.models.values():
        if model.id not in in_doubt:
            model.wounds = min(model.wounds + 1, model.stat(Stat.W))
    turn.begin()
