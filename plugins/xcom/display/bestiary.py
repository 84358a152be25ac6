"""What there is to learn of a kind of alien."""

from bot.api import Facts, Label, listed, named, say
from plugins.xcom.rules.base.armoury import weapon_note
from plugins.xcom.state.fighters import Attribute, Fighter
from plugins.xcom.state.game import Game
from plugins.xcom.state.library import content_of


def facts(game: Game, kind: Label) -> Facts:
    content = content_of(game)
    library = content.library
    template = next((alien for alien in library.aliens.values() if alien.name == kind), None)
    if template is None:
        return Facts()
    alien = Fighter.model_validate(template.model_dump() | {"id": "", "alien": True, "role": kind})
    defence = [say("toughness", toughness=alien.toughness()), *[say("switch-wild")] * alien.wild]
    traits = [say("trait-die", trait=named(each), die=alien.die(each)) for each in Attribute]
    skills = [say("trait-die", trait=library.skills[id].name, die=die) for id, die in alien.skills.items()]
    temperament = say("bestiary-temperament", name=library.temperaments[template.temperament].name)
    return Facts(
        looks=[listed(defence), say("known-defence", parry=alien.parry, armour=alien.armour)],
        weapons=[
            (weapon.name, weapon_note(weapon)) for weapon in map(content.weapons.__getitem__, alien.weapons)
        ],
        habits=[temperament, say("bestiary-pace", pace=alien.pace)],
        secrets=[listed(traits), listed([*skills, *map(named, alien.edges)])],
    )
