"""The campaign round the battles: joining, starting and ending a mission, the debrief, and healing."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from bot.api import (
    NAME_LIMIT,
    Ask,
    By,
    NewName,
    Option,
    Pick,
    Prompt,
    check_room,
    free_name,
    may_join,
    move,
    one_line,
    say,
)
from plugins.psyphase.cards import Play
from plugins.psyphase.command import at_base, in_mission
from plugins.psyphase.descriptions import kit_text
from plugins.psyphase.field import Field
from plugins.psyphase.files import Template
from plugins.psyphase.library import library_of, recall
from plugins.psyphase.placing import bring_on, deploy, new_model, next_number, part
from plugins.psyphase.profiles import Profile, Stat
from plugins.psyphase.sequence import Side, round_at
from plugins.psyphase.state import Battle, Game, Model
from plugins.psyphase.views import seen
from plugins.psyphase.wounds import release

OPERATIVE_LIMIT = 40


class Decided(Prompt):
    """Asks the GM to end the mission."""

    stops_clock: ClassVar[bool] = True

    def is_stale(self, turn: Play) -> bool:
        return turn.game.battle is None or winner(turn.game) is None

    def topic(self) -> str:
        return "mission"


class Survival(Prompt):
    operative: str

    def is_stale(self, turn: Play) -> bool:
        model = turn.game.models.get(self.operative)
        return model is None or model.wounds > 0

    def topic(self) -> str:
        return self.operative


class Fate(StrEnum):
    SURVIVES = auto()
    DIES = auto()


def _templates(ask: Ask[Field]) -> list[Option]:
    library = ask.view.library()
    return [Option(id, each.name, each, kit_text(each, library)) for id, each in library.templates.items()]


@move(by=By.ANYONE, checks=[may_join], group="actions")
def join(turn: Play, template: Annotated[Template, Pick(_templates)], name: NewName = "") -> None:
    game, library = turn.game, library_of(turn.game)
    check_room(sum(m.operative for m in game.models.values()) + 1, OPERATIVE_LIMIT, say("operatives"))
    taken = [model.name for model in seen(game).models.values()]
    wanted = name or one_line(turn.user_name)[:NAME_LIMIT] or template.name
    model = new_model(turn, template, free_name(turn, wanted, taken), library)
    model.operative, model.number = True, next_number(game)
    turn.seat(model.id)
    turn.title(say("joins", name=model.name))
    turn.tell(say("sheet-item", name=template.name, text=kit_text(template, library)))
    if game.battle:
        deploy(game, model, game.battle.landing)


def remove(turn: Play, model: Model) -> None:
    release(turn, model)
    part(turn.game, model)
    del turn.game.models[model.id]
    turn.table.orders.pop(model.id, None)


def _scenarios(ask: Ask[Field]) -> list[Option]:
    return [Option(id, mission.name) for id, mission in ask.view.library().missions.items()]


@move(by=By.GM, during=at_base, group="referee", button=True)
def start_mission(turn: Play, scenario: Annotated[str, Pick(_scenarios)]) -> None:
    game, library = turn.game, library_of(turn.game)
    plan = library.missions[scenario]
    pieces = [piece.model_copy(update={"opens": list(piece.opens)}) for piece in plan.pieces]
    game.battle = Battle(name=plan.name, size=plan.size, landing=plan.landing, pieces=pieces)
    turn.title(say("mission-begins", name=plan.name))
    if plan.briefing:
        turn.tell(plan.briefing)
    squad = [model for model in game.models.values() if model.wounds]
    for placed in plan.models:
        bring_on(turn, library.templates[placed.template], placed.at, library, hidden=placed.hidden)
    for model in squad:
        deploy(game, model, plan.landing)
    turn.begin()


def winner(game: Game) -> Side | None:
    deployed = [model for model in game.models.values() if model.deployed]
    if not any(model.origin is Side.ALIENS and model.wounds for model in deployed):
        return Side.XCOM
    squad = [model for model in deployed if model.operative]
    return Side.ALIENS if squad and not any(model.wounds for model in squad) else None


def is_decided(turn: Play) -> bool:
    """Stop play when a side has nobody left, and take it up again if the GM brings someone on."""
    battle, side = turn.game.mission, winner(turn.game)
    if side is not battle.winner:
        battle.winner = side
        if side:
            turn.title(say(f"won-by-{side}"))
            while battle.castings:
                turn.tell(say("power-wasted", power=turn.game.powers[battle.castings.pop(0).power].name))
            turn.tell(say("awaiting-debrief"))
            turn.ask(Decided(question=say("end-mission-question", result=say(f"won-by-{side}"))))
    return side is not None


@move(by=By.GM, during=in_mission, group="referee", slash=True, timely=True)
def end_mission(turn: Play) -> None:
    game, battle = turn.game, turn.game.mission
    turn.title(say("mission-ends", name=battle.name))
    turn.tell(say("mission-result", rounds=round_at(battle.step), casualties=len(battle.fallen)))
    for gear in battle.gear:
        if gear.owner in game.models:
            game.models[gear.owner].weapons.insert(0, gear.weapon)
    game.battle = None
    for model in list(game.models.values()):
        model.conditions = {}
    for model in list(game.models.values()):
        if model.dead or not model.operative:
            _bury(turn, model)
            continue
        if model.deployed and not model.wounds:
            turn.tell(say("fate-awaited", name=model.name))
            turn.ask(Survival(question=say("survival-question", name=model.name), operative=model.id))
        kept = model.model_dump(
            include={*Profile.model_fields, "id", "kind", "operative", "number", "wounds", "smash"}
        )
        game.models[model.id] = Model.model_validate(kept)
    recall(game)
    turn.begin()


def _bury(turn: Play, model: Model) -> None:
    if model.operative:
        turn.tell(say("is-mourned", name=model.name))
    if (user := turn.table.owner(model.id)) is not None:
        turn.table.players[user].may_join = True
    remove(turn, model)


@move(group="referee")
def close_mission(turn: Play, prompt: Decided) -> None:
    end_mission(turn)


@move(group="referee")
def debrief(turn: Play, prompt: Survival, fate: Fate) -> None:
    model = turn.game.models[prompt.operative]
    turn.title(say("debrief-title", name=model.name))
    if fate is Fate.DIES:
        _bury(turn, model)
    else:
        turn.tell(say("pulls-through", name=model.name))


def rollover(turn: Play) -> None:
    if turn.game.battle:
        return
    turn.tell(say("rest"))
    in_doubt = {prompt.operative for prompt in turn.waiting(Survival)}
    for model in turn.game.models.values():
        if model.id not in in_doubt:
            model.wounds = min(model.wounds + 1, model.stat(Stat.W))
    turn.begin()
