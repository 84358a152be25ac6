"""Profiles, weapons and powers in a line each."""

from bot.api import Label, Text, joined, listed, named, say
from plugins.psyphase.content.library import Library, Template
from plugins.psyphase.content.profiles import Power, PowerKind, Stat, Weapon, WeaponKind
from plugins.psyphase.rules.wording import inches, modifier_text, position, stat_text
from plugins.psyphase.state.game import DroppedWeapon
from plugins.psyphase.state.view import View


def stats_text(stats: dict[Stat, int]) -> Text:
    return listed([stat_text(stat, stats[stat]) for stat in Stat if stats.get(stat)])


def kit_text(template: Template, library: Library) -> Label:
    level, powers = template.stats.get(Stat.LEVEL), [library.powers[id].name for id in template.powers]
    kit = [*(library.weapons[id].name for id in template.weapons), *map(named, template.traits)]
    psyker = say("psyker-with", level=level, powers=powers) if level else None
    return joined(listed(kit) if kit else None, psyker)


def weapon_text(weapon: Weapon) -> Text:
    melee = weapon.kind is WeaponKind.MELEE
    parts: list[Label] = [named(weapon.kind)] if melee else [named(weapon.kind), inches(weapon.range)]
    parts.append(
        modifier_text(named(Stat.S), weapon.strength) if melee else stat_text(Stat.S, weapon.strength)
    )
    parts += [say("ap", ap=weapon.ap)] if weapon.ap else []
    parts += [say("shots", count=weapon.shots)] if weapon.shots > 1 else []
    parts += [say("blast", radius=inches(weapon.blast))] if weapon.blast else []
    parts += [say("template")] if weapon.template else []
    parts += [say("effect-throws", length=inches(weapon.push))] if weapon.push else []
    return listed([*parts, *map(named, weapon.traits)])


def gear_name(view: View, gear: DroppedWeapon) -> Text:
    return say("gear-at", weapon=view.weapons[gear.weapon].name, at=position(gear.at))


def effect_text(power: Power) -> Text:
    parts: list[Label] = [
        stat_text(stat, value) if stat is Stat.INVULNERABLE else modifier_text(named(stat), value)
        for stat, value in power.stats.items()
    ]
    parts += map(named, power.traits)
    parts += [say("effect-heals", count=power.heals)] if power.heals else []
    parts += [say("effect-throws", length=inches(power.throws))] if power.throws else []
    parts += [say("shots", count=power.shots), stat_text(Stat.S, power.strength)] if power.shots else []
    parts += [say("ap", ap=power.ap)] if power.ap else []
    parts += [say("effect-control")] if power.kind is PowerKind.MIND_CONTROL else []
    return listed(parts or [say("effect-story")])


def power_text(power: Power) -> Label:
    return joined(say("power-terms", cost=power.cost, range=inches(power.range)), effect_text(power))
