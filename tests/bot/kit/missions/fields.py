"""One small mission, written for each ruleset, so that every test runs on all three.

The squad lands at `home`. `desk` and `exit` are further off. An enemy stands in the open unless it is
`hidden`, behind the `door`. Tests set the stage by hand and then `follow()`, as any move would.
"""

from bot.engine.dice import RandomDice
from bot.engine.play.flow import play
from bot.testkit import GM, Scene
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.psyphase.state.sequence import ROUND
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.map.squares import square_at
from plugins.xcom.ruleset import RULES as XCOM
from plugins.xcom.state.fighters import Effort, Health

ANN, BOB, CAT = 2, 3, 4
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
BOSS, HIDDEN = 'group = "boss"', "hidden"


class Field(Scene):
    work_dice = ()

    @classmethod
    def text(cls, objectives="", triggers="", enemies=(BOSS, ""), rounds=6):
        forces = []
        for at, keys in enumerate(enemies):
            extra = [key for key in keys.split(", ") if key and key != HIDDEN]
            forces.append(f"{{ {', '.join([cls.force(at, HIDDEN in keys), *extra])} }}")
        places = (f'{id} = {{ name = "{id.title()}", at = {at} }}' for id, at in cls.places.items())
        return "\n".join(
            [
                f'ruleset = "{cls.ruleset.name}"\n[missions.test]\nname = "Test"\nrounds = {rounds}',
                cls.ground,
                f"{cls.forces_key} = [{', '.join(forces)}]\ntriggers = [{triggers}]",
                "[missions.test.places]",
                *places,
                f"[missions.test.objectives]\n{objectives}",
            ]
        )

    def __init__(self, *args, squad=2, difficulty=None, **plan):
        super().__init__(self.ruleset, dice=RandomDice())
        self.upload(self.text(*args, **plan))
        if difficulty:
            self.campaign.table.options["difficulty"] = difficulty
        for number in range(squad):
            self.join(number)
        self.start()

    def follow(self):
        return self._enter(lambda turn: play(turn, lambda: None), None, RandomDice())

    @property
    def goals(self):
        return self.game.mission.goals

    @property
    def outcome(self):
        return None if self.game.mission else self.game.last_mission.outcome

    @property
    def enemies(self):
        """Those in the fight."""
        return [id for id in self.game.mission.script.enemies if id in self.active]

    @property
    def active(self):
        return {unit.id: unit for unit in self.rules.combatants(self.game) if unit.is_active}

    @property
    def boss(self):
        return self.game.mission.script.groups["boss"][0]

    def id(self, who):
        return self.campaign.table.players[who].characters[-1] if isinstance(who, int) else who

    def unit(self, who):
        return self.units[self.id(who)]

    def put(self, place, *who):
        for each in who:
            self.place(self.unit(each), self.game.mission.script.sites[place].at)
        return self.follow()

    def kill(self, *who):
        for unit in [self.unit(each) for each in who]:
            self.make_dead(unit)
        return self.follow()

    def end_round(self):
        self.add_round()
        return self.follow()

    def work(self, user, task):
        return self.play(user, "objective", self.work_dice, task=task)


class Xcom(Field):
    ruleset, forces_key = XCOM, "aliens"
    ground = 'map = "............ ###+######## ............ ............ @@@@@@......"'
    places = {"home": '"B5"', "desk": '"I5"', "exit": '"L5"', "door": '"D2"'}  # noqa: RUF012
    new_terrain, terrain_news = ".", "D2 is now"

    @staticmethod
    def force(at, is_hidden):
        return f'template = "skulker", square = "{"EFGHIJKL"[at]}{1 if is_hidden else 3}"'

    def join(self, number):
        self.play(ANN + number, "join", template="rifleman", name=NAMES[number])

    def start(self):
        self.play(GM, "start-mission", scenario="test")

    @property
    def units(self):
        return self.game.units

    def place(self, unit, at):
        unit.square = square_at(at)

    def make_dead(self, unit):
        unit.health = Health.DEAD
        self.game.fight.deaths += not unit.alien

    def weaken(self, id):
        self.units[id].shaken = True

    def add_round(self):
        self.game.fight.block += 2
        for unit in self.units.values():
            unit.effort = Effort()

    def open_door(self):
        return self.play(GM, "terrain", tile="open_door", corners="D2")


class Psyphase(Field):
    ruleset, forces_key = PSYPHASE, "models"
    ground = """size = [36, 24]\nlanding = [5, 20]\npieces = [
    { letter = "A", name = "Wall", surface = "wall", box = [20, 6, 32, 1], height = 6 },
    { letter = "B", name = "Door", surface = "wall", box = [2, 6, 4, 1], height = 6, device = true, opens = ["B"] }]"""  # noqa: E501
    places = {"home": "[5, 20]", "desk": "[20, 20]", "exit": "[32, 20]", "door": "[2, 6]"}  # noqa: RUF012
    new_terrain, terrain_news = "gone", "destroyed"

    @staticmethod
    def force(at, is_hidden):
        where = f"[{14 + 2 * at}, 2], hidden = true" if is_hidden else f"[{14 + 2 * at}, 10]"
        return f'template = "whisperer", at = {where}'

    def join(self, number):
        self.play(ANN + number, "join", template="trooper", name=NAMES[number])

    def start(self):
        self.play(GM, "start-mission", scenario="test")

    @property
    def units(self):
        return self.game.models

    def place(self, unit, at):
        unit.at = at

    def make_dead(self, unit):
        unit.wounds, unit.dead = 0, True

    def weaken(self, id):
        self.units[id].wounds = 1

    def add_round(self):
        self.game.ongoing.step += ROUND
        for unit in self.units.values():
            unit.acted = False

    def open_door(self):
        return self.play(GM, "open-or-shut", piece="B")


class Ufo(Field):
    ruleset, forces_key, ground = UFO, "enemies", ""
    places = {"home": 0, "desk": 2, "exit": 3, "door": 4}  # noqa: RUF012
    new_terrain, terrain_news = "2", "Door"
    work_dice = (6, 6)

    @staticmethod
    def force(at, is_hidden):
        return f'template = "gleaner", hidden = {str(is_hidden).lower()}'

    def join(self, number):
        self.play(ANN + number, "join", template="assault", name=NAMES[number])

    def start(self):
        self.play(GM, "start-mission", plan="test", resources=0, roster="all")

    @property
    def units(self):
        return self.game.operatives | self.game.enemies

    def place(self, unit, at):
        unit.stance.steps = int(at[0])

    def make_dead(self, unit):
        unit.health = 0
        if unit.id in self.game.operatives:
            unit.dead = True

    def weaken(self, id):
        self.units[id].health = 1

    def add_round(self):
        self.game.mission.round += 1
        self.game.mission.has_action = False
        for unit in self.units.values():
            unit.stance.actions = 1
