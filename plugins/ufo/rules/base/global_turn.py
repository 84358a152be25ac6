"""The global turn: ending it, and all that happens at its end."""

from typing import Annotated

from bot.api import By, Number, Option, Pick, at_base, move, say
from plugins.ufo.display.base_board import progress_line
from plugins.ufo.rules.base import jobs
from plugins.ufo.rules.base.admission import BedChoice, admit_the_wounded, tell_stay
from plugins.ufo.rules.base.barracks import refit_squads
from plugins.ufo.rules.base.command import in_command
from plugins.ufo.rules.base.council import hold_council
from plugins.ufo.rules.base.guard import keep_night_watch
from plugins.ufo.rules.base.infirmary import run_infirmary
from plugins.ufo.rules.base.projects import advance_projects, approve_by_order, readdress_requests
from plugins.ufo.rules.base.repairs import file_repairs
from plugins.ufo.rules.base.work import STATS, Saving, can_save, is_open_to, work_on
from plugins.ufo.rules.core.rulings import archive_old_rulings
from plugins.ufo.state.base import TURNS_A_MONTH, Stage
from plugins.ufo.state.fighters import Day, MissionRecord, Operative
from plugins.ufo.state.game import Ask, Turn, public_view
from plugins.ufo.state.options import BaseOrder
from plugins.ufo.state.penalties import nerve_tier


def settle_base(turn: Turn) -> None:
    """After every move at the base: admit the wounded, and keep repairs and requests up to date."""
    admit_the_wounded(turn)
    file_repairs(turn)
    readdress_requests(turn)


def follow_orders(turn: Turn, me: Operative) -> None:
    """A worker picks the project that suits them best, and saves time on it."""
    me.day.resting = True
    if turn.table.order(me.id, BaseOrder) is BaseOrder.WORK and not nerve_tier(me.stress - 1):
        running = [one for one in turn.game.base.projects if one.stage is Stage.RUNNING]
        slow = [one for one in running if can_save(one, Saving.TIME) and is_open_to(one, me)]
        if best := max(slow, key=lambda one: me.stats[STATS[one.department]], default=None):
            turn.tell(say("works-by-order", name=me.name, project=best.name))
            work_on(turn, me, best, Saving.TIME)


def _follow_standing_orders(turn: Turn) -> None:
    game = turn.game
    for choice in turn.withdraw_all(BedChoice):
        choice.default(turn)
    for project in game.base.projects:
        if project.stage is Stage.PROPOSED:
            approve_by_order(turn, project)
    for id in jobs.awaited(public_view(game)):
        follow_orders(turn, game.operatives[id])


def _roll_over(turn: Turn) -> bool:
    """End one global turn. True if something happened that should stop a run of several turns."""
    game, base = turn.game, turn.game.base
    turn.title(say("turn-over", turn=base.turn))
    settle_base(turn)
    _follow_standing_orders(turn)
    events = [advance_projects(turn), run_infirmary(turn)]
    jobs.let_all_rest(turn)
    refit_squads(turn)
    events.append(keep_night_watch(turn))
    for operative in game.operatives.values():
        operative.day, operative.sortie = Day(), MissionRecord()
    for staffer in base.staff:
        staffer.operations = 0
    base.done, base.watch = [], 0
    base.ledger.balances = [*base.ledger.balances, base.resources][-TURNS_A_MONTH:]
    if month_is_over := base.turn >= TURNS_A_MONTH:
        hold_council(turn)
    base.turn += 1
    turn.begin()
    return any(events) or month_is_over


def pass_time(turn: Turn, turns: int = 1) -> None:
    """Stop at the first event, and close the report with what is still going on."""
    first = turn.game.base.turn
    last = next((day for day in range(first, first + turns) if _roll_over(turn)), first + turns - 1)
    if last > first:
        turn.lead_with(say("turns-over", first=first, last=last))
    archive_old_rulings(turn)
    view = public_view(turn.game)
    for project in view.base.projects:
        if project.stage is Stage.RUNNING:
            turn.tell(progress_line(project))
    for patient in view.living:
        tell_stay(turn, patient)


def _formula(ask: Ask) -> list[Option]:
    return [Option(f"turn-{ask.view.base.turn}", say("turn-formula", turn=ask.view.base.turn))]


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command", button=True, timely=True)
def end_turn(turn: Turn, formula: Annotated[str, Pick(_formula, first=True)]) -> None:
    """`formula` lets "Global Turn 3/15 is over" be typed, and refuses it on any other turn."""
    pass_time(turn)


@move(by=By.GM, during=at_base, group="run", timely=True)
def run_turns(turn: Turn, count: Annotated[int, Number(1, TURNS_A_MONTH)]) -> None:
    pass_time(turn, count)
