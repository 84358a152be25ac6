"""Deny the Witch: psykers commit dice one by one, and all are rolled together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated, ClassVar

from bot.api import Ask, Modifier, Odds, Prompt, Roll, Text, move, percent, say
from plugins.psyphase.content.profiles import Side, Stat, Trait
from plugins.psyphase.rules.actions import controller_of
from plugins.psyphase.rules.psychic.effects import take_effect
from plugins.psyphase.rules.psychic.warp_dice import dice_pick
from plugins.psyphase.rules.wording import dice_text, modifier_text, short_list
from plugins.psyphase.state.game import Casting, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.settings import AlienDenial, DenialDice, DenialTime
from plugins.psyphase.state.view import FAR, NEAR, View
from plugins.psyphase.state.visibility import visible_view

DiceByNeed = tuple[tuple[int, int], ...]
"""Pairs of the roll that cancels a charge, and how many dice need it."""
_LIKELY, _LONG_SHOT = 0.75, 0.15


class Denial(Prompt):
    """Asks how many dice a psyker commits against a power."""

    tag = "Denial"
    public: ClassVar[bool] = True

    casting: str
    psyker: str

    def is_stale(self, turn: Turn) -> bool:
        mission = turn.game.mission
        return mission is None or all(casting.id != self.casting for casting in mission.castings)

    def default(self, turn: Turn) -> None:
        view = visible_view(turn.game)
        casting, psyker = casting_of(view, self), view.models[self.psyker]
        _commit(casting, psyker, _by_order(turn, view, casting, psyker))


@dataclass(frozen=True, slots=True)
class DenialHand:
    """One model's dice against a power."""

    model: Model
    dice: int
    bonuses: list[Modifier]

    @property
    def need(self) -> int:
        return max(6 - sum(bonus.value for bonus in self.bonuses), 2)


def _reach(view: View, psyker: Model, caster: Model, target: Model) -> float:
    return min(view.distance(psyker, caster), view.distance(psyker, target))


def deniers(view: View, caster: Model, target: Model) -> list[Model]:
    """The psykers who may deny a power. Hidden ones may not, as their dice would give them away."""
    side = view.side
    psykers = (m for m in view.standing if m.pool and m.is_psyker and not m.hidden and m.side is not side)
    return [psyker for psyker in psykers if _reach(view, psyker, caster, target) <= FAR]


def hand_of(view: View, casting: Casting, model: Model, dice: int) -> DenialHand:
    caster, target = view.models[casting.caster], view.models[casting.target]
    bonuses = {
        "bonus-psyker": int(model.is_psyker),
        "bonus-level": int(model.stat(Stat.LEVEL) > caster.stat(Stat.LEVEL)),
        "bonus-will": int(model.has(Trait.ADAMANTIUM_WILL)),
        "bonus-other": model.stat(Stat.DENIAL),
    }
    near = _reach(view, model, caster, target) <= NEAR
    return DenialHand(
        model, dice, [Modifier(say(key), value) for key, value in bonuses.items() if value and near]
    )


def hands_against(view: View, casting: Casting, committed: Mapping[str, int]) -> list[DenialHand]:
    target = view.models[casting.target]
    resists = target.standing and target.side is not view.side and not target.is_psyker
    dice = ({target.id: 1} if resists else {}) | dict(committed)
    return [hand_of(view, casting, view.models[id], n) for id, n in dice.items() if n and id in view.models]


def dice_by_need(hands: Iterable[DenialHand]) -> DiceByNeed:
    dice: Counter[int] = Counter()
    for hand in hands:
        dice[hand.need] += hand.dice
    return tuple(dice.items())


