"""Deny the Witch: psykers commit dice one by one, and all are rolled together."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated, ClassVar

from bot.api import Ask, Modifier, Odds, Prompt, Roll, Text, move, percent, say
from plugins.psyphase.cards import Play, abridged, changed, faces
from plugins.psyphase.command import commander
from plugins.psyphase.field import FAR, NEAR, Field
from plugins.psyphase.powers import take_effect
from plugins.psyphase.profiles import Stat, Trait
from plugins.psyphase.sequence import Side
from plugins.psyphase.settings import AlienDenial, DenialDice, DenialTime
from plugins.psyphase.state import Casting, Model
from plugins.psyphase.views import seen
from plugins.psyphase.warp import dice_pick


class Denial(Prompt):
    public: ClassVar[bool] = True

    casting: str
    psyker: str

    def is_stale(self, turn: Play) -> bool:
        battle = turn.game.battle
        return battle is None or all(casting.id != self.casting for casting in battle.castings)

    def default(self, turn: Play) -> None:
        field = seen(turn.game)
        casting, psyker = _casting(field, self), field.models[self.psyker]
        _commit(casting, psyker, _by_order(turn, field, casting, psyker))


@dataclass(frozen=True, slots=True)
class Hand:
    """One model's dice against a power."""

    model: Model
    dice: int
    bonuses: list[Modifier]

    @property
    def need(self) -> int:
        return max(6 - sum(bonus.value for bonus in self.bonuses), 2)


def _reach(field: Field, psyker: Model, caster: Model, target: Model) -> float:
    return min(field.distance(psyker, caster), field.distance(psyker, target))


def deniers(field: Field, caster: Model, target: Model) -> list[Model]:
    """A hidden psyker lies low: their dice would give them away."""
    side = field.side
    psykers = (m for m in field.standing if m.pool and m.is_psyker and not m.hidden and m.side is not side)
    return [psyker for psyker in psykers if _reach(field, psyker, caster, target) <= FAR]


def hand_of(field: Field, casting: Casting, model: Model, dice: int) -> Hand:
    caster, target = field.models[casting.caster], field.models[casting.target]
    bonuses = {
        "bonus-psyker": int(model.is_psyker),
        "bonus-level": int(model.stat(Stat.LEVEL) > caster.stat(Stat.LEVEL)),
        "bonus-will": int(model.has(Trait.ADAMANTIUM_WILL)),
        "bonus-other": model.stat(Stat.DENIAL),
    }
    near = _reach(field, model, caster, target) <= NEAR
    return Hand(model, dice, [Modifier(say(key), value) for key, value in bonuses.items() if value and near])


def _hands(field: Field, casting: Casting, committed: Mapping[str, int]) -> list[Hand]:
    target = field.models[casting.target]
    resists = target.standing and target.side is not field.side and not target.is_psyker
    dice = ({target.id: 1} if resists else {}) | dict(committed)
    return [
        hand_of(field, casting, field.models[id], n) for id, n in dice.items() if n and id in field.models
    ]


def stop_chance(field: Field, casting: Casting, committed: Mapping[str, int]) -> Fraction:
    """Only the ways to fall short are counted, so the work grows with the charges and not with the dice."""
    ways, outcomes = [1] + [0] * (casting.charges - 1), 1
    dice: Counter[int] = Counter()
    for hand in _hands(field, casting, committed):
        dice[hand.need] += hand.dice
    for need, count in dice.items():
        most = min(count + 1, casting.charges)
        exactly = [comb(count, n) * (7 - need) ** n * (need - 1) ** (count - n) for n in range(most)]
        ways = [
            sum(ways[total - n] * w for n, w in enumerate(exactly[: total + 1])) for total in range(len(ways))
        ]
        outcomes *= 6**count
    return 1 - Fraction(sum(ways), outcomes)


def open_denial(turn: Play, casting: Casting) -> None:
    """Nobody is asked when all their dice together could not stop the power."""
    field = seen(turn.game)
    caster, target = field.models[casting.caster], field.models[casting.target]
    psykers = deniers(field, caster, target)
    hands = _hands(field, casting, {psyker.id: psyker.pool for psyker in psykers})
    if psykers and sum(hand.dice for hand in hands) < casting.charges:
        turn.tell(say("denial-hopeless"))
        psykers = []
    for psyker in psykers:
        owner = commander(field, psyker)
        if _answers_at_once(turn, owner):
            _commit(casting, psyker, _by_order(turn, field, casting, psyker))
            continue
        if not casting.asked:
            turn.tell(say("denial-opens", charges=casting.charges))
        casting.asked.append(psyker.id)
        need = hand_of(field, casting, psyker, 0).need
        turn.tell(say("denial-hand", name=psyker.name, need=need, pool=psyker.pool))
        question = _question(field, casting, psyker)
        turn.ask(Denial(question=question, owner=owner and owner.id, casting=casting.id, psyker=psyker.id))
    if casting.asked:
        turn.game.mission.castings.append(casting)
    else:
        _resolve(turn, casting)


