"""The decisions that play waits for."""

from bot.api import Prompt, Text, say
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, actor


class Decision(Prompt):
    """Its owner does nothing else, and takes no further hit, until it is answered."""

    public = True

    carried_over: bool = False
    """It has waited past the end of one block, so the end of the next takes its default."""

    @property
    def unit(self) -> str:
        """Whom it is about."""
        return self.owner or ""

    @property
    def holds_everyone(self) -> bool:
        """Shots or a grenade are in the air, and another's move would change where they land."""
        return False

    @property
    def outlasts_block(self) -> bool:
        """It is about its owner's own wounds, so it may wait past the end of one block."""
        return False


def deciders(turn: Turn) -> set[str | None]:
    return {prompt.owner for prompt in turn.waiting(Decision)}


def is_deciding(turn: Turn, unit: Fighter) -> bool:
    return not unit.alien and unit.id in deciders(turn)


def has_no_decision(ask: Ask) -> Text | None:
    is_open = any(prompt.owner == ask.actor for prompt in ask.waiting(Decision))
    return say("answer-first", name=actor(ask).name) if is_open else None
