"""Bonds between operatives."""

from typing import Annotated

from bot.api import By, Label, Number, Option, Pick, Text, Words, move, say, signed
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.rules.core.pickers import AnyOperative, option
from plugins.ufo.rules.core.rulings import OperativePrompt
from plugins.ufo.state.fighters import Bond, Operative
from plugins.ufo.state.game import Ask, Turn, actor

RESETS_AT = 5
MOST_STORIES = 20
"""How many stories one bond keeps. Older ones remain in the campaign's log."""

Story = Annotated[str, Words(120)]


def shift_bond(turn: Turn, me: Operative, other: Operative, change: int, story: Label) -> None:
    value = me.bond(other.id) + change
    _write(turn, me, other, value, story)
    if abs(value) >= RESETS_AT:
        me.bonds[other.id].value = value = 1 if value > 0 else -1
        turn.tell(say("bond-resets", value=signed(value)))
        gain_xp(turn, me, say("xp-bond", other=other.name))


def _write(turn: Turn, me: Operative, other: Operative, value: int, story: Label) -> None:
    earlier = me.bonds[other.id].stories if other.id in me.bonds else []
    stories = [*(told for told in earlier if told != story), story]
    me.bonds[other.id] = Bond(value=value, stories=stories[-MOST_STORIES:])
    turn.tell(say("bond-now", name=me.name, other=other.name, value=signed(value), story=story))


def friendly_fire(turn: Turn, attacker: Operative, victim: Operative) -> None:
    if attacker is not victim and attacker.id in turn.game.operatives:
        shift_bond(turn, attacker, victim, 1, say("friendly-fire"))
        shift_bond(turn, victim, attacker, -1, say("friendly-fire"))


def _others(ask: Ask) -> list[Option]:
    me = ask.args["operative"].id if "operative" in ask.args else ask.actor
    return [option(one) for one in ask.view.living if one.id != me]


def _changes(ask: Ask) -> list[Option]:
    return [Option(f"{change:+}", signed(change), change) for change in (1, -1, 2, -2)]


def _is_new(ask: Ask) -> Text | None:
    taken = actor(ask).first_bonds
    return unless(taken is not None and all(abs(value) == 1 for value in taken.values()), "first-bonds-over")


def _strangers(ask: Ask) -> list[Option]:
    taken = actor(ask).first_bonds or {}
    return [option(o.value, unless(o.id not in taken, "first-bond-taken")) for o in _others(ask)]


def _first_values(ask: Ask) -> list[Option]:
    return _changes(ask)[: 2 if actor(ask).first_bonds else 4]


_ALONE = say("nobody-else")
Other = Annotated[Operative, Pick(_others, empty=_ALONE)]


@move(checks=[_is_new], group="self")
def first_bond(
    turn: Turn,
    me: Operative,
    other: Annotated[Operative, Pick(_strangers, empty=_ALONE)],
    value: Annotated[int, Pick(_first_values)],
    story: Story,
) -> None:
    turn.title(say("bond-title"))
    if me.first_bonds is not None:
        me.first_bonds[other.id] = value
    shift_bond(turn, me, other, value, story)


class BondRequest(OperativePrompt):
    tag = "BondRequest"
    other: str
    change: int
    story: str

    def is_stale(self, turn: Turn) -> bool:
        return self.other not in turn.game.operatives


@move(group="self")
def change_bond(
    turn: Turn, me: Operative, other: Other, change: Annotated[int, Pick(_changes)], story: Story
) -> None:
    question = say("bond-request", name=me.name, other=other.name, change=signed(change), story=story)
    turn.title(say("bond-request-title"))
    turn.tell(question)
    if turn.withdraw_all(BondRequest, subject=me.id, other=other.id):
        turn.tell(say("bond-request-replaced"))
    turn.ask(BondRequest(question=question, subject=me.id, other=other.id, change=change, story=story))


@move()
def confirm_bond(turn: Turn, request: BondRequest) -> None:
    turn.title(say("bond-confirmed"))
    turn.game.operatives[request.subject].day.has_changed_bond = True
    if other := turn.game.operatives.get(request.other):
        shift_bond(turn, turn.game.operatives[request.subject], other, request.change, request.story)


@move()
def decline_bond(turn: Turn, request: BondRequest) -> None:
    turn.title(say("bond-declined"))
    turn.tell(request.question)


def _judgements(ask: Ask) -> list[Option]:
    """A bond gives XP, so the bot confirms only one change for an operative in a global turn."""
    is_first = not ask.view.operatives[ask.prompt.subject].day.has_changed_bond
    name = "confirm-bond" if is_first else "decline-bond"
    return [Option(name, say(f"move-{name}"), is_first, say("bond-first" if is_first else "bond-too-soon"))]


@move(suggested=True)
def judge_bond(turn: Turn, request: BondRequest, verdict: Annotated[bool, Pick(_judgements)]) -> None:
    (confirm_bond if verdict else decline_bond)(turn, request)
    if not verdict:
        turn.tell(say("bond-too-soon"))


@move(by=By.GM, group="edit")
def set_bond(
    turn: Turn, operative: AnyOperative, other: Other, value: Annotated[int, Number(-4, 4)], story: Story
) -> None:
    turn.title(say("gm-edits"))
    _write(turn, operative, other, value, story)
