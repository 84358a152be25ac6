"""The moves that an operative could make, and what each is worth to the squad."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from bot.api import (
    Aims,
    Brief,
    Candidate,
    Choice,
    Label,
    Step,
    Worth,
    joined,
    named,
    objective,
    percent,
    say,
    step,
)
from plugins.ufo.ai.harm import harm_of
from plugins.ufo.gm.lost_nerve import Panic, panics_of, play_panic
from plugins.ufo.rules.core.rolls import band_shares, chances
from plugins.ufo.rules.custom_moves.moves import special, special_alone, special_bonuses, summary_of
from plugins.ufo.rules.mission.attack import (
    area_attack,
    attack,
    attack_bonuses,
    ready_weapon,
    return_fire,
    suppress,
)
from plugins.ufo.rules.mission.burn_xp import Boon, burn_xp
from plugins.ufo.rules.mission.cover import dig_in, take_cover
from plugins.ufo.rules.mission.damage import Shot, aim, chance_to_fell
from plugins.ufo.rules.mission.first_aid import bandage, catch_breath, stabilise
from plugins.ufo.rules.mission.heavy_blows import heavy_shot
from plugins.ufo.rules.mission.reload import reload, resupply
from plugins.ufo.rules.mission.squads import squad_attack
from plugins.ufo.rules.mission.subdue import subdue
from plugins.ufo.rules.narrative.helping import assist
from plugins.ufo.rules.narrative.moves import act_under_fire, scavenge
from plugins.ufo.rules.narrative.objectives import advance
from plugins.ufo.state.equipment import Tag, Weapon
from plugins.ufo.state.fighters import Condition, Enemy, Fighter, Operative
from plugins.ufo.state.game import View, current_mission
from plugins.ufo.state.library import Aim, CustomMove, Does, Effect, Whom
from plugins.ufo.state.terms import Band

Move = Callable[..., None]

_MOST_IN_A_BLAST = 3
_ACTIONS_PER_STEP = 1.6
"""What a step or a task takes on average under fire, for judging when to hurry."""
_OPENING = 0.25
"""The harm that the GM's move on a 6− is expected to do."""
_WOULD_NOT_FIRE = 0.6
"""The share of return fire that is a real cost: left alone, an enemy often fires as the round ends."""
_PANICS = {Panic.STRIKE: Worth(harm=1), Panic.HIDE: Worth(cover=1), Panic.BOLT: Worth(risk=-0.1)}


def panic_turns(view: View, me: Operative) -> Iterator[Candidate]:
    for how in panics_of(view, me):
        worth = _PANICS.get(how, Worth(harm=0.1 * (how is Panic.SPRAY)))
        yield Candidate([step(play_panic, operative=me.id, how=how.value)], worth, partial(named, how), how)


def _reason(choice: Choice) -> Label:
    move = choice.move
    is_bare = move.spread or choice.label == move.label
    return _with_odds(
        choice.label if is_bare else say("move-on", move=move.label, target=choice.label), choice
    )


def _with_odds(what: Label, choice: Choice, detail: Label | None = None) -> Label:
    """Such as "Attack → Gleaner 2 · 72% to succeed · Clean hit 28%"."""
    odds = choice.odds
    chance = say("plan-chance", chance=percent(odds.chance)) if odds and odds.chance else None
    return joined(what, chance, detail or (odds.detail if odds else None))


def _chance(choice: Choice) -> float:
    return float(choice.odds.chance) if choice.odds and choice.odds.chance is not None else 1


def _arguments(choice: Choice) -> dict[str, str]:
    return {name: id for name, id in choice.given.items() if name != "who"}


def _candidate(choice: Choice, worth: Worth, target: str = "") -> Candidate:
    return Candidate(
        [Step(choice.move.name, _arguments(choice))],
        worth,
        partial(_reason, choice),
        choice.move.name,
        target,
    )


def squad_turns(view: View, id: str, brief: Brief, aims: Aims) -> Iterator[Candidate]:
    squad = next(squad for squad in view.squads if squad.id == id)
    enemies = {enemy.id: enemy for enemy in view.enemies_in_sight if enemy.id not in aims.spare}
    for choice in brief.legal_actions(squad_attack, squad=id) if squad.stress > 0 else ():
        if enemy := enemies.get(choice.given["target"]):
            harm = harm_of(aim(squad, squad.weapons[0], enemy), brief.table)
            yield _candidate(choice, Worth(harm=harm), enemy.id)


def _boon_for(me: Operative) -> Boon | None:
    """XP is burnt only by an operative who is close to leaving the fight."""
    return Boon.INSPIRATION if me.stress <= 3 else Boon.ARMOUR if me.health <= 2 else None


