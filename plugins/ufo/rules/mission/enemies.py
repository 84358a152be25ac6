"""The GM's side: bringing enemies in, revealing them, and having them fire."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated

from bot.api import (
    By,
    Label,
    Number,
    Odds,
    Option,
    Pick,
    audience_for,
    check_room,
    in_mission,
    listed,
    move,
    named,
    numbered,
    percent,
    say,
)
from plugins.ufo.display.lines import weapon_line
from plugins.ufo.rules.core.cues import answer_cue
from plugins.ufo.rules.core.pickers import Name, option, options
from plugins.ufo.rules.mission.attack import NO_TARGETS, warn_of_friends, why_cannot_fire
from plugins.ufo.rules.mission.damage import aim, chance_to_fell, deal_damage, has_attacked, shot_at
from plugins.ufo.state.equipment import MOST_DICE, Tag
from plugins.ufo.state.fighters import MOST_ENEMIES, Enemy, Fighter, Stance
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.library import Force
from plugins.ufo.state.terms import Grade


def bring_in(turn: Turn, forces: Sequence[Force]) -> list[list[str]]:
    enemies, library = turn.game.enemies, turn.game.library
    check_room(len(enemies) + sum(force.count for force in forces), MOST_ENEMIES, say("limit-enemies"))
    names, arrivals = _Names(turn), list[list[str]]()
    for force in forces:
        template = library.enemies[force.template]
        arrivals.append([])
        for _ in range(force.count):
            enemy = Enemy(
                id=turn.new_id(),
                name=names.take(template.name, hidden=force.hidden, several=force.count > 1),
                kind=template.name,
                health=template.health,
                max_health=template.health,
                stress=template.stress,
                max_stress=template.stress,
                armour=template.armour,
                inspiration=template.inspiration,
                headcount=template.headcount,
                weapons=[template.weapon.issued("weapon")],
                deployed=True,
                stance=Stance(
                    cover=force.cover, steps=force.at, conditions=list(dict.fromkeys(template.conditions))
                ),
                hidden=force.hidden,
                loot=template.loot,
                temperament=template.temperament,
                calls=force.calls or "",
            )
            enemies[enemy.id] = enemy
            arrivals[-1].append(enemy.id)
    return arrivals


class _Names:
    """Names for newcomers. The hidden are numbered apart, so that no gap in the numbers gives one away."""

    def __init__(self, turn: Turn) -> None:
        self._catalogue = turn.rules.catalogue
        self._taken: dict[bool, set[str]] = {False: set(), True: set()}
        for fighter in turn.game.fighters:
            self._taken[fighter.hidden] |= self._spellings(fighter.name)

    def take(self, kind: Label, *, hidden: bool, several: bool = False) -> Label:
        wanted, taken = say("hidden-name", name=kind) if hidden else kind, self._taken[hidden]
        stems = self._spellings(wanted)
        start = 1 if taken.isdisjoint(stems) else 2
        number = next(n for n in count(start) if all(f"{stem} {n}" not in taken for stem in stems))
        is_bare = number == 1 and not several
        taken |= stems if is_bare else {f"{stem} {number}" for stem in stems}
        return wanted if is_bare else numbered(wanted, number)

    def _spellings(self, name: Label) -> set[str]:
        return {spelling.casefold() for spelling in self._catalogue.spellings(name)}


def bring_into_view(turn: Turn, enemy: Enemy) -> None:
    if enemy.hidden:
        enemy.name = _Names(turn).take(enemy.kind, hidden=False)
        enemy.hidden = False
        # It goes to the end of the board, as a newcomer would.
        turn.game.enemies[enemy.id] = turn.game.enemies.pop(enemy.id)
        turn.seal()


def _templates(ask: Ask) -> Iterator[Option]:
    for id, template in ask.view.library.enemies.items():
        note = say(
            "species-note",
            health=template.health,
            stress=template.stress,
            armour=template.armour,
            weapon=weapon_line(template.weapon),
        )
        yield Option(id, template.name, note=note)


@move(by=By.GM, during=in_mission, group="run", button=True)
def spawn(
    turn: Turn,
    template: Annotated[str, Pick(_templates)],
    count: Annotated[int, Number(1, MOST_ENEMIES)] = 1,
    hidden: bool = False,
) -> None:
    (ids,) = bring_in(turn, [Force(template=template, count=count, hidden=hidden)])
    turn.title(say("spawned-hidden" if hidden else "contact"), "gm" if hidden else "all")
    if hidden:
        turn.tell(listed([turn.game.enemies[id].name for id in ids]), "gm")


def _hidden(ask: Ask) -> list[Option]:
    return options(enemy for enemy in ask.view.enemies if enemy.hidden)


@move(by=By.GM, during=in_mission, group="enemy", button=True)
def reveal(turn: Turn, enemy: Annotated[Enemy, Pick(_hidden, empty=say("none-hidden"))]) -> None:
    answer_cue(turn)
    turn.title(say("contact"))
    bring_into_view(turn, enemy)


def _shooters(tag: Tag | None = None) -> Pick:
    def armed(ask: Ask) -> Iterator[Option]:
        for enemy in ask.view.enemies:
            if enemy.weapons and not enemy.down and (tag is None or tag in enemy.weapons[0].tags):
                yield option(enemy, why_cannot_fire(enemy, enemy.weapons[0]), weapon_line(enemy.weapons[0]))

    return Pick(armed, empty=say("no-shooters"))


def _victims(ask: Ask) -> Iterator[Option]:
    for fighter in ask.view.fighters:
        is_there = fighter.deployed and not fighter.gone and not fighter.hidden
        if is_there and fighter is not ask.args.get("enemy"):
            yield option(fighter, rare=isinstance(fighter, Enemy))


Victim = Annotated[Fighter, Pick(_victims, empty=NO_TARGETS)]


def _fire_odds(ask: Ask) -> Odds:
    enemy = ask.args["enemy"]
    shot = aim(enemy, enemy.weapons[0], ask.args["target"])
    fells = percent(chance_to_fell(shot, ask.table))
    detail = say("odds-fire", fells=fells, dice=shot.dice, grade=named(shot.grade))
    return warn_of_friends(Odds(None, detail), enemy, [shot.target])


def _area_fire_odds(ask: Ask) -> Odds:
    return warn_of_friends(Odds(None), ask.args["enemy"], ask.args["targets"])


def open_fire(turn: Turn, enemy: Enemy, targets: Sequence[Fighter]) -> None:
    """Firing gives a hidden enemy away."""
    bring_into_view(turn, enemy)
    weapon = enemy.weapons[0]
    gist = say("attacks-gist", name=enemy.name, target=targets[0].name) if len(targets) == 1 else None
    turn.title(say("enemy-fires", name=enemy.name, weapon=weapon.name), gist=gist)
    shots = [aim(enemy, weapon, target) for target in targets]
    has_attacked(turn, enemy)
    for shot in shots:
        deal_damage(turn, shot, is_named=gist is not None)


@move(by=By.GM, during=in_mission, odds=_fire_odds, group="enemy", button=True)
def enemy_fire(turn: Turn, enemy: Annotated[Enemy, _shooters()], target: Victim) -> None:
    answer_cue(turn)
    open_fire(turn, enemy, [target])


@move(by=By.GM, during=in_mission, odds=_area_fire_odds, group="enemy")
def enemy_area_fire(
    turn: Turn,
    enemy: Annotated[Enemy, _shooters(Tag.AREA)],
    targets: Annotated[list[Fighter], Pick(_victims, many=True, empty=NO_TARGETS)],
) -> None:
    answer_cue(turn)
    open_fire(turn, enemy, targets)


@move(by=By.GM, during=in_mission, group="run")
def hazard(
    turn: Turn, target: Victim, grade: Grade, damage: Annotated[int, Number(1, MOST_DICE)], cause: Name = ""
) -> None:
    """Damage from a fall, a fire, or a shooter who stays unseen."""
    turn.title(say("scene-titled", title=cause) if cause else say("hazard-title"))
    deal_damage(turn, shot_at(None, target, damage, grade))


@move(by=By.GM, during=in_mission, group="run")
def remove_enemy(turn: Turn, enemy: Annotated[Enemy, Pick(lambda ask: options(ask.view.enemies))]) -> None:
    turn.title(say("enemy-removed", name=enemy.name), audience_for(enemy))
    del turn.game.enemies[enemy.id]
