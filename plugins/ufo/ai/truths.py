"""True answers, from the state of the game, to the questions that a roll lets a player ask."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.api import Label, Table, Temperament, Text, enemy_aims, listed, say
from plugins.ufo.ai.harm import harm_of
from plugins.ufo.display.lines import equipment_line
from plugins.ufo.rules.mission.attack import ready_weapon, return_fire
from plugins.ufo.rules.mission.damage import aim
from plugins.ufo.rules.mission.enemies import bring_into_view
from plugins.ufo.state.fighters import Enemy, Operative
from plugins.ufo.state.game import Turn, View

_HABITS = ("closing", "risk", "control", "ambush", "goal")


class Answer(NamedTuple):
    """A ready answer to a ruling."""

    label: Label
    text: Text
    effect: Callable[[Turn], object] | None = None
    is_told: bool = True
    """Otherwise `text` only tells the GM what the effect will be."""


def _truth(
    key: str, effect: Callable[[Turn], object] | None = None, **args: int | Label | Sequence[Label]
) -> Answer:
    return Answer(say("answer-true"), say(f"truth-{key}", **args), effect)


def _reveal(enemies: Sequence[Enemy], turn: Turn) -> None:
    for enemy in enemies:
        bring_into_view(turn, enemy)


def habit_of(view: View, enemy: Enemy) -> Text:
    """What it cares for most, compared with a skirmisher."""
    usual = Temperament(name=enemy.kind)
    own = view.library.temperaments.get(enemy.temperament, usual)
    keenness = {term: getattr(own, term) / getattr(usual, term) for term in _HABITS}
    term = max(keenness, key=keenness.__getitem__)
    return Text(f"habit.{term if keenness[term] > 1 else 'none'}")


class Truths:
    """An answer names a hidden enemy only as it brings that enemy into view."""

    def __init__(self, view: View, table: Table, me: Operative) -> None:
        self.view, self.table, self.me = view, table, me
        self.seen = view.enemies_in_sight
        self.hidden = [enemy for enemy in view.enemies if enemy.hidden and enemy.able]
        self.worst = max(self.seen, key=lambda one: harm_of(return_fire([one], me), table), default=None)
        self.leader = max(self.seen, key=lambda one: one.max_stress, default=None)

    def situation(self, number: int) -> Answer:
        if self.view.mission is None:
            return _truth("base")
        questions = (self._way, self._weakest, self._worst, self._warning, self._position, self._leader)
        return next(questions[number - 1](), _truth("nobody-in-sight"))

    def _way(self) -> Iterator[Answer]:
        mission, here = self.view.mission, self.me.stance.steps
        assert mission
        best = max(mission.cover, key=lambda cover: cover.level, default=None)
        cover = say("truth-cover", name=best.name, level=best.level) if best else say("truth-no-cover")
        yield _truth("way", cover=cover, steps=here)

    def _weakest(self) -> Iterator[Answer]:
        if self.seen:
            weapon = ready_weapon(self.me)
            weakest = max(
                self.seen,
                key=lambda one: harm_of(aim(self.me, weapon, one), self.table) if weapon else -one.health,
            )
            yield _truth("weakest", name=weakest.name)

    def _worst(self) -> Iterator[Answer]:
        if self.worst:
            yield _truth(
                "worst", name=self.worst.name, weapon=listed([*map(equipment_line, self.worst.weapons)])
            )

    def _warning(self) -> Iterator[Answer]:
        if self.hidden:
            yield _truth("ambush", partial(_reveal, self.hidden[:1]), kind=self.hidden[0].kind)
        yield from (_truth("blow", name=one.name) for one in self.seen if one.heavy_blow)
        yield from (_truth("caller", name=one.name) for one in self.seen if one.calls)
        yield _truth("more-coming" if self._is_more_coming() else "no-surprise")

    def _is_more_coming(self) -> bool:
        mission = self.view.mission
        return mission is not None and any(trigger.reinforce for trigger in mission.script.triggers)

    def _position(self) -> Iterator[Answer]:
        yield _truth("position", partial(_reveal, self.hidden), count=len(self.hidden))

    def _leader(self) -> Iterator[Answer]:
        if leader := max((*self.seen, *self.hidden), key=lambda one: one.max_stress, default=None):
            name = leader.kind if leader.hidden else leader.name
            yield _truth("leader", partial(_reveal, [leader]), name=name, habit=habit_of(self.view, leader))

    def person(self, number: int) -> Answer:
        """About the leader of the enemies in sight. With none, it is someone whom the game does not track."""
        enemy = self.leader
        if enemy is None:
            return Answer(say("answer-plain"), Text(f"stranger.q{number}"))
        is_bluffing = not (self.hidden or enemy.calls or self._is_more_coming())
        aims = enemy_aims(self.view, enemy.id)
        wish = "escape" if aims.is_urgent else "guard" if aims.go_to else "leave"
        return (
            _truth("bluffing" if is_bluffing else "not-bluffing", name=enemy.name),
            _truth("afraid" if 2 * enemy.stress <= enemy.max_stress else "unafraid", name=enemy.name),
            _truth("habit", name=enemy.name, habit=habit_of(self.view, enemy)),
            _truth(f"wants-{wish}", name=enemy.name),
            _truth("breaks", name=enemy.name, stress=enemy.stress),
        )[number - 1]

    def impression(self) -> Answer | None:
        worst = self.worst
        return _truth("habit", name=worst.name, habit=habit_of(self.view, worst)) if worst else None
