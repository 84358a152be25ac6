"""Getting to a mission's objectives and working on them. With no map, a place is so many steps in."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Combatant, Label, Odds, Option, Pick, Site, Team, Text, in_mission, listed, move, say
from plugins.ufo.rules.core.checks import has_action, not_pinned, unless
from plugins.ufo.rules.core.rolls import Insight, stat_odds
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.rules.narrative.moves import roll_for
from plugins.ufo.state.fighters import MOST_STEPS, Enemy, Fighter, Operative, Squad
from plugins.ufo.state.game import Ask, Game, Turn, View, actor, current_mission
from plugins.ufo.state.library import MOST_COVER, Cover
from plugins.ufo.state.terms import Feat, Stat


def combatants(holder: Game | View) -> Iterator[Combatant]:
    """A squad of soldiers keeps up with its leader, or else with the first operative."""
    steps = {one.id: one.stance.steps for one in holder.team}
    for one in holder.fighters:
        if one.deployed:
            at = one.stance.steps
            if isinstance(one, Squad):
                at = steps.get(one.leader, next(iter(steps.values()), 0))
            team, kind = (Team.ENEMY, one.kind) if isinstance(one, Enemy) else (Team.SQUAD, "")
            yield Combatant(one.id, one.name, team, one.able, one.gone, one.hidden, (at, 0), kind)


def is_under_fire(holder: Game | View) -> bool:
    return any(isinstance(one, Enemy) and one.able and not one.hidden for one in holder.fighters)


def work_odds(ask: Ask) -> Odds:
    return stat_odds(ask, Stat.AGILITY) if is_under_fire(ask.view) else Odds(None)


def work(turn: Turn, me: Operative, insight: bool = False) -> bool:
    spend_action(turn, me)
    return not is_under_fire(turn.game) or roll_for(turn, me, Feat.ACT_UNDER_FIRE, "", insight).success


def why_cannot_capture(target: Fighter) -> Text | None:
    is_weak = 2 * target.health <= target.max_health or 2 * target.stress <= target.max_stress
    return unless(is_weak, "too-strong-to-capture", name=target.name)


def change_cover(turn: Turn, site: Site, level: int) -> None:
    mission = current_mission(turn.game)
    mission.cover = [cover for cover in mission.cover if cover.name != site.name]
    if not level:
        turn.tell(say("cover-removed", name=site.name))
    elif len(mission.cover) < MOST_COVER:
        mission.cover.append(Cover(id=turn.new_id(), name=site.name, level=level))
        turn.tell(say("cover-offered", name=site.name, level=level))


def _ways(ask: Ask) -> Iterator[Option]:
    goals, here = ask.view.goals, actor(ask).stance.steps
    for id, steps in (("in", here + 1), ("back", here - 1)) if goals and goals.objectives else ():
        if goals and 0 <= steps <= MOST_STEPS:
            there: list[Label] = [site.name for site in goals.sites.values() if site.at[0] == steps]
            note = listed([say("steps-ahead", steps=steps), *there])
            yield Option(id, say(f"way-{id}"), steps, note)


@move(during=in_mission, checks=[has_action, not_pinned], odds=work_odds, group="combat")
def advance(
    turn: Turn,
    me: Operative,
    way: Annotated[int, Pick(_ways, empty=say("nowhere-to-advance"))],
    insight: Insight = False,
) -> None:
    turn.title(say("advances" if way > me.stance.steps else "falls-back", name=me.name))
    if work(turn, me, insight):
        me.stance.steps = way
        me.stance.take(0)
        turn.tell(say("now-steps-in", name=me.name, place=say("steps-ahead", steps=way)))