def _question(field: Field, casting: Casting, psyker: Model) -> Text:
    return say(
        "denial-question",
        power=field.powers[casting.power].name,
        target=field.models[casting.target].name,
        charges=casting.charges,
        name=psyker.name,
        need=hand_of(field, casting, psyker, 0).need,
    )


def _answers_at_once(turn: Play, owner: Model | None) -> bool:
    if owner is None:
        return turn.table.option(AlienDenial) is AlienDenial.INSTINCT
    never = turn.table.order(owner.id, DenialDice) is DenialDice.NEVER
    return never or turn.table.order(owner.id, DenialTime) is DenialTime.AT_ONCE


def _by_order(turn: Play, field: Field, casting: Casting, psyker: Model) -> int:
    """The aliens spend two dice for each charge, and as many again if a second psyker can."""
    owner = commander(field, psyker)
    if owner is None:
        return min(2 * casting.charges, max(4 * casting.charges - sum(casting.committed.values()), 0))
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


def settle_denials(turn: Play, *, now: bool = False) -> None:
    """Resolve each power that waits for nobody. With `now`, standing orders answer for the rest."""
    battle = turn.game.mission
    while battle.castings:
        field = seen(turn.game)
        battle.castings = list(field.castings)
        for casting in battle.castings:
            casting.asked = []
        for prompt in turn.waiting(Denial):
            found = next((c for c in battle.castings if c.id == prompt.casting), None)
            psyker = field.models.get(prompt.psyker)
            if not (found and psyker and psyker.standing and psyker.pool and psyker.side is not field.side):
                turn.withdraw(prompt)
            elif now:
                turn.withdraw(prompt)
                prompt.default(turn)
            else:
                found.asked.append(psyker.id)
                # The GM may have moved someone, or ruled on a distance, since it was asked.
                prompt.question = _question(field, found, psyker)
                turn.ask(prompt)
        ready = next((casting for casting in battle.castings if not casting.asked), None)
        if ready is None:
            return
        battle.castings.remove(ready)
        battle.denial_entry = turn.number
        target = field.models[ready.target].name
        turn.title(say("denial-title", power=field.powers[ready.power].name, target=target))
        _resolve(turn, ready)


def _resolve(turn: Play, casting: Casting) -> None:
    field = seen(turn.game)
    hands, cancelled = _hands(field, casting, casting.committed), 0
    for hand in hands:
        dice = turn.dice.pool(hand.dice)
        count = sum(face >= hand.need for face in dice)
        purpose = say("to-deny", name=hand.model.name, need=hand.need)
        if hand.bonuses:
            bonuses = [changed(bonus.name, bonus.value) for bonus in hand.bonuses]
            purpose = say("test-of", test=purpose, basis=bonuses)
        turn.show(Roll(faces(dice), purpose=purpose, outcome=say("cancels", count=count)))
        cancelled += count
    power = field.powers[casting.power]
    if cancelled >= casting.charges:
        turn.tell(say("denied", power=power.name))
        return
    if cancelled:
        turn.tell(say("not-denied", cancelled=cancelled, charges=casting.charges))
    take_effect(turn, field.models[casting.caster], power, field.models[casting.target])


def _casting(field: Field, prompt: Denial) -> Casting:
    return next(casting for casting in field.castings if casting.id == prompt.casting)


def _psyker(ask: Ask[Field]) -> Model:
    return ask.view.models[ask.prompt.psyker]


def _odds(ask: Ask[Field]) -> Odds:
    field, psyker = ask.view, _psyker(ask)
    casting = _casting(field, ask.prompt)
    return Odds(stop_chance(field, casting, casting.committed | {psyker.id: ask.args["dice"]}))


@move(odds=_odds, group="actions", slash=True)
def deny(turn: Play, prompt: Denial, dice: Annotated[int, dice_pick(_psyker, lambda _: 0)]) -> None:
    field = seen(turn.game)
    casting, psyker = _casting(field, prompt), field.models[prompt.psyker]
    _commit(casting, psyker, dice)
    power = field.powers[casting.power].name
    turn.title(say("commits", name=psyker.name, count=casting.committed[psyker.id], power=power))
    if casting.asked:
        turn.tell(waiting_text(field, casting))


def waiting_text(field: Field, casting: Casting) -> Text:
    """The chance is of what X-COM wants: an alien's power denied, or its own let through."""
    stopped, is_alien = stop_chance(field, casting, casting.committed), field.side is Side.ALIENS
    return say(
        "denial-waits" if is_alien else "own-power-waits",
        power=field.powers[casting.power].name,
        target=field.models[casting.target].name,
        charges=casting.charges,
        chance=percent(stopped if is_alien else 1 - stopped),
        names=abridged([field.models[id].name for id in casting.asked if id in field.models]),
    )
