"""The GM's moves that an enemy could make, and what each is worth to it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.api import Brief, Candidate, Label, Mood, Worth, enemy_aims, named, percent, say, step
from plugins.ufo.ai.harm import harm_of
from plugins.ufo.gm import tactics
from plugins.ufo.gm.lost_nerve import Rout, enemy_breaks
from plugins.ufo.rules.mission.attack import ready_weapon
from plugins.ufo.rules.mission.damage import Shot, aim, armour_of, chance_to_fell
from plugins.ufo.rules.mission.enemies import enemy_fire, reveal
from plugins.ufo.rules.mission.heavy_blows import heavy_shot
from plugins.ufo.state.equipment import Tag, Weapon
from plugins.ufo.state.fighters import Enemy, Fighter
from plugins.ufo.state.game import Occasion, View, current_mission
from plugins.ufo.state.terms import Grade

_MOST_TARGETS = 6
_HEAVY_DICE = 4
_BLOW_LANDS = 0.7
"""The share of announced blows that are expected to be neither dodged nor spoilt."""
_ROUNDS_OF_PATIENCE = 4
"""A hidden enemy grows keener to come out until this round."""


def is_heavy(weapon: Weapon) -> bool:
    """The bot fires such a weapon only in a blow that it has announced, or in answer to an attack."""
    return weapon.damage >= _HEAVY_DICE or weapon.grade is Grade.CONCENTRATED or Tag.AREA in weapon.tags


def can_flee(view: View, enemy: Enemy) -> bool:
    """The Pinned cannot, and one that an objective names stays for the squad to deal with."""
    return not enemy.pinned and not current_mission(view).is_target(enemy.id)


def routs_of(view: View, enemy: Enemy) -> list[Rout]:
    """The likeliest comes first. One whose temperament never breaks goes down fighting."""
    routs = [*[Rout.FLEE] * can_flee(view, enemy), Rout.SURRENDER]
    temperament = view.library.temperaments.get(enemy.temperament)
    return (
        [Rout.LAST_STRIKE, *routs] if temperament and temperament.nerve >= 1 else [*routs, Rout.LAST_STRIKE]
    )


class EnemyTurns:
    def __init__(self, view: View, me: Enemy, brief: Brief) -> None:
        self.view, self.me, self.brief = view, me, brief
        self.mission, self.aims = current_mission(view), enemy_aims(view, me.id)
        cue = self.mission.cues.get(brief.cue)
        self.has_opening = cue is not None and cue.occasion is Occasion.MISS
        standing = [one for one in view.our_side if one.deployed and not one.down]
        standing.sort(key=lambda one: (one.id != brief.quarry, armour_of(one, brief.table), one.health))
        self.standing = standing[:_MOST_TARGETS]
        self.targets = [one for one in standing if cue and one.id == cue.operative] or self.standing

    def candidates(self) -> Iterator[Candidate]:
        me = self.me
        if me.out_of_control or (self.brief.mood is Mood.WITHDRAW and can_flee(self.view, me)):
            how = routs_of(self.view, me)[0] if me.out_of_control else Rout.FLEE
            steps = [step(enemy_breaks, enemy=me.id, how=how.value)]
            yield Candidate(steps, Worth(harm=1, risk=-1), partial(named, how), "break")
        elif me.hidden:
            yield from self._from_hiding()
        elif not me.heavy_blow:
            yield from self._attacks()
            yield from self._manoeuvres()

    def _from_hiding(self) -> Iterator[Candidate]:
        """It strikes unseen only at an operative who has given it an opening. Otherwise it shows itself."""
        if self.brief.mood is Mood.HOLD:
            return
        eagerness = min(1, self.mission.round / _ROUNDS_OF_PATIENCE)
        for attack in self._attacks():
            if self.has_opening:
                yield attack
            elif attack.kind == "blow":
                yield replace(attack, worth=Worth(ambush=attack.worth.ambush * eagerness))
        yield self._move(reveal, Worth(support=0.3 * eagerness), partial(say, "plan-reveal"), "reveal")

    def _attacks(self) -> Iterator[Candidate]:
        me, weapon = self.me, ready_weapon(self.me)
        if weapon is None:
            return
        for target in self.targets if not is_heavy(weapon) else ():
            yield self._shot(enemy_fire, aim(me, weapon, target), "fire")
            if tactics.can_suppress(me) and not target.pinned:
                yield self._shot(
                    tactics.enemy_suppress, aim(me, weapon, target, suppressive=True), "suppress"
                )
        if tactics.can_wind_up(me):
            width = tactics.most_targets(me)
            for target in self.targets[: 1 if width > 1 else None]:
                yield self._blow([target, *(one for one in self.standing if one is not target)][:width])

    def _harm(self, shot: Shot) -> float:
        """Whoever carries what the squad came for matters more, and whoever is in a panic less."""
        target = shot.target
        weight = 0.3 if target.out_of_control else 1.3 if target.id in self.aims.attack else 1
        return weight * harm_of(shot, self.brief.table)

    def _shot(self, move: Callable[..., None], shot: Shot, kind: str) -> Candidate:
        def reason() -> Label:
            fells = percent(chance_to_fell(shot, self.brief.table))
            odds = say("odds-fire", fells=fells, dice=shot.dice, grade=named(shot.grade))
            return say(f"plan-{kind}", target=target.name, odds=odds)

        target = shot.target
        control = 0.2 if shot.suppresses and target.able and not target.pinned else 0
        steps = [step(move, enemy=self.me.id, target=target.id)]
        worth = Worth(harm=self._harm(shot), control=control, cost=0.25 * (kind == "suppress"))
        return Candidate(steps, worth, reason, kind, target.id)

    def _blow(self, targets: list[Fighter]) -> Candidate:
        shots = [heavy_shot(self.me, target) for target in targets]
        names = [one.name for one in targets]
        # An opening is better used at once.
        chance = _BLOW_LANDS / 2 if self.has_opening else _BLOW_LANDS
        return Candidate(
            [step(tactics.heavy_blow, enemy=self.me.id, targets=",".join(one.id for one in targets))],
            Worth(ambush=chance * sum(map(self._harm, shots))),
            partial(say, "plan-blow", targets=names, dice=shots[0].dice, grade=named(shots[0].grade)),
            "blow",
            targets[0].id,
        )

    def _manoeuvres(self) -> Iterator[Candidate]:
        me, here = self.me, self.me.stance.steps
        is_guarding = self.brief.mood is Mood.GUARD
        if me.calls:
            is_pressed = me.health < me.max_health or any(one.down for one in self.view.enemies)
            worth = Worth(support=0.8 if is_pressed else 0.2)
            yield self._move(tactics.enemy_call, worth, partial(say, "plan-call"), "call")
        if tactics.can_take_cover(me):
            worth = Worth(cover=0.4, risk=-0.1 if me.health < me.max_health else -0.05)
            yield self._move(tactics.enemy_cover, worth, partial(say, "plan-cover"), "cover")
        if not tactics.can_move(me):
            return
        for target in self.targets:
            if cover := min(target.stance.cover, 3):
                worth = Worth(control=0.22 * cover, closing=0.3 * cover, cover=-0.4 * bool(me.stance.cover))
                steps = [step(tactics.enemy_flank, enemy=me.id, target=target.id)]
                reason = partial(say, "plan-flank", target=target.name, level=target.stance.cover)
                if not is_guarding:
                    yield Candidate(steps, worth, reason, "flank", target.id, to=(here, 0))
        if (destination := self.brief.destination) and (way := round(destination[0]) - here):
            there = here + (1 if way > 0 else -1)
            is_escaping = self.aims.is_urgent
            yield Candidate(
                [step(tactics.enemy_advance, enemy=me.id, steps=str(there))],
                Worth(goal=3 if is_escaping else 0.4 if is_guarding else 1),
                partial(say, "plan-escape" if is_escaping else "plan-advance", steps=there),
                "advance",
                to=(there, 0),
            )

    def _move(
        self, move: Callable[..., None], worth: Worth, reason: Callable[[], Label], kind: str
    ) -> Candidate:
        return Candidate([step(move, enemy=self.me.id)], worth, reason, kind)