class OperativeTurns:
    def __init__(self, view: View, me: Operative, brief: Brief, aims: Aims) -> None:
        self.view, self.me, self.brief, self.aims, self.table = view, me, brief, aims, brief.table
        self.enemies = {enemy.id: enemy for enemy in view.enemies_in_sight}
        self.is_informed = me.sortie.informed
        self.legal: Callable[..., Iterator[Choice]] = partial(
            brief.legal_actions, **({"insight": "1"} if self.is_informed else {})
        )

    def candidates(self) -> Iterator[Candidate]:
        yield from self._free_actions()
        if self.me.stance.actions:
            yield from self._attacks()
            yield from self._specials()
            yield from self._positions()
            yield from self._objectives()
            yield from self._care()
        yield Candidate([], Worth(goal=-0.3 * bool(self.enemies)), partial(say, "move-pass"), "pass")

    def _legal_if(self, is_useful: object, move: Move) -> Iterable[Choice]:
        """A useless move is not worth the time to list, except for a player who is building a turn."""
        return self.legal(move) if is_useful or self.brief.chosen is not None else ()

    def _free_actions(self) -> Iterator[Candidate]:
        """They cost the operative no action, so they are worth more than any move that does."""
        for comrade in self.view.team:
            for choice in self.legal(assist, target=comrade.id) if comrade.panicking else ():
                yield replace(_candidate(choice, Worth(support=2)), then_choose=True)
        if self.enemies and self.me.xp and (boon := _boon_for(self.me)):
            for choice in self.legal(burn_xp, boon=boon.value):
                shown = replace(choice, label=named(boon))
                yield replace(_candidate(shown, Worth(support=1, cost=1)), spends=True, then_choose=True)
        for squad in self.view.squads:
            if squad.leader == self.me.id:
                for order in squad_turns(self.view, squad.id, self.brief, self.aims):
                    yield replace(order, worth=order.worth._replace(support=2), then_choose=True)

    def _harm(self, shot: Shot) -> float:
        enemy, harm = shot.target, harm_of(shot, self.table)
        if enemy.id in self.aims.spare:
            return harm - 3 * float(chance_to_fell(shot, self.table))
        weight = 0.3 if enemy.out_of_control else 1.3 if enemy.id in self.aims.attack else 1
        return harm * (weight + self._blow_harm(enemy))

    def _blow_harm(self, enemy: Fighter, victim: Fighter | None = None) -> float:
        """What the heavy blow that an enemy has announced will do to the squad, or to one `victim`."""
        if not isinstance(enemy, Enemy) or not (blow := enemy.heavy_blow):
            return 0
        targets = (one for one in ([victim] if victim else self.view.our_side) if one.id in blow.targets)
        return sum(harm_of(heavy_shot(enemy, one), self.table) for one in targets)

    def _at_each(
        self, move: Move, targets: Sequence[Fighter], worth: Callable[[Any], Worth], **fixed: str
    ) -> Iterator[Candidate]:
        """For a move that is as legal on one target as on another. The odds are worded only if shown."""

        def choices(target: Fighter) -> Iterator[Choice]:
            return self.legal(move, target=target.id, **fixed)

        def reason(target: Fighter) -> Label:
            choice = next(choices(target))
            custom = self.view.moves.get(fixed.get("which", ""))
            what = say("move-on", move=custom.name if custom else choice.move.label, target=target.name)
            return _with_odds(what, choice, summary_of(custom) if custom else None)

        if targets and (first := next(choices(targets[0]), None)):
            for target in targets:
                steps = [step(move, **_arguments(first) | {"target": target.id})]
                enemy = target.id if target.id in self.enemies else ""
                yield Candidate(steps, worth(target), partial(reason, target), first.move.name, enemy)

    def _attacks(self) -> Iterator[Candidate]:
        enemies = list(self.enemies.values())
        for weapon in self.me.weapons:
            for move in (attack, suppress) if Tag.AUTOMATIC in weapon.tags else (attack,):
                worth = partial(self._exchange, weapon, move is suppress)
                yield from self._at_each(move, enemies, worth, weapon=weapon.id)
            if Tag.AREA in weapon.tags:
                yield from self._blast(weapon)

    def _blast(self, weapon: Weapon) -> Iterator[Candidate]:
        enemies = [enemy for enemy in self.enemies.values() if enemy.id not in self.aims.spare]
        enemies.sort(key=lambda enemy: -self._harm(aim(self.me, weapon, enemy)))
        if len(targets := enemies[:_MOST_IN_A_BLAST]) > 1:
            names = say("listed", items=[enemy.name for enemy in targets])
            for choice in self.legal(area_attack, weapon=weapon.id, targets=",".join(e.id for e in targets)):
                yield _candidate(
                    replace(choice, label=names), self._exchange(weapon, False, *targets), targets[0].id
                )

    def _exchange(self, weapon: Weapon, is_suppressive: bool, *targets: Enemy) -> Worth:
        me = self.me
        bonuses = attack_bonuses(me, targets, self.is_informed, not is_suppressive)
        clean, hit = map(float, chances(bonuses))
        shots = [aim(me, weapon, target, suppressive=is_suppressive) for target in targets]
        suppressed = [shot.target for shot in shots if shot.suppresses]
        return Worth(
            harm=hit * sum(map(self._harm, shots)),
            risk=(1 - clean) * _WOULD_NOT_FIRE * harm_of(return_fire(targets, me), self.table),
            control=hit * 0.2 * sum(not one.stance.suppression for one in suppressed),
            support=hit * sum(map(self._blow_harm, suppressed)),
            cost=0.5 * is_suppressive,
        )

    def _specials(self) -> Iterator[Candidate]:
        comrades = [one for one in self.view.team if one is not self.me]
        for id in self.me.moves:
            custom = self.view.moves[id]
            worth = partial(self._special, custom)
            if custom.aim is Aim.SELF:
                found: Iterable[Candidate] = (
                    replace(
                        _candidate(choice, worth(self.me)),
                        reason=partial(_with_odds, custom.name, choice, summary_of(custom)),
                    )
                    for choice in self.legal(special_alone, which=id)
                )
            else:
                targets = [*self.enemies.values()] if custom.aim is Aim.ENEMY else comrades
                found = self._at_each(special, targets, worth, which=id)
            effects = (effect for result in custom.results.values() for effect in result.effects)
            spends = any(effect.does is Does.RESOURCES and effect.amount < 0 for effect in effects)
            yield from (replace(candidate, spends=True) for candidate in found) if spends else found

    def _special(self, custom: CustomMove, target: Fighter) -> Worth:
        bonuses = special_bonuses(self.me, custom, target, self.is_informed)
        total = [0.0] * len(Worth._fields)
        for band, share in band_shares(bonuses, botches=Band.BOTCH in custom.results).items():
            chance = float(share)
            for effect in custom.result(band).effects:
                for subject in self._subjects(effect, target):
                    for at, term in enumerate(self._effect(effect, subject)):
                        total[at] += chance * term
        return Worth(*total)

    def _subjects(self, effect: Effect, target: Fighter) -> list[Fighter]:
        return (
            [*self.view.team]
            if effect.whom is Whom.TEAM
            else [self.me if effect.whom is Whom.SELF else target]
        )

    def _effect(self, effect: Effect, subject: Fighter) -> Worth:
        """What helps an enemy, or harms a friend, counts against the move."""
        me, amount, stance = self.me, effect.amount, subject.stance
        side = -1 if isinstance(subject, Enemy) else 1
        match effect.does:
            case Does.FIRE if weapon := ready_weapon(me):
                shot = aim(me, weapon, subject, dice=amount)
                return Worth(harm=self._harm(shot) if side < 0 else -2 * harm_of(shot, self.table))
            case Does.RETURN_FIRE:
                return Worth(risk=harm_of(return_fire([subject], me), self.table))
            case Does.HEALTH | Does.STRESS:
                now, most = (getattr(subject, f"{prefix}{effect.does}") for prefix in ("", "max_"))
                share = max(-1, min(amount, most - now) / (max(now, 1) + max(amount, 0)))
                if side > 0:
                    return Worth(support=0 if subject.down or now <= 0 else 0.7 * share)
                return Worth(harm=-1 if subject.id in self.aims.spare and share <= -1 else -0.9 * share)
            case Does.COVER:
                change = max(amount - stance.cover, 0) if amount > 0 else max(amount, -stance.cover)
                return Worth(cover=0.4 * side * change)
            case Does.EXPOSE if not subject.has(Condition.VULNERABLE):
                return Worth(ambush=-0.1 * side * min(len(self.view.team), subject.health / 2))
            case Does.SUPPRESS:
                return Worth(control=-0.2 * side, support=self._blow_harm(subject))
            case Does.ARMOUR | Does.INSPIRATION | Does.FORWARD | Does.DICE if self.enemies:
                return Worth(support=0 if subject.down or stance.boosts else 0.08 * side * amount)
            case Does.ACTION if subject is not me:
                return Worth(support=0.3 * side * amount)
            case Does.GEAR:
                return Worth(cost=-amount / max(me.sortie.gear, 1))
        return Worth()

    def _danger(self, cover: int) -> float:
        """What the worst enemy's fire, and any blow that is coming, would do to them in this cover."""
        return sum(harm_of(shot, self.table, cover) for shot in self.incoming)

    @cached_property
    def incoming(self) -> list[Shot | None]:
        enemies = list(self.enemies.values())
        blows = (one for one in enemies if one.heavy_blow and self.me.id in one.heavy_blow.targets)
        return [return_fire(enemies, self.me), *(heavy_shot(enemy, self.me) for enemy in blows)]

    def _positions(self) -> Iterator[Candidate]:
        me, here = self.me, (self.me.stance.steps, 0)
        levels = {cover.id: cover.level for cover in current_mission(self.view).cover}
        danger = self._danger(me.stance.cover)
        best = max(levels.values(), default=0) if self.enemies else 0
        digging = self._legal_if(self.enemies and not me.stance.cover, dig_in)
        for choice in (*self._legal_if(best > me.stance.cover, take_cover), *digging):
            level = levels.get(choice.given["cover"], 0) if "cover" in choice.given else 1
            gain = (min(level, 3) - min(me.stance.cover, 3)) * bool(self.enemies)
            worth = Worth(cover=0.35 * gain, risk=self._danger(level) - danger, cost=0.1)
            yield replace(_candidate(choice, worth), to=here if "cover" in choice.given else None)
        if any(self._blow_harm(enemy, me) for enemy in self.enemies.values()):
            for choice in self.legal(act_under_fire):
                yield _candidate(choice, Worth(risk=self._risk_under_fire(choice)))

    def _risk_under_fire(self, choice: Choice) -> float:
        """A 6− gives the enemy an opening, and a success dodges any heavy blow."""
        blows = sum(self._blow_harm(enemy, self.me) for enemy in self.enemies.values())
        return (1 - _chance(choice)) * _OPENING - _chance(choice) * blows

    def _objectives(self) -> Iterator[Candidate]:
        me, aims = self.me, self.aims
        distance = round(aims.go_to[0].at[0]) - me.stance.steps if aims.go_to else 0
        urgency = 3 if aims.is_urgent or self._is_short_of_time(abs(distance)) else 1
        for choice in self.legal(objective, task=aims.task) if aims.task else ():
            worth = Worth(goal=1.5 * urgency * _chance(choice), risk=self._risk_under_fire(choice))
            yield _candidate(replace(choice, label=say("move-objective")), worth)
        for choice in self._legal_if(distance, advance):
            way = 1 if choice.given["way"] == "in" else -1
            worth = Worth(
                goal=urgency * _chance(choice) * (1 if way * distance > 0 else -1),
                risk=self._risk_under_fire(choice),
                cover=-0.25 * min(me.stance.cover, 3) * bool(self.enemies),
            )
            yield replace(_candidate(choice, worth), to=(me.stance.steps + way, 0))

    def _is_short_of_time(self, distance: int) -> bool:
        goals = self.view.goals
        if goals is None:
            return False
        main = [goal for goal in goals.open.values() if not goal.optional and (goal.place or goal.to)]
        work = sum(max(1, goal.needed - goal.progress) for goal in main)
        for goal in main:
            if goal.place and goal.to and not goal.carrier:
                work += round(abs(goals.sites[goal.to].at[0] - goals.sites[goal.place].at[0]))
        return bool(main) and _ACTIONS_PER_STEP * (distance + work) >= goals.last_round - goals.round

    def _care(self) -> Iterator[Candidate]:
        """A medkit is scarce, but it is never grudged to the dying."""
        me, team, is_unarmed = self.me, self.view.team, ready_weapon(self.me) is None
        is_out_of_gear = is_unarmed and not me.sortie.gear
        moves: list[tuple[Move, object, Worth]] = [
            (stabilise, any(one.dying for one in team), Worth(support=1.2)),
            (subdue, any(one.insane for one in team), Worth(support=0.7)),
            (catch_breath, me.stress < me.max_stress, Worth(support=1.5 / max(me.stress, 1) ** 1.5)),
            (bandage, me.health < me.max_health, Worth(support=0.08)),
            (reload, is_unarmed, Worth(ambush=1.5 * is_unarmed)),
            (resupply, is_out_of_gear, Worth(ambush=1.5 * is_out_of_gear, cost=0.5)),
            (scavenge, is_out_of_gear, Worth(ambush=1.0 * is_out_of_gear, cost=0.5)),
        ]
        for move, is_useful, worth in moves:
            for choice in self._legal_if(is_useful, move):
                scaled = Worth(*(term * _chance(choice) for term in worth))
                yield replace(_candidate(choice, scaled), spends=move is resupply)
