"""A mission's start and its end, with the debrief."""

from typing import Annotated

from bot.api import By, Label, Number, Option, Pick, Prompt, Refusal, Words, checkpoint, move, say
from plugins.xcom.absence import answer_for_all
from plugins.xcom.advances import advances_due
from plugins.xcom.armoury import restock
from plugins.xcom.decisions import withdraw_all
from plugins.xcom.dying import bleed
from plugins.xcom.fighters import WOUND_LIMIT, Fighter, Health
from plugins.xcom.fog import look
from plugins.xcom.squad import deploy, post_alien, stand_down
from plugins.xcom.stakes import Reroll
from plugins.xcom.state import SQUAD_LIMIT, Mission, Turn
from plugins.xcom.stock import stock_of
from plugins.xcom.templates import Scenario
from plugins.xcom.terrain import LANDING, SIDE_LIMIT, Tile, read_map, why_squares_missing
from plugins.xcom.view import Ask, at_base, in_mission

_FALLEN_KEPT = 30
_DRAWING_LIMIT = 4000
"""The most that a Discord form takes."""

Side = Annotated[int, Number(2, SIDE_LIMIT)]
MissionName = Annotated[str, Words(60)]


def launch(turn: Turn, name: Label, drawn: str, plan: Scenario | None = None) -> None:
    game = turn.game
    rows, landing = read_map(drawn)
    game.missions += 1
    turn.begin()
    turn.title(say("mission-begins", number=game.missions, name=name))
    answer_for_all(turn, wounds_too=True)
    withdraw_all(turn, Reroll)
    game.mission = mission = Mission(name=name, rows=rows, landing=landing[:SQUAD_LIMIT])
    if plan and plan.briefing:
        turn.tell(plan.briefing)
    templates = stock_of(game).library.aliens
    for alien in plan.aliens if plan else ():
        checkpoint()
        post_alien(turn, templates[alien.template], mission.grid.read(alien.square) or 0, alien.stance)
    for unit in game.side(alien=False):
        deploy(turn, unit)
    look(turn)


def launch_scenario(turn: Turn, id: str) -> None:
    plan = stock_of(turn.game).library.missions[id]
    launch(turn, plan.name, plan.map, plan)


def _plans(ask: Ask) -> list[Option]:
    return [
        Option(id, plan.name, note=say("alien-count", count=len(plan.aliens)))
        for id, plan in ask.view.plans.items()
    ]


@move(by=By.GM, during=at_base, group="missions", button=True)
def start_mission(turn: Turn, scenario: Annotated[str, Pick(_plans)]) -> None:
    launch_scenario(turn, scenario)


@move(by=By.GM, during=at_base, group="missions")
def draw_mission(
    turn: Turn, name: MissionName, map: Annotated[str, Words(_DRAWING_LIMIT, long=True)]
) -> None:
    if reason := why_squares_missing(map):
        raise Refusal(reason)
    launch(turn, name, map)


@move(by=By.GM, during=at_base, group="missions")
def open_field(turn: Turn, width: Side, height: Side, name: MissionName) -> None:
    launch(turn, name, "\n".join([Tile.GROUND * width] * (height - 1) + [LANDING.center(width, Tile.GROUND)]))


class Decided(Prompt):
    """One side has nobody able to fight. A ping would tell the squad that no unseen alien is left."""

    optional = True
    stops_clock = True

    def topic(self) -> str:
        return "mission"


def ask_if_decided(turn: Turn) -> None:
    mission = turn.game.fight
    sides = {unit.alien for unit in turn.game.units.values() if unit.able}
    if len(sides) == 2:
        withdraw_all(turn, Decided)
    elif mission.contested or turn.waiting(Decided):
        # An open question is asked anew, in case the other side is now the beaten one.
        turn.ask(Decided(question=say("ask-victory" if False in sides else "ask-defeat")))
        if mission.contested and False not in sides:
            turn.call_gm()
    mission.contested = len(sides) == 2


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


@move(by=By.GM, during=in_mission, group="aliens", button=True, timely=True)
def end_mission(turn: Turn, special: bool = False) -> None:
    game = turn.game
    turn.title(say("mission-ends", name=game.fight.name))
    answer_for_all(turn, wounds_too=True)
    squad = game.side(alien=False)
    if not any(unit.able for unit in squad):
        for unit in squad:
            while unit.health is Health.BLEEDING:
                bleed(turn, unit, unasked=True)
    withdraw_all(turn, Reroll, Decided)
    for unit in squad:
        if unit.health is Health.DEAD:
            turn.tell(say("in-memory", name=unit.name))
            game.fallen = [*game.fallen, unit.name][-_FALLEN_KEPT:]
            continue
        _reward(turn, unit, special=special)
        unit.health, unit.wounds, unit.treated_by = Health.ABLE, min(unit.wounds, WOUND_LIMIT), []
        stand_down(unit)
    game.units = {unit.id: unit for unit in squad if unit.able}
    game.mission = None
    restock(game)
    turn.begin()
    if due := [unit.name for unit in game.units.values() if advances_due(unit)]:
        turn.tell(say("advances-wait", names=due))
    turn.tell(say("award-hint"), "gm")


@move()
def debrief(turn: Turn, prompt: Decided, special: bool = False) -> None:
    end_mission(turn, special)


@move()
def fight_on(turn: Turn, prompt: Decided) -> None:
    turn.title(say("fight-goes-on"), "gm")
