"""A mission's start and its end, with the debrief."""

from collections.abc import Sequence
from typing import Annotated

from bot.api import (
    By,
    Number,
    Pick,
    Refusal,
    Report,
    Words,
    at_base,
    begin_mission,
    checkpoint,
    move,
    plan_options,
    say,
)
from plugins.xcom.map.squares import middle
from plugins.xcom.map.terrain import LANDING, SIDE_LIMIT, Tile, why_squares_missing
from plugins.xcom.rules.base.advances import advances_due
from plugins.xcom.rules.base.armoury import restock
from plugins.xcom.rules.core.fog import update_sight
from plugins.xcom.rules.core.rerolls import Reroll
from plugins.xcom.rules.health.dying import bleed
from plugins.xcom.rules.mission.defaults import take_defaults
from plugins.xcom.rules.mission.squad import clear_mission_state, deploy, free_square, place_alien
from plugins.xcom.state.content import AlienEntry, Scenario
from plugins.xcom.state.fighters import WOUND_LIMIT, Fighter, Health
from plugins.xcom.state.game import SQUAD_LIMIT, Game, Mission, Turn
from plugins.xcom.state.library import content_of

_FALLEN_KEPT = 30
_DRAWING_LIMIT = 4000
"""The most that a Discord form takes."""

Side = Annotated[int, Number(2, SIDE_LIMIT)]
MissionName = Annotated[str, Words(60)]


def launch(turn: Turn, plan: Scenario, id: str = "") -> None:
    game, squad = turn.game, turn.game.side(alien=False)
    grid, landing = plan.field()
    game.missions += 1
    turn.title(say("mission-begins", number=game.missions, name=plan.name))
    take_defaults(turn, wounds_too=True)
    turn.withdraw_all(Reroll)
    game.mission = Mission(
        name=plan.name,
        plan=id,
        rows=grid.rows,
        landing=landing[:SQUAD_LIMIT],
        walls=grid.walls.text,
        picture=plan.picture,
        explored=None if plan.plan_known else "0",
        scenery=[each.patch for each in plan.scenery],
    )
    begin_mission(turn, plan, len(squad))
    for unit in squad:
        deploy(turn, unit)
    update_sight(turn)


def bring_in(turn: Turn, entries: Sequence[AlienEntry]) -> list[list[str]]:
    game, templates, ids = turn.game, content_of(turn.game).library.aliens, []
    for entry in entries:
        checkpoint()
        square = free_square(game, [game.fight.grid.read(entry.square) or 0])
        ids.append([place_alien(turn, templates[entry.template], square, entry.stance).id] if square else [])
        if entry.alert:
            _tell_of_squad(game, ids[-1])
    # At the start of a mission the squad has yet to land.
    if all(unit.square for unit in game.side(alien=False)):
        update_sight(turn)
    return ids


def _tell_of_squad(game: Game, aliens: list[str]) -> None:
    """A squad that has yet to land is expected at its landing."""
    mission, squad = game.fight, [unit for unit in game.side(alien=False) if unit.able]
    for id, square in [(unit.id, unit.square) for unit in squad if unit.square] or [("", mission.landing[0])]:
        mission.memory.hear(id, middle(square), aliens)


@move(by=By.GM, during=at_base, group="missions", button=True)
def start_mission(
    turn: Turn, scenario: Annotated[str, Pick(lambda ask: plan_options(ask.view.plans))]
) -> None:
    launch(turn, content_of(turn.game).library.missions[scenario], scenario)


@move(by=By.GM, during=at_base, group="missions")
def draw_mission(
    turn: Turn, name: MissionName, map: Annotated[str, Words(_DRAWING_LIMIT, long=True)]
) -> None:
    if reason := why_squares_missing(map):
        raise Refusal(reason)
    launch(turn, Scenario(name=name, map=map))


@move(by=By.GM, during=at_base, group="missions")
def open_field(turn: Turn, width: Side, height: Side, name: MissionName) -> None:
    rows = [Tile.GROUND * width] * (height - 1) + [LANDING.center(width, Tile.GROUND)]
    launch(turn, Scenario(name=name, map="\n".join(rows)))


def _reward(turn: Turn, unit: Fighter, *, special: bool) -> None:
    gains = {
        "survived": 3,
        "no-losses": 0 if turn.game.fight.deaths else 2,
        "special": 2 * special,
        "benny": min(1, unit.bennies),
    }
    unit.xp += sum(gains.values())
    reasons = [say(f"xp-{reason}", xp=xp) for reason, xp in gains.items() if xp]
    turn.tell(say("xp-gained", name=unit.name, xp=sum(gains.values()), reasons=reasons))


def debrief(turn: Turn, report: Report) -> None:
    game = turn.game
    take_defaults(turn, wounds_too=True)
    squad = game.side(alien=False)
    if not any(unit.able for unit in squad):
        for unit in squad:
            while unit.health is Health.BLEEDING:
                bleed(turn, unit, unasked=True)
    turn.withdraw_all(Reroll)
    report.dead = game.fight.deaths
    for unit in squad:
        if unit.health is Health.DEAD:
            turn.tell(say("in-memory", name=unit.name))
            game.fallen = [*game.fallen, unit.name][-_FALLEN_KEPT:]
            continue
        _reward(turn, unit, special=bool(report.bonus))
        unit.health, unit.wounds, unit.treated_by = Health.ABLE, min(unit.wounds, WOUND_LIMIT), []
        clear_mission_state(unit)
    game.units = {unit.id: unit for unit in squad if unit.able}
    game.mission = None
    restock(game)
    if due := [unit.name for unit in game.units.values() if advances_due(unit)]:
        turn.tell(say("advances-wait", names=due))
    turn.tell(say("award-hint"), "gm")