@lru_cache(maxsize=1024)
def cancel_chance(dice: DiceByNeed, charges: int) -> Fraction:
    """The chance of a denial. Counting only the failures keeps the work small when there are many dice."""
    ways, outcomes = [1] + [0] * (charges - 1), 1
    for need, count in dice:
        most = min(count + 1, charges)
        exactly = [comb(count, n) * (7 - need) ** n * (need - 1) ** (count - n) for n in range(most)]
        ways = [
            sum(ways[total - n] * w for n, w in enumerate(exactly[: total + 1])) for total in range(len(ways))
        ]
        outcomes *= 6**count
    return 1 - Fraction(sum(ways), outcomes)


def stop_chance(view: View, casting: Casting, committed: Mapping[str, int]) -> Fraction:
    return cancel_chance(dice_by_need(hands_against(view, casting, committed)), casting.charges)


def advised_dice(view: View, casting: Casting, psyker: Model) -> int:
    """All of them against the enemy's last power. Otherwise enough to be likely, or none on a long shot."""
    enemies = (model for model in view.standing if model.pool and model.side is view.side)
    if not any(not model.hidden and set(model.powers).difference(model.tried) for model in enemies):
        return psyker.pool
    chances = [stop_chance(view, casting, casting.committed | {psyker.id: n}) for n in range(psyker.pool + 1)]
    enough = (dice for dice, chance in enumerate(chances) if chance >= _LIKELY)
    return next(enough, psyker.pool if chances[-1] >= _LONG_SHOT else 0)


def open_denial(turn: Turn, casting: Casting) -> None:
    """Ask the opposing psykers for dice, unless all their dice together could not stop the power."""
    view = visible_view(turn.game)
    caster, target = view.models[casting.caster], view.models[casting.target]
    psykers = deniers(view, caster, target)
    hands = hands_against(view, casting, {psyker.id: psyker.pool for psyker in psykers})
    if psykers and sum(hand.dice for hand in hands) < casting.charges:
        turn.detail(say("denial-hopeless"))
        psykers = []
    for psyker in psykers:
        owner = controller_of(view, psyker)
        if _answers_at_once(turn, owner):
            _commit(casting, psyker, _by_order(turn, view, casting, psyker))
            continue
        if not casting.asked:
            turn.tell(say("denial-opens", charges=casting.charges))
        casting.asked.append(psyker.id)
        need = hand_of(view, casting, psyker, 0).need
        turn.tell(say("denial-hand", name=psyker.name, need=need, pool=psyker.pool))
        question = _question(view, casting, psyker)
        turn.ask(Denial(question=question, owner=owner and owner.id, casting=casting.id, psyker=psyker.id))
    if casting.asked:
        turn.game.ongoing.castings.append(casting)
    else:
        _resolve(turn, casting)


def _question(view: View, casting: Casting, psyker: Model) -> Text:
    return say(
        "denial-question",
        power=view.powers[casting.power].name,
        target=view.models[casting.target].name,
        charges=casting.charges,
        name=psyker.name,
        need=hand_of(view, casting, psyker, 0).need,
    )


def _answers_at_once(turn: Turn, owner: Model | None) -> bool:
    if owner is None:
        return turn.table.option(AlienDenial) is AlienDenial.BOT or turn.table.is_gm_away(turn.now)
    never = turn.table.order(owner.id, DenialDice) is DenialDice.NEVER
    return never or turn.table.order(owner.id, DenialTime) is DenialTime.AT_ONCE


def _by_order(turn: Turn, view: View, casting: Casting, psyker: Model) -> int:
    owner = controller_of(view, psyker)
    if owner is None:
        return advised_dice(view, casting, psyker)
    match turn.table.order(owner.id, DenialDice):
        case DenialDice.THREE:
            return 3
        case DenialDice.ALL_IF_TARGET:
            return psyker.pool if casting.target == psyker.id else 0
        case DenialDice.ALL:
            return psyker.pool
        case DenialDice.NEVER:
            return 0


def _commit(casting: Casting, psyker: Model, dice: int) -> None:
    casting.committed[psyker.id] = min(dice, psyker.pool)
    casting.asked = [id for id in casting.asked if id != psyker.id]
    psyker.pool -= casting.committed[psyker.id]


