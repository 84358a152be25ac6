"""What there is to learn of a kind of enemy."""

from bot.api import Facts, Label, listed, named, say
from plugins.ufo.display.lines import equipment_line, weapon_line
from plugins.ufo.state.fighters import Ward
from plugins.ufo.state.game import Game


def facts(game: Game, kind: Label) -> Facts:
    library = game.library
    template = next((enemy for enemy in library.enemies.values() if enemy.name == kind), None)
    if template is None:
        return Facts()
    values = (
        (say("value-health"), template.health),
        (say("value-stress"), template.stress),
        (named(Ward.ARMOUR), template.armour),
        (named(Ward.INSPIRATION), template.inspiration),
    )
    rated = [say("rated", what=what, amount=amount) for what, amount in values if amount]
    temperament = say("bestiary-temperament", name=library.temperaments[template.temperament].name)
    loot = [say("sheet-loot", loot=equipment_line(template.loot))] if template.loot else []
    return Facts(
        looks=[listed([*rated, *map(named, template.conditions)])],
        weapons=[(template.weapon.name, weapon_line(template.weapon))],
        habits=[temperament, *loot],
    )
