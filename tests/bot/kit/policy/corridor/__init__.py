"""A tiny ruleset for testing the policy: a fight along a corridor.

A unit sees 4 squares, walks up to 2, and hits on 4+. An operative with a shield is asked whether to use it.
With `has_phases`, all the operatives walk before any of them attacks.
"""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel

from bot import api
from bot.api import Candidate, Option, Pick, Turn, Worth, move, say, step
from cogs.ruleset import extension

SIGHT, STRIDE, LENGTH = 4, 2, 40


class Shielding(StrEnum):
    ASK = auto()
    ALWAYS = auto()


class Fighter(BaseModel):
    id: str
    name: str
    at: int
    alien: bool = False
    health: int = 3
    temperament: str = "skirmisher"
    shields: int = 0
    grenades: int = 0
    walked: bool = False
    done: bool = False


class Game(BaseModel):
    units: dict[str, Fighter] = {}
    block: int = 0
    has_phases: bool = False
    phase: int = 0
    memory: api.Memory = api.Memory()

    def side(self, alien):
        return [unit for unit in self.units.values() if unit.alien == alien and unit.health]

    @property
    def is_walking_phase(self):
        return self.has_phases and self.block % 2 == self.phase == 0

    def due(self):
        return [unit.id for unit in self.side(self.block % 2 == 1) if not unit.done]


def known_to(game, alien):
    own = game.side(alien)
    units = [u for u in game.units.values() if u.alien == alien or any(sees(each, u) for each in own)]
    moment = {"block": game.block, "has_phases": game.has_phases, "phase": game.phase}
    return Game.model_construct(units={unit.id: unit for unit in units}, **moment)


def sees(unit, other):
    return abs(unit.at - other.at) <= SIGHT


@move(by=api.By.ANYONE, checks=[api.may_join])
def join(turn: Turn[Game], name: api.NewName = "") -> None:
    me = Fighter(id=turn.new_id(), name=name or turn.user_name, at=0)
    turn.game.units[me.id] = me
    turn.seat(me.id)
    turn.title(say("joins", name=me.name))


def has_turn(ask):
    return None if ask.actor in ask.view.due() else say("not-now")


def may_attack(ask):
    return say("not-now") if ask.view.is_walking_phase else has_turn(ask)


def squares(ask):
    me = ask.view.units[ask.actor]
    near = (
        () if me.walked or ask.view.phase else range(max(me.at - STRIDE, 0), min(me.at + STRIDE, LENGTH) + 1)
    )
    return [Option(str(at), str(at), at) for at in near if at != me.at]


def targets(ask):
    me = ask.view.units[ask.actor]
    return [Option(other.id, other.name, other) for other in ask.view.side(not me.alien) if sees(me, other)]


def audience(turn, unit):
    return "all" if unit.id in known_to(turn.game, False).units else "gm"


@move(any_unit=True, checks=[has_turn], button=True)
def walk(turn: Turn[Game], me: Fighter, square: Annotated[int, Pick(squares)]) -> None:
    me.at, me.walked = square, True
    turn.title(say("walks", name=me.name, square=square), audience(turn, me))


class Hit(api.Prompt):
    public = True

    def default(self, turn):
        turn.game.units[self.owner].health -= 1


@move(any_unit=True, checks=[may_attack], button=True)
def shoot(turn: Turn[Game], me: Fighter, target: Annotated[Fighter, Pick(targets)]) -> None:
    turn.title(say("shoots", name=me.name, target=target.name))
    me.done = True
    if turn.dice.roll() < 4:
        return
    if target.shields and turn.table.order(target.id, Shielding) is Shielding.ALWAYS:
        target.shields -= 1
    elif target.shields:
        turn.ask(Hit(question=say("hit"), owner=target.id))
    else:
        target.health -= 1


@move(any_unit=True, checks=[may_attack])
def bomb(turn: Turn[Game], me: Fighter, target: Annotated[Fighter, Pick(targets)]) -> None:
    turn.title(say("bombs", name=me.name, target=target.name))
    me.done, me.grenades, target.health = True, me.grenades - 1, 0


@move()
def shield(turn: Turn[Game], hit: Hit) -> None:
    turn.title(say("move-shield"))
    turn.game.units[hit.owner].shields -= 1


@move(any_unit=True, checks=[has_turn], button=True)
def wait(turn: Turn[Game], me: Fighter) -> None:
    turn.title(say("move-wait"), audience(turn, me))
    me.done = True


