"""What there is to learn of a kind of alien."""

from bot.api import Facts, Label, joined, listed, named, say
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.rules.descriptions import power_text, stats_text, weapon_text
from plugins.psyphase.state.equipment import library_of
from plugins.psyphase.state.game import Game


def facts(game: Game, kind: Label) -> Facts:
    library = library_of(game)
    aliens = (each for each in library.templates.values() if each.origin is Side.ALIENS)
    template = next((each for each in aliens if each.name == kind), None)
    if template is None:
        return Facts()
    stats = stats_text({stat: template.stats.get(stat, 0) for stat in Stat})
    weapons, powers = map(library.weapons.get, template.weapons), map(library.powers.get, template.powers)
    return Facts(
        looks=[joined(stats, listed(list(map(named, template.traits))) if template.traits else None)],
        weapons=[
            *((weapon.name, weapon_text(weapon)) for weapon in weapons if weapon),
            *((power.name, power_text(power)) for power in powers if power),
        ],
        habits=[say("bestiary-temperament", name=library.temperaments[template.temperament].name)],
    )
