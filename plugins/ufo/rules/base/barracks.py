"""Squads at the base: forming, leading and training them."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Number, Option, Pick, at_base, check_room, free_name, move, named, say
from plugins.ufo.display.lines import training_line
from plugins.ufo.rules.base.command import in_command
from plugins.ufo.rules.base.jobs import can_work, do_job
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import AnyWeapon, ShortName, option, options
from plugins.ufo.rules.core.rolls import Insight, odds_on
from plugins.ufo.state.base import MOST_SQUADS, Post, Staffer
from plugins.ufo.state.fighters import Operative, Squad
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Size, Stat

LEADS_UP_TO = {Post.SERGEANT: Size.SMALL, Post.LIEUTENANT: Size.MEDIUM, Post.MAJOR: Size.LARGE}
MARKS_A_STEP = 6
BEST_TRAINING = 3

_NO_SQUADS = say("no-squads")


@move(by=By.GM, during=at_base, group="run")
def form_squad(
    turn: Turn, weapon: AnyWeapon, name: ShortName, headcount: Annotated[int, Number(5, 60)]
) -> None:
    game = turn.game
    check_room(len(game.squads) + 1, MOST_SQUADS, say("kind-squads"))
    called = free_name(turn, name, [one.name for one in game.fighters])
    squad = Squad(id=turn.new_id(), name=called, headcount=headcount, weapons=[weapon.issued(turn.new_id())])
    game.squads[squad.id] = squad
    turn.title(say("squad-formed"))
    turn.tell(say("squad-next-steps"))


def _leaders(ask: Ask) -> Iterator[Option]:
    size = ask.args["squad"].size
    for officer in ask.view.base.staff:
        if most := LEADS_UP_TO.get(officer.post):
            why_not = unless(size.rank <= most.rank, "rank-too-low", name=officer.name, size=named(size))
            yield option(officer, why_not, named(officer.post))
    yield from options(ask.view.living)


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command")
def assign_leader(
    turn: Turn,
    squad: Annotated[Squad, Pick(lambda ask: options(ask.view.squads), empty=_NO_SQUADS)],
    leader: Annotated[Operative | Staffer, Pick(_leaders)],
) -> None:
    squad.leader = leader.id
    turn.title(say("leads-squad", name=leader.name, squad=squad.name))


def _trainable(ask: Ask) -> Iterator[Option]:
    for squad in ask.view.squads:
        why_not = unless(squad.training < BEST_TRAINING, "fully-trained", name=squad.name)
        yield option(squad, why_not, training_line(squad))


@move(during=at_base, checks=[can_work], odds=odds_on(Stat.STRENGTH), group="work")
def train(
    turn: Turn,
    me: Operative,
    squad: Annotated[Squad, Pick(_trainable, empty=_NO_SQUADS)],
    insight: Insight = False,
) -> None:
    turn.title(say("trains", name=me.name, squad=squad.name))
    marks = do_job(turn, me, squad.name, Stat.STRENGTH, "train-result", insight)
    total = min(squad.training * MARKS_A_STEP + squad.marks + marks, BEST_TRAINING * MARKS_A_STEP)
    squad.training, squad.marks = divmod(total, MARKS_A_STEP)
    turn.tell(training_line(squad))


def refit_squads(turn: Turn) -> None:
    for squad in turn.game.squads.values():
        squad.health = min(squad.health + 1, squad.max_health)
        squad.stress = min(squad.stress + 1, squad.max_stress)