def settle_denials(turn: Turn, *, now: bool = False) -> None:
    """Resolve each power that everyone has answered. With `now`, standing orders answer for the others."""
    mission = turn.game.ongoing
    while mission.castings:
        view = visible_view(turn.game)
        mission.castings = list(view.castings)
        for casting in mission.castings:
            casting.asked = []
        for prompt in turn.waiting(Denial):
            found = next((c for c in mission.castings if c.id == prompt.casting), None)
            psyker = view.models.get(prompt.psyker)
            if not (found and psyker and psyker.standing and psyker.pool and psyker.side is not view.side):
                turn.withdraw(prompt)
            elif now:
                turn.withdraw(prompt)
                prompt.default(turn)
            else:
                found.asked.append(psyker.id)
                # The GM may have moved someone, or ruled on a distance, since it was asked.
                prompt.question = _question(view, found, psyker)
                turn.ask(prompt)
        ready = next((casting for casting in mission.castings if not casting.asked), None)
        if ready is None:
            return
        mission.castings.remove(ready)
        mission.denial_entry = turn.number
        target = view.models[ready.target].name
        turn.title(say("denial-title", power=view.powers[ready.power].name, target=target))
        _resolve(turn, ready)


def _resolve(turn: Turn, casting: Casting) -> None:
    view = visible_view(turn.game)
    hands, cancelled = hands_against(view, casting, casting.committed), 0
    for hand in hands:
        dice = turn.dice.pool(hand.dice)
        count = sum(face >= hand.need for face in dice)
        purpose = say("to-deny", name=hand.model.name, need=hand.need)
        if hand.bonuses:
            bonuses = [modifier_text(bonus.name, bonus.value) for bonus in hand.bonuses]
            purpose = say("test-of", test=purpose, basis=bonuses)
        turn.show(Roll(dice_text(dice), purpose=purpose, outcome=say("cancels", count=count), gist=""))
        cancelled += count
    power = view.powers[casting.power]
    if cancelled >= casting.charges:
        turn.tell(say("denied", power=power.name))
        return
    if cancelled:
        turn.detail(say("not-denied", cancelled=cancelled, charges=casting.charges))
    take_effect(turn, view.models[casting.caster], power, view.models[casting.target])


def casting_of(view: View, prompt: Denial) -> Casting:
    return next(casting for casting in view.castings if casting.id == prompt.casting)


def _psyker(ask: Ask[View]) -> Model:
    return ask.view.models[ask.prompt.psyker]


def _odds(ask: Ask[View]) -> Odds:
    view, psyker = ask.view, _psyker(ask)
    casting = casting_of(view, ask.prompt)
    return Odds(stop_chance(view, casting, casting.committed | {psyker.id: ask.args["dice"]}))


@move(odds=_odds, group="actions", slash=True)
def deny(turn: Turn, prompt: Denial, dice: Annotated[int, dice_pick(_psyker, lambda _: 0)]) -> None:
    view = visible_view(turn.game)
    casting, psyker = casting_of(view, prompt), view.models[prompt.psyker]
    _commit(casting, psyker, dice)
    power = view.powers[casting.power].name
    turn.title(say("commits", name=psyker.name, count=casting.committed[psyker.id], power=power))
    if casting.asked:
        turn.tell(waiting_text(view, casting))


def waiting_text(view: View, casting: Casting) -> Text:
    """The chance shown is that of X-COM's success: an alien power denied, or its own power let through."""
    stopped, is_alien = stop_chance(view, casting, casting.committed), view.side is Side.ALIENS
    return say(
        "denial-waits" if is_alien else "own-power-waits",
        power=view.powers[casting.power].name,
        target=view.models[casting.target].name,
        charges=casting.charges,
        chance=percent(stopped if is_alien else 1 - stopped),
        names=short_list([view.models[id].name for id in casting.asked if id in view.models]),
    )
