"""The global turn: ending it, and all that happens at its end."""

from typing import Annotated

from bot.api import By, Number, Option, Pick, at_base, move, say
from plugins.ufo.base import jobs
from plugins.ufo.base.admission import BedChoice, admit_the_wounded, tell_stay
from plugins.ufo.base.barracks import refit_squads
from plugins.ufo.base.board import progress_line
from plugins.ufo.base.command import in_command
from plugins.ufo.base.council import hold_council
from plugins.ufo.base.guard import keep_night_watch
from plugins.ufo.base.infirmary import run_infirmary
from plugins.ufo.base.projects import advance_projects, approve_by_order, readdress_requests
from plugins.ufo.base.repairs import file_repairs
from plugins.ufo.base.work import STATS, Saving, can_save, is_open_to, lend_a_hand
from plugins.ufo.options import BaseOrder
from plugins.ufo.rolls import nerve_tier
from plugins.ufo.rulings import file_the_oldest
from plugins.ufo.state.base import TURNS_A_MONTH, Stage
from plugins.ufo.state.fighters import Day, Operative, Sortie
from plugins.ufo.state.game import Look, Play, view_of


def keep_house(turn: Play) -> None:
    """After every move at the base: admit the wounded, and keep repairs and requests up to date."""
    admit_the_wounded(turn)
    file_repairs(turn)
    readdress_requests(turn)


def follow_orders(turn: Play, me: Operative) -> None:
    """A worker picks the project that suits them best, and saves time on it."""
    me.day.resting = True
    if turn.table.order(me.id, BaseOrder) is BaseOrder.WORK and not nerve_tier(me.stress - 1):
        running = [one for one in turn.game.base.projects if one.stage is Stage.RUNNING]
        slow = [one for one in running if can_save(one, Saving.TIME) and is_open_to(one, me)]
        if best := max(slow, key=lambda one: me.stats[STATS[one.department]], default=None):
            turn.tell(say("works-by-order", name=me.name, project=best.name))
            lend_a_hand(turn, me, best, Saving.TIME)


def _decide_for_the_silent(turn: Play) -> None:
    game = turn.game
    for choice in turn.waiting(BedChoice):
        turn.withdraw(choice)
        choice.default(turn)
    for project in game.base.projects:
        if project.stage is Stage.PROPOSED:
            approve_by_order(turn, project)
    for id in jobs.awaited(view_of(game)):
        follow_orders(turn, game.operatives[id])


def _roll_over(turn: Play) -> bool:
    """End one global turn. True if something happened that should stop a run of several turns."""
    game, base = turn.game, turn.game.base
    turn.title(say("turn-over", turn=base.turn))
    keep_house(turn)
    _decide_for_the_silent(turn)
    events = [advance_projects(turn), run_infirmary(turn)]
    jobs.let_all_rest(turn)
    refit_squads(turn)
    events.append(keep_night_watch(turn))
    for operative in game.operatives.values():
        operative.day, operative.sortie = Day(), Sortie()
    for staffer in base.staff:
        staffer.operations = 0
    base.done, base.watch = [], 0
    base.ledger.balances = [*base.ledger.balances, base.resources][-TURNS_A_MONTH:]
    if month_is_over := base.turn >= TURNS_A_MONTH:
        hold_council(turn)
    base.turn += 1
    turn.begin()
    return any(events) or month_is_over


def pass_time(turn: Play, turns: int = 1) -> None:
    """Stop at the first event, and close the report with what is still going on."""
    first = turn.game.base.turn
    last = next((day for day in range(first, first + turns) if _roll_over(turn)), first + turns - 1)
    if last > first:
        turn.lead_with(say("turns-over", first=first, last=last))
    file_the_oldest(turn)
    view = view_of(turn.game)
    for project in view.base.projects:
        if project.stage is Stage.RUNNING:
            turn.tell(progress_line(project))
    for patient in view.living:
        tell_stay(turn, patient)


def _formula(ask: Look) -> list[Option]:
    return [Option(f"turn-{ask.view.base.turn}", say("turn-formula", turn=ask.view.base.turn))]


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command", button=True, timely=True)
def end_turn(turn: Play, formula: Annotated[str, Pick(_formula, first=True)]) -> None:
    """`formula` lets "Global Turn 3/15 is over" be typed, and refuses it on any other turn."""
    pass_time(turn)


@move(by=By.GM, during=at_base, group="run", timely=True)
def run_turns(turn: Play, count: Annotated[int, Number(1, TURNS_A_MONTH)]) -> None:
    pass_time(turn, count)
