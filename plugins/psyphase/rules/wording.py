"""Helpers for writing cards: who may read a line, and how numbers, lists and titles are worded."""

from collections.abc import Iterable, Iterator, Sequence

from bot.api import (
    Label,
    Modifier,
    Point,
    Text,
    audience_for,
    listed,
    named,
    note_shot,
    note_weapon,
    say,
    signed,
)
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import phase_at, round_at, side_at

_NAMES_IN_A_LINE = 8


def phase_title(step: int) -> Text:
    return say("phase-title", round=round_at(step), side=named(side_at(step)), phase=named(phase_at(step)))


def announce_phase(turn: Turn) -> None:
    """Put the phase's name on the card, once. A phase that is skipped is never announced."""
    mission = turn.game.ongoing
    if mission.headed != mission.step:
        mission.headed = mission.step
        turn.title(phase_title(mission.step), rank="spare")


def note_attack(turn: Turn, model: Model, weapon: Label, target: Model) -> None:
    """For the map on the aliens' card, and for what the squad learns of an alien's weapons and powers."""
    if model.hidden:
        return
    if model.origin is Side.ALIENS:
        note_weapon(turn, model.kind, weapon)
    if not (target.hidden or target is model):
        note_shot(turn, model.at, target.at, by_enemy=model.side is Side.ALIENS)


def title_movement(turn: Turn, model: Model, title: Text) -> None:
    """The map on the aliens' card shows where they went."""
    is_on_the_map = turn.is_automatic and model.side is Side.ALIENS
    turn.title(title, audience_for(model), rank="quiet" if is_on_the_map else "plain")


def short_list(names: Sequence[Label]) -> Text:
    """A list that must stay short, as in a title or beside a button."""
    shown, rest = names[:_NAMES_IN_A_LINE], len(names) - _NAMES_IN_A_LINE
    return say("names-and-more", names=shown, count=rest) if rest > 0 else listed(shown)


def in_lines(items: Sequence[Label]) -> Iterator[Sequence[Label]]:
    """Split a long list into lines, so that a page can break between them."""
    return (items[at : at + _NAMES_IN_A_LINE] for at in range(0, len(items), _NAMES_IN_A_LINE))


def on_target(target: Model, text: Text) -> Text:
    """A step of an attack, with the name of whoever was hit."""
    return say("against", name=target.name, text=text)


def dice_text(dice: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, dice))


def decimal(value: float) -> Text:
    units, tenths = divmod(round(value * 10), 10)
    return say("decimal", units=units, tenths=tenths)


def inches(value: float) -> Text:
    return say("inches", value=decimal(value))


def position(at: Point) -> Text:
    return say("position", x=decimal(at[0]), y=decimal(at[1]))


def stat_text(stat: Stat, value: int) -> Text:
    pluses = {Stat.SAVE: "+", Stat.INVULNERABLE: "++"}.get(stat, "")
    return say("rated", stat=named(stat), value=f"{value}{pluses}")


def modifier_text(name: Label, value: int) -> Text:
    return say("changed", name=name, value=signed(value))


def stat_breakdown(model: Model, stat: Stat, modifiers: Iterable[Modifier] = ()) -> Text:
    """A characteristic, followed by each of its modifiers by name."""
    effects = [
        modifier_text(effect.name, effect.stats[stat]) for effect in model.effects if stat in effect.stats
    ]
    others = [modifier_text(modifier.name, modifier.value) for modifier in modifiers]
    return listed([stat_text(stat, model.stats.get(stat, 0)), *effects, *others])
