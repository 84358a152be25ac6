"""Answering open decisions by default, for owners who have not answered."""

from bot.api import say
from plugins.xcom.rules.core.decisions import Decision
from plugins.xcom.rules.health.wounds import take_hits
from plugins.xcom.state.game import Turn


def take_defaults(turn: Turn, *, wounds_too: bool, only: str = "") -> None:
    """Take the default of each open decision, and of each that follows from one."""

    def is_due(prompt: Decision) -> bool:
        return only in ("", prompt.unit) and (wounds_too or not prompt.outlasts_block)

    while prompt := next(filter(is_due, turn.waiting(Decision)), None):
        turn.withdraw(prompt)
        prompt.default(turn)
        take_hits(turn, turn.game.units[prompt.unit], unasked=True)


def take_defaults_at_block_end(turn: Turn) -> None:
    """A decision about its owner's wounds waits through one more block. Any other takes its default now."""
    take_defaults(turn, wounds_too=False)
    for id in [prompt.unit for prompt in turn.waiting(Decision) if prompt.carried_over]:
        turn.tell(say("answered-by-default", name=turn.game.units[id].name))
        take_defaults(turn, wounds_too=True, only=id)
    for prompt in turn.waiting(Decision):
        turn.ask(prompt.model_copy(update={"carried_over": True}))
