"""The GM's own moves, weapons and enemies. Only the GM sees them until they are used."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from bot.api import (
    NAME_LIMIT,
    By,
    Label,
    Number,
    Option,
    Pick,
    Refusal,
    Words,
    check_room,
    members,
    move,
    named,
    say,
)
from plugins.ufo.boards import kit_line, move_sheet
from plugins.ufo.experience import MOST_MOVES
from plugins.ufo.picks import AnyOperative, Remark
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.kit import MOST_DICE, Item, Tag, Weapon
from plugins.ufo.state.library import Aim, CustomMove, Does, Effect, Library, Result, Species, Whom
from plugins.ufo.state.terms import Band, Grade, Stat

MOST_TEMPLATES = 60
MOST_EFFECTS = 6
_BY_AMOUNT = set(Does) - {Does.FIRE, Does.RETURN_FIRE, Does.SUPPRESS, Does.EXPOSE, Does.CONCEAL, Does.RULING}

Title = Annotated[str, Words(NAME_LIMIT)]
Price = Annotated[int, Number(0, 9999)]


def _shelve(turn: Play, shelf: dict[str, Any], template: Any) -> None:
    """A template replaces the one of the same name, so making it again corrects it."""
    spellings = turn.rules.catalogue.spellings
    same = (
        id for id, old in shelf.items() if template.name.casefold() in map(str.casefold, spellings(old.name))
    )
    shelf[next(same, None) or turn.new_id()] = template
    check_room(len(shelf), MOST_TEMPLATES, say("limit-templates"))
    turn.title(say("template-saved", name=template.name), "gm")


def _from(shelf: Callable[[Library], Mapping[str, Any]], *, ids: bool = False) -> Pick:
    def listed(ask: Look) -> Iterator[Option]:
        return (Option(id, one.name, id if ids else one) for id, one in shelf(ask.view.library).items())

    return Pick(listed)


WeaponTemplate = Annotated[Weapon, _from(lambda library: library.weapons)]


def _show(turn: Play, custom: CustomMove) -> None:
    for block in move_sheet(custom, effects=True):
        turn.show(block, "gm")


@move(by=By.GM, group="design")
def define_move(
    turn: Play,
    stat: Stat,
    aim: Aim,
    name: Title,
    strong: Remark = "",
    weak: Remark = "",
    miss: Remark = "",
    earns_xp: bool = False,
) -> None:
    texts = {Band.STRONG: strong, Band.WEAK: weak, Band.MISS: miss}
    results = {band: Result(text=text) for band, text in texts.items()}
    custom = CustomMove(name=name, stat=stat, aim=aim, earns_xp=earns_xp, results=results)
    _shelve(turn, turn.game.library.moves, custom)
    _show(turn, custom)
    turn.tell(say("move-next-steps"), "gm")


@move(by=By.GM, group="design")
def add_effect(
    turn: Play,
    which: Annotated[CustomMove, _from(lambda library: library.moves)],
    band: Annotated[Band, Pick(lambda _: members(Band)[:3])],
    does: Does,
    whom: Whom,
    amount: Annotated[int, Number(-6, 6)] = 0,
) -> None:
    if does in _BY_AMOUNT and not amount:
        raise Refusal(say("effect-needs-amount", does=named(does)))
    effects = which.results.setdefault(band, Result()).effects
    effects.append(Effect(does=does, whom=whom, amount=amount if does in {*_BY_AMOUNT, Does.FIRE} else 0))
    check_room(len(effects), MOST_EFFECTS, say("limit-effects"))
    turn.title(say("template-saved", name=which.name), "gm")
    _show(turn, which)


@move(by=By.GM, group="design")
def teach(
    turn: Play, operative: AnyOperative, which: Annotated[str, _from(lambda library: library.moves, ids=True)]
) -> None:
    """Teaching a move that is known already takes it away."""
    custom = turn.game.library.moves[which]
    if which in operative.moves:
        operative.moves.remove(which)
        turn.title(say("move-forgotten", name=operative.name, move=custom.name))
        return
    operative.moves.append(which)
    check_room(len(operative.moves), MOST_MOVES, say("limit-moves"))
    turn.title(say("move-learnt", name=operative.name))
    for block in move_sheet(custom):
        turn.show(block)


@move(by=By.GM, group="design")
def define_weapon(
    turn: Play,
    grade: Grade,
    name: Title,
    damage: Annotated[int, Number(1, MOST_DICE)],
    worth: Price = 0,
    repair: Annotated[int | None, Number(0, 9999)] = None,
    automatic: bool = False,
    suppression: bool = False,
    area: bool = False,
    melee: bool = False,
) -> None:
    tags = [tag for tag, ticked in zip(Tag, (automatic, suppression, area, melee), strict=True) if ticked]
    weapon = Weapon(name=name, damage=damage, grade=grade, tags=tags, price=worth, repair_price=repair)
    _shelve(turn, turn.game.library.weapons, weapon)
    turn.tell(kit_line(weapon), "gm")


@move(by=By.GM, group="design")
def define_enemy(
    turn: Play,
    weapon: WeaponTemplate,
    name: Title,
    health: Annotated[int, Number(1, 99)],
    stress: Annotated[int, Number(1, 99)],
    armour: Annotated[int, Number(0, 9)] = 0,
    loot: Price = 0,
) -> None:
    remains: Label = say("remains-of", name=name)
    species = Species(
        name=name,
        health=health,
        stress=stress,
        armour=armour,
        weapon=weapon.issued(""),
        loot=Item(name=remains, price=loot) if loot else None,
    )
    _shelve(turn, turn.game.library.enemies, species)
    turn.tell(say("species-note", health=health, stress=stress, armour=armour, weapon=kit_line(weapon)), "gm")
