"""Stages for the rules' tests. Every stat is 0, so a roll's total is its dice and its modifiers."""

from pathlib import Path

from bot.engine.display.events import Line, Roll
from bot.engine.state.prompts import Prompt
from bot.testkit import GM, Scene
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.terms import Stat

VEGA, BO, CY = 2, 3, 4
STRONG, WEAK, MISS, BOTCH = [5, 5], [4, 4], [2, 3], [1, 2]
QUIET = [6, 6]
"""A night watch with no incident."""
EXAMPLE = (
    (Path(__file__).parents[3] / "docs/ufo-content.md").read_text("utf-8").split("```toml")[1].split("```")[0]
)


class Stage(Scene):
    """Vega has an automatic rifle (3d6) and a medkit, Bo is a medic, and Cy has a launcher and a shovel."""

    def __init__(self, scenario):
        super().__init__(RULES, scenario)
        for user, template, name in ((VEGA, "assault", "Vega"), (BO, "medic", "Bo"), (CY, "sapper", "Cy")):
            self.play(user, "join", template=template, name=name)
        for operative in self.game.operatives.values():
            operative.stats = dict.fromkeys(Stat, 0)

    def unit(self, name):
        spellings = self.rules.catalogue.spellings
        return next(one for one in self.game.fighters if name in spellings(one.name))

    vega = property(lambda self: self.unit("Vega"))
    bo = property(lambda self: self.unit("Bo"))
    cy = property(lambda self: self.unit("Cy"))
    foe = property(lambda self: self.unit("Gleaner 1"))
    base = property(lambda self: self.game.base)

    def project(self, id):
        return next(project for project in self.base.projects if project.id == id)

    def prompts(self, kind):
        return [prompt for prompt in self.viewer(GM).prompts(Prompt) if prompt.tag == kind]

    def gm(self, move, /, dice=(), **given):
        return self.play(GM, move, dice, **given)

    def attack(self, dice, **given):
        return self.play(VEGA, "attack", dice, **{"target": "Gleaner 1"} | given)

    def hurt(self, name, faces, grade="direct"):
        return self.gm("hazard", faces, target=name, grade=grade, damage=len(faces))

    def fell(self, name):
        return self.hurt(name, [4] * self.unit(name).health)

    def rounds(self, count=1):
        for _ in range(count):
            self.gm("end-round")

    def turns(self, count=1):
        for _ in range(count):
            self.rollover(QUIET)

    def modifiers(self):
        """Those of the latest entry's first roll, by their English names, without the zeroes."""
        roll = next(event.block for event in self.records[-1].events if isinstance(event.block, Roll))
        return {self.read([Line(m.name)]): m.value for m in roll.modifiers if m.value}


def mission():
    """Against two Gleaners (2d6) and a hidden Lurker. Gleaner 1 has 20 of each track, to outlast a test.

    It has no objectives and no triggers, so that nothing happens but what the test does.
    """
    stage = Stage("first-contact")
    mission = stage.game.mission
    mission.goals.objectives, mission.goals.sites, mission.goals.last_round = {}, {}, 15
    mission.script.triggers, mission.script.reserves, mission.surprise = [], [], 0
    foe = stage.foe
    foe.health = foe.max_health = foe.stress = foe.max_stress = 20
    return stage


def base():
    """120 Resources, a surgeon and a medic at +1, and Vega in command."""
    stage = Stage("groundwork")
    stage.play(VEGA, "take-command")
    return stage


def fight(*enemies, mission="", aliens="bot"):
    """On open ground against these enemies, whom the bot plays at its best. `mission` is more of its plan."""
    stage = Stage("groundwork")
    stage.campaign.table.options |= {"aliens-player": aliens, "difficulty": "hard"}
    stage.upload(f'ruleset = "ufo"\n[missions.test]\nname = "Test"\n{mission}')
    stage.gm("start-mission", plan="test", roster="all")
    for enemy in enemies:
        stage.gm("spawn", template=enemy)
    return stage


def tracks(fighter):
    return fighter.health, fighter.stress
