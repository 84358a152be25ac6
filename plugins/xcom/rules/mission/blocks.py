"""Initiative: the two blocks, and the start and end of a turn."""

from typing import Annotated

from bot.api import (
    AliensPlayer,
    By,
    Option,
    Pick,
    Text,
    aliens_player,
    checkpoint,
    in_mission,
    move,
    say,
    signed,
)
from plugins.xcom.rules.core.actions import ACTION, ACTION_LIMIT, begin_action, has_turn
from plugins.xcom.rules.core.bennies import Shaken
from plugins.xcom.rules.core.decisions import Decision, deciders
from plugins.xcom.rules.core.fog import note_searched_places, update_sight
from plugins.xcom.rules.core.rerolls import Consequence, Reroll, show_roll
from plugins.xcom.rules.core.traits import TraitRoll, successes, trait_roll
from plugins.xcom.rules.health.dying import bleed
from plugins.xcom.rules.mission.defaults import take_defaults_at_block_end
from plugins.xcom.state.fighters import Attribute, Effort, Fighter, Health
from plugins.xcom.state.game import Turn, is_aliens, round_of
from plugins.xcom.state.options import Unshake
from plugins.xcom.state.views import Ask, actor, gm_view


def block_title(block: int) -> Text:
    return say("block-aliens" if is_aliens(block) else "block-operatives", round=round_of(block))


def _whose_block(turn: Turn) -> list[Fighter]:
    return turn.game.side(alien=is_aliens(turn.game.fight.block))


def next_block(turn: Turn) -> None:
    take_defaults_at_block_end(turn)
    # The offers to shake it off are made anew, so that they are on the new block's card.
    turn.withdraw_all(Reroll)
    turn.withdraw_all(Shaken)
    mission = turn.game.fight
    mission.block += 1
    mission.blasts = [blast for blast in mission.blasts if blast.block >= mission.block - 1]
    turn.begin()
    turn.title(block_title(mission.block), rank="spare")
    for unit in turn.game.units.values():
        unit.met, unit.saw = {}, []
        if not is_aliens(mission.block):
            unit.effort = Effort(aimed=unit.effort.aiming)
    for unit in _whose_block(turn):
        unit.watch = None
        mission.prepared.pop(unit.id, None)
    update_sight(turn)
    note_searched_places(turn)
    _ping_gm(turn)


def _ping_gm(turn: Turn) -> None:
    """The engine pings the players."""
    # A plan that waits for review brings its own ping, but with no aliens there is no plan.
    is_by_hand = aliens_player(turn) is AliensPlayer.GM or not _whose_block(turn)
    if is_aliens(turn.game.fight.block) and is_by_hand:
        turn.call_gm()


class Recovery(Consequence):
    tag = "Recovery"

    needs_raise: bool

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        count = successes(results[0])
        return say("verdict-recovery", band=min(2, count if self.needs_raise else 2 * count))


def _start_turn(turn: Turn, unit: Fighter) -> None:
    checkpoint()
    unit.effort.started = True
    if unit.health is Health.BLEEDING:
        bleed(turn, unit)
    elif unit.shaken:
        needs_raise = turn.table.option(Unshake) is Unshake.RAISE
        roll = trait_roll(gm_view(turn.game), unit, Attribute.SPIRIT)
        count = successes(show_roll(turn, unit, roll, Recovery(needs_raise=needs_raise))[0])
        unit.shaken, unit.effort.dazed = not count, needs_raise and count == 1


def advance_turns(turn: Turn) -> None:
    """Start each turn that no decision holds up, and end the block if everyone able is done."""
    busy = deciders(turn)
    for unit in _whose_block(turn):
        if not (unit.effort.started or unit.id in busy):
            _start_turn(turn, unit)
    able = [unit for unit in _whose_block(turn) if unit.able]
    # With no objectives, an empty block waits: the GM may want to bring more aliens in.
    may_be_empty = is_aliens(turn.game.fight.block) and turn.game.fight.goals.objectives
    if (able or may_be_empty) and all(unit.effort.done for unit in able):
        next_block(turn)
        advance_turns(turn)


@move(during=in_mission, checks=[has_turn], group="fight", button=True, timely=True, any_unit=True)
def end_turn(turn: Turn, me: Fighter) -> None:
    turn.title(say("ends-turn", name=me.name), me.sheet_audience, rank="quiet")
    me.effort.done = True


@move(by=By.GM, during=in_mission, group="aliens", button=True, timely=True)
def end_block(turn: Turn) -> None:
    if turn.waiting(Decision):
        turn.title(say("block-ends"))
    next_block(turn)


def _counts(ask: Ask) -> list[Option]:
    unit = actor(ask)
    reason = say("declare-first") if unit.effort.rolled else None
    return [
        Option(str(count), say("action-count", count=count), count, signed(2 - 2 * count), reason)
        for count in range(max(1, unit.effort.actions), ACTION_LIMIT + 1)
        if count != unit.effort.declared
    ]


@move(during=in_mission, checks=ACTION, group="fight", any_unit=True)
def declare(turn: Turn, me: Fighter, count: Annotated[int, Pick(_counts)]) -> None:
    begin_action(turn, me, say("declares", name=me.name, count=count))
    me.effort.declared = count