class CorridorPolicy(api.Policy[Game, Game]):
    stride, earshot = STRIDE, 6

    def troops(self, view):
        standing = (unit for unit in view.units.values() if unit.health)
        return [
            api.Troop(u.id, u.name, u.alien, (u.at, 0), u.temperament, u.name.split()[0]) for u in standing
        ]

    def candidates(self, view, me, brief):
        unit = view.units[me.id]
        for at in [unit.at] + [at for at in range(unit.at - STRIDE, unit.at + STRIDE + 1) if at != unit.at]:
            if at == unit.at or (0 <= at <= LENGTH and not (unit.walked or unit.done or view.phase)):
                yield from self._from(view, unit, at, brief)

    def _from(self, view, unit, at, brief):
        steps, to = ([], None) if at == unit.at else ([step(walk, square=str(at))], (at, 0))
        gaps = [min((abs(x - here) for x, _ in brief.threats), default=99) for here in (unit.at, at)]
        way = [abs(brief.destination[0] - here) if brief.destination else 0 for here in (unit.at, at)]
        worth = Worth(
            risk=1 / 6 * (gaps[1] <= SIGHT),
            closing=(gaps[0] - gaps[1]) / STRIDE,
            goal=brief.progress(*way, STRIDE),
        )
        yield Candidate(steps, worth, lambda: say("to-square", square=at), "walk", to=to)
        for enemy in (enemy for enemy in view.side(not unit.alien) if abs(enemy.at - at) <= SIGHT):
            attacks = [(shoot, 0.5 / enemy.health), (bomb, 1)][: 1 + bool(unit.grenades)]
            for attack, harm in attacks:
                yield Candidate(
                    [*steps, step(attack, int(view.has_phases and not unit.alien), target=enemy.id)],
                    worth._replace(harm=harm),
                    lambda enemy=enemy: say("to-square-and-attack", square=at, target=enemy.name),
                    attack.__name__,
                    enemy.id,
                    to,
                    spends=attack is bomb,
                )

    def places(self, view):
        return [(at, 0) for at in range(0, LENGTH + 1, 2)]

    def read_place(self, view, typed):
        return (int(typed), 0) if typed.isdecimal() else None

    def standing_answers(self, view, me):
        return [Shielding.ALWAYS] * bool(view.units[me.id].shields)

    def phase(self, game):
        return game.phase

    def memory(self, game):
        return game.memory

    def opposing_round(self, game):
        return game.block // 2 + 1 if game.block % 2 else None

    def due(self, game):
        return game.due() if game.block % 2 else ()

    def finish(self, turn, cue):
        turn.game.units[cue].done = True

    def escape(self, turn, unit):
        del turn.game.units[unit]


class Corridor(api.PolicyRuleset[Game, Game]):
    name = "corridor"
    package = __name__
    state = Game
    options = (api.AliensPlayer, api.Difficulty)
    orders = (api.AbsentOrder, api.AbsentSpending, api.ImpossibleStep, Shielding)
    policy = CorridorPolicy()

    def start(self, turn, scenario):
        turn.game.units["a"] = Fighter(id="a", name="Grub A", at=4, alien=True, temperament="guard")

    def public_view(self, game):
        return known_to(game, False)

    def opposing_view(self, game):
        return known_to(game, True)

    def gm_view(self, game):
        return game

    def status(self, view):
        is_theirs, round = view.block % 2 == 1, view.block // 2 + 1
        awaited, able = (
            [] if is_theirs else view.due(),
            [u.id for u in view.side(False) if view.is_walking_phase],
        )
        return api.Status(say("round", round=round), round, awaited, able, is_theirs)

    def characters(self, view):
        return {id: unit.name for id, unit in view.units.items() if not unit.alien}

    def actors(self, view):
        due = set(view.due())
        return [api.Actor(id, u.name, "" if u.alien else id, id in due) for id, u in view.units.items()]

    def character(self, game, id):
        return game.units[id]

    def units(self, view):
        return [api.Unit(id, u.name, [api.Track(say("health"), u.health, 3)]) for id, u in view.units.items()]

    def picture(self, view):
        return api.Drawing(
            LENGTH, 1, (), tuple(api.Disc((u.at, 0), 0.4, "#ffffff") for u in view.units.values())
        )

    def settle(self, turn):
        game = turn.game
        for operative in game.side(False):
            game.memory.see(
                operative.id, (operative.at, 0), [a.id for a in game.side(True) if sees(a, operative)]
            )
        if self.characters(game) and game.side(True) and not game.due() and not turn.waiting(Hit):
            self.deadline(turn)
            self.settle(turn)

    def deadline(self, turn):
        turn.game.phase = int(turn.game.is_walking_phase)
        turn.game.block += not turn.game.phase
        turn.begin()
        for unit in turn.game.units.values():
            unit.done = unit.walked = False


setup = extension(Corridor())
