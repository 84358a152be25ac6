"""Ending a mission."""

from collections import Counter
from enum import StrEnum, auto
from typing import Annotated

from bot.api import Ending, Label, Option, Pick, Report, members, move, say
from plugins.ufo.rules.base.admission import triage
from plugins.ufo.rules.base.ledger import post, stock
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.rules.core.rulings import OperativePrompt, lapse_scene_prompts
from plugins.ufo.rules.core.tracks import die, remove_operative
from plugins.ufo.state.base import Account
from plugins.ufo.state.equipment import ItemTemplate, Load, Use
from plugins.ufo.state.fighters import Bonuses, MissionRecord, Operative, Stance
from plugins.ufo.state.game import Ask, Turn, current_mission

BONUS_RESOURCES = 5
"""For each optional objective of a mission that is won."""


class Verdict(StrEnum):
    SAVED = auto()
    LOST = auto()


class Fate(OperativePrompt):
    """The GM rules on an operative who comes home dying or insane."""

    tag = "Fate"
    blocking = True
    of_mind: bool
    is_hopeful: bool = True
    """Whether the suggested verdict is that they are saved."""

    def is_stale(self, turn: Turn) -> bool:
        operative = turn.game.operatives[self.subject]
        return operative.deployed or not (operative.insane if self.of_mind else operative.dying)


def debrief(turn: Turn, report: Report) -> None:
    game, mission = turn.game, current_mission(turn.game)
    won, team = report.is_won, game.team
    lapse_scene_prompts(turn)
    game.base.ledger.won += won
    game.base.ledger.lost += not won
    if dead := [one for one in game.operatives.values() if one.dead]:
        turn.tell(say("debrief-dead", names=[one.name for one in dead]))
    if won and team:
        turn.tell(say("debrief-xp", names=[one.name for one in team]))
        for operative in team:
            gain_xp(turn, operative, say("xp-mission"), quiet=True)
    _bring_loot(turn, [*team, *dead] if won else team, won)
    post(turn, BONUS_RESOURCES * report.bonus, Account.MISSIONS, say("reason-bonus"))
    post(turn, mission.resources, Account.MISSIONS, say("reason-returned"))
    game.mission, game.enemies = None, {}
    for operative in dead:
        remove_operative(turn, operative)
    for squad in game.squads.values():
        squad.deployed, squad.stance = False, Stance()
    for operative in team:
        _return_to_base(turn, operative)


def _bring_loot(turn: Turn, team: list[Operative], won: bool) -> None:
    """What was carried comes home. What lies on the field does only if the field was won."""
    fallen = (enemy for enemy in turn.game.enemies.values() if won and enemy.down and not enemy.hidden)
    loot: list[ItemTemplate] = [enemy.loot for enemy in fallen if enemy.loot]
    for operative in team:
        loot += (item for item in operative.items if item.use is Use.LOOT)
        operative.items = [item for item in operative.items if item.use is not Use.LOOT]
    for item in loot:
        stock(turn, item.name, item.price)
    names = [item.name for item in loot]
    counts = Counter(names.index(name) for name in names)
    lots: list[Label] = [say("lot", name=names[at], count=count) for at, count in counts.items()]
    if lots:
        turn.tell(say("debrief-loot", loot=lots))


def _return_to_base(turn: Turn, operative: Operative) -> None:
    operative.deployed, operative.first_bonds = False, None
    operative.stance, operative.sortie, operative.edge = Stance(), MissionRecord(), Bonuses()
    for weapon in operative.weapons:
        weapon.load = Load.READY
    if operative.dying and operative.dying.will_live:
        operative.dying = None
    _triage_if_safe(turn, operative)


def _triage_if_safe(turn: Turn, operative: Operative) -> None:
    if not (operative.dying or operative.insane or operative.deployed or operative.stay):
        triage(turn, operative)


def ask_for_fates(turn: Turn) -> None:
    """Of everyone at the base who is dying or insane. One who is both is asked about in that order."""
    for operative in turn.game.operatives.values():
        at_risk = operative.dying or operative.insane
        if at_risk and all(fate.subject != operative.id for fate in turn.waiting(Fate)):
            of_mind = not operative.dying
            question = say("fate-mind" if of_mind else "fate-body", name=operative.name)
            if not turn.table.is_gm_away(turn.now):
                turn.tell(say("awaits-fate", name=operative.name))
            is_hopeful = _is_hopeful(turn.game.last_mission, of_mind)
            turn.ask(Fate(question=question, subject=operative.id, of_mind=of_mind, is_hopeful=is_hopeful))


def _is_hopeful(last: Report | None, of_mind: bool) -> bool:
    """The dying live if anybody was left to carry them out. The Insane recover only after a victory."""
    return last is None or (last.is_won if of_mind else last.ending is not Ending.SQUAD_DOWN)


def _verdicts(ask: Ask) -> list[Option]:
    return members(Verdict)[:: 1 if ask.prompt.is_hopeful else -1]


@move(suggested=True)
def rule_fate(turn: Turn, fate: Fate, verdict: Annotated[Verdict, Pick(_verdicts)]) -> None:
    operative = turn.game.operatives[fate.subject]
    turn.title(say("fate-title", name=operative.name))
    if verdict is Verdict.LOST and fate.of_mind:
        turn.tell(say("invalided", name=operative.name))
        remove_operative(turn, operative)
    elif verdict is Verdict.LOST:
        die(turn, operative)
    else:
        turn.tell(say("comes-round" if fate.of_mind else "pulls-through", name=operative.name))
        if fate.of_mind:
            operative.stress = max(operative.stress, 0)
        else:
            operative.dying = None
        _triage_if_safe(turn, operative)
