"""The GM's own content: taking it in, and the changes that are quicker by menu than by editing."""

from typing import Annotated

from bot.api import By, Option, Pick, Words, at_base, check_room, free_id, free_name, move, named, say, shelve
from plugins.xcom.rules.base.armoury import restock
from plugins.xcom.rules.core.wording import first_few
from plugins.xcom.state.content import SKILL_LIMIT, Library
from plugins.xcom.state.fighters import Attribute, Skill
from plugins.xcom.state.game import Game, Turn
from plugins.xcom.state.library import content_of
from plugins.xcom.state.views import Ask


def library_of(game: Game) -> Library:
    return content_of(game).library.model_copy(update={"skills": game.skills})


def add_content(turn: Turn, file: Library) -> None:
    game = turn.game
    content = library_of(game).accept(file, turn.rules.catalogue)
    shelve(game.own, content.model_copy(update={"skills": {}}))
    game.skills |= content.skills
    if not game.mission:
        restock(game)
    elif held := [weapon.name for id, weapon in game.armoury.items() if id in content.weapons]:
        turn.tell(say("weapons-change-later", names=first_few(held)), "gm")


def _own_missions(ask: Ask) -> list[Option]:
    plans = ask.view.plans.items()
    return [Option(id, plan.name) for id, plan in plans if plan is not Library.built_in().missions.get(id)]


@move(by=By.GM, during=at_base, group="missions")
def discard_mission(
    turn: Turn, scenario: Annotated[str, Pick(_own_missions, empty=say("no-own-missions"))]
) -> None:
    turn.title(say("mission-discarded", name=library_of(turn.game).missions[scenario].name), "gm")
    del turn.game.own[f"missions/{scenario}"]


@move(by=By.GM, group="sheets")
def add_skill(turn: Turn, attribute: Attribute, name: Annotated[str, Words(40)]) -> None:
    skills = turn.game.skills
    check_room(len(skills) + 1, SKILL_LIMIT, say("skills"))
    skill = Skill(name=free_name(turn, name, (known.name for known in skills.values())), attribute=attribute)
    skills[free_id(turn, name, (*skills, *Attribute))] = skill
    turn.title(say("skill-added", name=skill.name, attribute=named(attribute)))


def _weapons(ask: Ask) -> list[Option]:
    view = ask.view
    return [Option(id, w.name, note=view.skills[w.skill].name) for id, w in view.armoury.items()]


def _skills(ask: Ask) -> list[Option]:
    return [Option(id, skill.name) for id, skill in ask.view.skills.items()]


@move(by=By.GM, group="sheets")
def specialise(
    turn: Turn, weapon: Annotated[str, Pick(_weapons)], skill: Annotated[str, Pick(_skills)]
) -> None:
    game = turn.game
    template = library_of(game).weapons[weapon].model_copy(update={"skill": skill})
    shelve(game.own, Library(weapons={weapon: template}))
    if weapon in game.armoury:
        game.armoury[weapon].skill = skill
    title = say("specialised", weapon=template.name, skill=game.skills[skill].name)
    turn.title(title, "all" if template.issued else "gm")
