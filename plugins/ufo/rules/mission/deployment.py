"""Starting a mission: the roster, the supply, and what waits there."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from bot.api import (
    By,
    Option,
    Pick,
    Refusal,
    Text,
    Words,
    at_base,
    begin_mission,
    in_mission,
    move,
    plan_options,
    say,
)
from plugins.ufo.rules.base.admission import BedChoice, needs_bed
from plugins.ufo.rules.base.ledger import post
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.core.rulings import lapse_scene_prompts
from plugins.ufo.state.base import Account
from plugins.ufo.state.fighters import Fighter, MissionRecord, Operative, Squad, Stance
from plugins.ufo.state.game import Ask, Mission, Turn, View
from plugins.ufo.state.library import Cover, MissionTemplate

_SUPPLIES = (2, 0, 1, *range(3, 21), 30, 50, 100)


def why_cannot_deploy(fighter: Fighter) -> Text | None:
    name = fighter.name
    if isinstance(fighter, Operative):
        return unless(not fighter.stay, "in-infirmary", name=name) or unless(
            fighter.able and fighter.stress > 0 and not needs_bed(fighter), "unfit", name=name
        )
    assert isinstance(fighter, Squad)
    return unless(fighter.leader, "no-leader", name=name) or unless(not fighter.down, "unfit", name=name)


def send(turn: Turn, fighter: Fighter) -> None:
    fighter.deployed, fighter.stance = True, Stance()
    if isinstance(fighter, Operative):
        fighter.sortie, fighter.stay = MissionRecord(), None
        fighter.edge.helped = fighter.edge.hindered = False


def launch(
    turn: Turn, plan: MissionTemplate, resources: int, roster: Sequence[Fighter], id: str = ""
) -> None:
    game = turn.game
    game.missions += 1
    turn.withdraw_all(BedChoice)
    lapse_scene_prompts(turn)
    game.mission = Mission(
        name=plan.name,
        plan=id,
        resources=resources,
        supply_distance=plan.supply_distance,
        soil=plan.soil,
        surprise=plan.surprise,
        cover=[Cover(id=turn.new_id(), **dict(cover)) for cover in plan.cover],
    )
    turn.title(say("mission-begins", name=plan.name))
    begin_mission(turn, plan, len(roster))
    for fighter in roster:
        send(turn, fighter)
    if squads := [fighter.name for fighter in roster if isinstance(fighter, Squad)]:
        turn.tell(say("squads-going", names=squads))
    post(turn, -resources, Account.MISSIONS, say("reason-supply", mission=plan.name))
    if not plan.enemies:
        turn.tell(say("mission-next-steps"), "gm")


def send_everyone_fit(turn: Turn, plan: str) -> None:
    """Start a planned mission with the usual supply, or as much of it as the base has."""
    game = turn.game
    fit = {id: one for id, one in game.operatives.items() if not why_cannot_deploy(one)}
    # A squad under a staff officer takes orders only from a GM, so it stays at the base.
    led = [squad for squad in game.squads.values() if squad.leader in fit and not why_cannot_deploy(squad)]
    supply = max(0, min(_SUPPLIES[0], game.base.resources))
    launch(turn, game.library.missions[plan], supply, [*fit.values(), *led], plan)


def _plans(ask: Ask) -> list[Option]:
    return [Option("+", say("blank-plan")), *plan_options(ask.view.library.missions, ask.view.played)]


def _supplies(ask: Ask) -> list[Option]:
    return [Option(str(n), str(n), n) for n in _SUPPLIES if n <= ask.view.base.resources]


def _reserve(view: View) -> Iterator[Option]:
    return (option(one, why_cannot_deploy(one)) for one in (*view.living, *view.squads) if not one.deployed)


def _roster(ask: Ask) -> list[Option]:
    fit = [one for one in ask.view.living if not why_cannot_deploy(one)]
    singly = (Option(o.id, o.label, [o.value], why_not=o.why_not) for o in _reserve(ask.view))
    return [Option("all", say("everyone-fit"), fit), *singly]


@move(by=By.GM, during=at_base, group="run", button=True)
def start_mission(
    turn: Turn,
    plan: Annotated[str, Pick(_plans, first=True)],
    resources: Annotated[int, Pick(_supplies, first=True)],
    roster: Annotated[list[list[Fighter]], Pick(_roster, many=True)],
    name: Annotated[str, Words(60, asked=False)] = "",
) -> None:
    game = turn.game
    going = {fighter.id: fighter for part in roster for fighter in part}
    if not going:
        raise Refusal(say("nobody-fit"))
    ready = game.library.missions.get(plan)
    chosen = ready or MissionTemplate(name=say("mission-number", number=game.missions + 1))
    renamed = chosen.model_copy(update={"name": name or chosen.name})
    launch(turn, renamed, resources, list(going.values()), plan if ready else "")


@move(by=By.GM, during=in_mission, group="run")
def reinforce(
    turn: Turn, unit: Annotated[Fighter, Pick(lambda ask: _reserve(ask.view), empty=say("no-reserve"))]
) -> None:
    turn.title(say("reinforces", name=unit.name))
    send(turn, unit)
