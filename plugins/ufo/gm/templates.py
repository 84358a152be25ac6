"""The GM's own moves, weapons and enemies. Only the GM sees them until they are used."""

from collections.abc import Iterator
from typing import Annotated, Any

from bot.api import By, Label, Number, Option, Pick, Refusal, check_room, free_id, members, move, say
from plugins.ufo.display.lines import equipment_line
from plugins.ufo.display.sheets import move_sheet
from plugins.ufo.gm.content_files import check_size
from plugins.ufo.rules.core.advancement import MOST_MOVES, UpgradeChoice
from plugins.ufo.rules.core.pickers import AnyOperative, AnyWeapon, Price, Remark, ShortName
from plugins.ufo.rules.custom_moves.effects import why_invalid_effect, why_invalid_move
from plugins.ufo.state.equipment import MOST_DICE, MOST_PRICE, ItemTemplate, Tag, WeaponTemplate
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.library import (
    MOST_AMOUNT,
    MOST_EFFECTS,
    Aim,
    CustomMove,
    Does,
    Effect,
    EnemyTemplate,
    Library,
    Result,
    Where,
    Whom,
)
from plugins.ufo.state.terms import Band, Grade, Stat

AnyMove = Annotated[
    str, Pick(lambda ask: [Option(id, one.name) for id, one in ask.view.library.moves.items()])
]


def _id_for(turn: Turn, shelf: dict[str, Any], name: str) -> str:
    """That of the template with the same name, or else one that a file can refer to it by."""
    for id, old in shelf.items():
        if name.casefold() in map(str.casefold, turn.rules.catalogue.spellings(old.name)):
            return id
    return free_id(turn, name, shelf)


def _save_template(turn: Turn, kind: str, template: Any, id: str = "") -> None:
    game = turn.game
    getattr(game.own, kind)[id or _id_for(turn, getattr(game.library, kind), template.name)] = template
    game.library.check_limits()
    check_size(game)
    turn.title(say("template-saved", name=template.name), "gm")


def _show(turn: Turn, custom: CustomMove) -> None:
    for block in move_sheet(custom, effects=True):
        turn.show(block, "gm")


@move(by=By.GM, group="design")
def define_move(
    turn: Turn,
    where: Annotated[Where, Pick(lambda _: members(Where), first=True)],
    stat: Stat,
    aim: Aim,
    name: ShortName,
    strong: Remark = "",
    weak: Remark = "",
    miss: Remark = "",
    earns_xp: bool = False,
) -> None:
    texts = {Band.STRONG: strong, Band.WEAK: weak, Band.MISS: miss}
    results = {band: Result(text=text) for band, text in texts.items()}
    custom = CustomMove(name=name, stat=stat, aim=aim, where=where, earns_xp=earns_xp, results=results)
    if reason := why_invalid_move(custom):
        raise Refusal(reason)
    _save_template(turn, "moves", custom)
    _show(turn, custom)
    turn.tell(say("move-next-steps"), "gm")


@move(by=By.GM, group="design")
def add_effect(
    turn: Turn,
    which: AnyMove,
    band: Annotated[Band, Pick(lambda _: members(Band)[:3])],
    does: Does,
    whom: Whom,
    amount: Annotated[int, Number(-MOST_AMOUNT, MOST_AMOUNT)] = 0,
) -> None:
    custom = turn.game.library.moves[which].model_copy(deep=True)
    effect = Effect(does=does, whom=whom, amount=amount)
    if reason := why_invalid_effect(custom, effect):
        raise Refusal(reason)
    effects = custom.results.setdefault(band, Result()).effects
    effects.append(effect)
    check_room(len(effects), MOST_EFFECTS, say("limit-effects"))
    _save_template(turn, "moves", custom, which)
    _show(turn, custom)


def _teachable(ask: Ask) -> Iterator[Option]:
    for id, custom in ask.view.library.moves.items():
        yield Option(id, custom.name, note=say("move-known") if id in ask.args["operative"].moves else None)


@move(by=By.GM, group="design")
def teach(turn: Turn, operative: AnyOperative, which: Annotated[str, Pick(_teachable)]) -> None:
    """Teaching a move that is known already takes it away."""
    custom = turn.game.library.moves[which]
    if which in operative.moves:
        operative.moves.remove(which)
        turn.title(say("move-forgotten", name=operative.name, move=custom.name))
        return
    turn.game.learn(operative, which)
    check_room(len(operative.moves), MOST_MOVES, say("limit-moves"))
    turn.title(say("move-learnt", name=operative.name))
    for block in move_sheet(custom):
        turn.show(block)


@move(by=By.GM, group="design")
def define_weapon(
    turn: Turn,
    grade: Grade,
    name: ShortName,
    damage: Annotated[int, Number(1, MOST_DICE)],
    worth: Price = 0,
    repair: Annotated[int | None, Number(0, MOST_PRICE)] = None,
    automatic: bool = False,
    suppression: bool = False,
    area: bool = False,
    melee: bool = False,
) -> None:
    tags = [tag for tag, ticked in zip(Tag, (automatic, suppression, area, melee), strict=True) if ticked]
    weapon = WeaponTemplate(
        name=name, damage=damage, grade=grade, tags=tags, price=worth, repair_price=repair
    )
    _save_template(turn, "weapons", weapon)
    turn.tell(equipment_line(weapon), "gm")


@move(by=By.GM, group="design")
def define_enemy(
    turn: Turn,
    weapon: AnyWeapon,
    name: ShortName,
    health: Annotated[int, Number(1, 99)],
    stress: Annotated[int, Number(1, 99)],
    armour: Annotated[int, Number(0, 9)] = 0,
    loot: Price = 0,
) -> None:
    remains: Label = say("remains-of", name=name)
    template = EnemyTemplate(
        name=name,
        health=health,
        stress=stress,
        armour=armour,
        weapon=weapon,
        loot=ItemTemplate(name=remains, price=loot) if loot else None,
    )
    _save_template(turn, "enemies", template)
    turn.tell(
        say("species-note", health=health, stress=stress, armour=armour, weapon=equipment_line(weapon)), "gm"
    )


def _own_templates(ask: Ask) -> Iterator[Option]:
    for kind, own in ask.view.library.without(Library.built_in()):
        for id, template in own.items():
            yield Option(f"{kind[:2]}.{id}", template.name, (kind, id), say(f"kind-{kind}"))


def _users(turn: Turn, kind: str, id: str) -> Iterator[Label]:
    game, library = turn.game, turn.game.library
    for (holder, key, *_), *wanted in library.references():
        if wanted == [kind, id]:
            yield getattr(library, str(holder))[key].name
    if kind == "moves":
        offered = {choice.subject for choice in turn.waiting(UpgradeChoice) if f"+{id}" in choice.offers}
        yield from (one.name for one in game.operatives.values() if id in one.moves or one.id in offered)


@move(by=By.GM, group="design")
def delete_template(
    turn: Turn, template: Annotated[tuple[str, str], Pick(_own_templates, empty=say("no-own-templates"))]
) -> None:
    """A built-in template that the GM has changed goes back to what it was."""
    kind, id = template
    shelf, original = getattr(turn.game.own, kind), getattr(Library.built_in(), kind).get(id)
    name = shelf[id].name
    if original:
        shelf[id] = original.model_copy(deep=True)
    elif user := next(_users(turn, kind, id), None):
        raise Refusal(say("template-in-use", name=name, user=user))
    else:
        del shelf[id]
    turn.game.played = [plan for plan in turn.game.played if plan in turn.game.library.missions]
    turn.title(say("template-restored" if original else "struck-out", name=name), "gm")
