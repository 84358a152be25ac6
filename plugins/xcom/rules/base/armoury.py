"""The weapons in play: issuing them, describing them, and handing them in."""

from collections import Counter
from typing import Annotated

from bot.api import Label, Option, Pick, Text, at_base, check_room, listed, move, named, say, signed
from plugins.xcom.state.fighters import WEAPON_LIMIT, Fighter
from plugins.xcom.state.game import Game, Turn
from plugins.xcom.state.library import content_of
from plugins.xcom.state.views import Ask, actor
from plugins.xcom.state.weapons import FISTS, Kind, Weapon


def issue(game: Game, unit: Fighter) -> None:
    """Bring its weapons into play, and weigh them."""
    for id in (FISTS, *unit.weapons):
        if id not in game.armoury:
            game.armoury[id] = content_of(game).weapons[id].model_copy()
    unit.arms_weight = sum(game.armoury[id].weight for id in unit.weapons)


def restock(game: Game) -> None:
    """Between missions, the squad's weapons become what the library now says."""
    stock = content_of(game).weapons
    game.armoury = {id: weapon for id, weapon in game.armoury.items() if id not in stock}
    for unit in game.units.values():
        issue(game, unit)


def weapon_note(weapon: Weapon) -> Text:
    dice = "+".join(f"{count}d{sides}".removeprefix("1") for sides, count in Counter(weapon.damage).items())
    dice += signed(weapon.bonus) if weapon.bonus else ""
    if weapon.kind is Kind.MELEE:
        return say("melee-note", damage=dice, piercing=weapon.piercing)
    ranges = f"{weapon.short_range}/{2 * weapon.short_range}/{weapon.longest}"
    facts: list[Label] = [ranges, dice]
    facts += [say("piercing-note", piercing=weapon.piercing)] if weapon.piercing else []
    facts += [say("radius-note", radius=weapon.radius)] if weapon.radius else []
    facts += [say("rate-note", rate=weapon.rate)] if weapon.rate > 1 else []
    facts += [say("burst-note")] if weapon.burst else []
    facts += [named(weapon.heft)] if weapon.kind is not Kind.THROWN else []
    facts += [say("strength-note", die=weapon.strength)] if weapon.strength > 4 else []
    return listed(facts)


def kit_options(ask: Ask, *, issued_only: bool = True) -> list[Option]:
    unit = actor(ask)
    weapons = (w for w in ask.view.armoury.values() if w.issued or w.id in unit.weapons or not issued_only)
    return [
        Option(
            weapon.id,
            weapon.name,
            weapon,
            say(
                "kit-note",
                carried=int(weapon.id in unit.weapons),
                weight=weapon.weight,
                facts=weapon_note(weapon),
            ),
        )
        for weapon in weapons
        if weapon.id != FISTS
    ]


@move(during=at_base, group="squad")
def equip(turn: Turn, me: Fighter, weapon: Annotated[Weapon, Pick(kit_options)]) -> None:
    if weapon.id in me.weapons:
        me.weapons.remove(weapon.id)
        me.fired.pop(weapon.id, None)
        prepared = turn.game.mission.prepared if turn.game.mission else {}
        if me.id in prepared and prepared[me.id].weapon == weapon.id:
            del prepared[me.id]
    else:
        check_room(len(me.weapons) + 1, WEAPON_LIMIT, say("weapons"))
        me.weapons.append(weapon.id)
    issue(turn.game, me)
    key = "takes-weapon" if weapon.id in me.weapons else "returns-weapon"
    turn.title(say(key, name=me.name, weapon=weapon.name), me.sheet_audience)
    turn.tell(load_line(me), me.sheet_audience)


def load_line(unit: Fighter) -> Text:
    return say("load-line", load=unit.load, limit=unit.load_limit, steps=unit.encumbrance)
