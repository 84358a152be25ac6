"""The Commander's seat, and the appointments that are made from it."""

from typing import Annotated

from bot.api import By, Label, Option, Pick, Text, at_base, members, move, named, say
from plugins.ufo.rules.core.checks import in_control
from plugins.ufo.rules.core.pickers import AnyOperative, options
from plugins.ufo.state.base import Base, Department, Duty
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn


def commands(base: Base, operative: str) -> bool:
    return operative in (base.commander, base.deputy)


def in_command(ask: Ask) -> Text | None:
    """The user must play the Commander or deputy. Unconscious will do, or a long stay would stop the base."""
    own = ask.table.characters_of(ask.user)
    seated = [one for one in ask.view.living if one.id in own and commands(ask.view.base, one.id)]
    if ask.is_gm or any(not one.out_of_control for one in seated):
        return None
    if seated:
        return say("out-of-control", name=seated[0].name)
    return say("commander-only" if ask.view.base.commander else "no-commander")


def _is_vacant(ask: Ask) -> Text | None:
    holder = ask.view.operatives.get(ask.view.base.commander)
    return say("seat-taken", name=holder.name) if holder else None


@move(during=at_base, checks=[_is_vacant, in_control], group="command")
def take_command(turn: Turn, me: Operative) -> None:
    base = turn.game.base
    base.commander, base.deputy = me.id, "" if base.deputy == me.id else base.deputy
    turn.title(say("takes-command", name=me.name))


def _candidates(ask: Ask) -> list[Option]:
    return [*options(ask.view.living), Option("nobody", say("nobody-option"))]


Candidate = Annotated[Operative | str, Pick(_candidates)]


def _seat(candidate: Operative | str) -> tuple[str, Label]:
    return (candidate.id, candidate.name) if isinstance(candidate, Operative) else ("", say("vacant"))


def _seats(ask: Ask) -> list[Option]:
    return [Option(seat, say(f"seat-{seat}")) for seat in ("commander", "deputy")]


@move(by=By.GM, group="run")
def appoint(turn: Turn, seat: Annotated[str, Pick(_seats)], operative: Candidate) -> None:
    id, name = _seat(operative)
    setattr(turn.game.base, seat, id)
    turn.title(say("pair", name=say(f"seat-{seat}"), value=name))


def _delegable(ask: Ask) -> list[Option]:
    return [option for option in members(Duty) if option.value is not Duty.ANALYSE]


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command")
def delegate(turn: Turn, duty: Annotated[Duty, Pick(_delegable)], operative: Candidate) -> None:
    id, name = _seat(operative)
    turn.game.base.delegates[duty] = id
    turn.title(say("delegated", duty=named(duty), name=name))


def _departments(ask: Ask) -> list[Option]:
    return [*members(Department), Option("any", say("any-department"))]


@move(by=By.PLAYER, during=at_base, checks=[in_command], group="command")
def assign_department(
    turn: Turn, operative: AnyOperative, department: Annotated[Department | str, Pick(_departments)]
) -> None:
    operative.department = department if isinstance(department, Department) else None
    posting = named(operative.department) if operative.department else say("any-department")
    turn.title(say("posted-to", name=operative.name, department=posting))
