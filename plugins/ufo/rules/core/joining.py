"""Making an operative from a class template."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, NewName, Option, Pick, may_join, move, named, recruit_name, say, signed
from plugins.ufo.display.lines import stat_line
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.library import ClassTemplate

MOST_OPERATIVES = 60


def _classes(ask: Ask) -> Iterator[Option]:
    for opening in ask.view.classes():
        role = opening.role
        best, value = max(role.stats.by_stat().items(), key=lambda pair: pair[1])
        note = say("class-note", stat=named(best), value=signed(value), kit=opening.kit, move=opening.move)
        yield Option(opening.id, role.name, role, note)


@move(by=By.ANYONE, checks=[may_join], group="self")
def join(
    turn: Turn,
    template: Annotated[ClassTemplate, Pick(_classes, empty=say("no-classes"))],
    name: NewName = "",
) -> None:
    game, library = turn.game, turn.game.library
    operative = Operative(
        id=turn.new_id(),
        name=recruit_name(turn, name, template.name, squad=len(game.operatives), limit=MOST_OPERATIVES),
        role=template.name,
        stats=template.stats.by_stat(),
        weapons=[library.weapons[template.weapon].issued(turn.new_id())],
        items=[library.items[template.item].issued(turn.new_id())],
        medic=template.medic,
        deployed=game.mission is not None,
    )
    game.operatives[operative.id] = operative
    game.learn(operative, template.move)
    turn.seat(operative.id)
    turn.title(say("joins", name=operative.name, role=template.name))
    turn.tell(stat_line(operative))
    turn.tell(
        say("joins-with", kit=[kit.name for kit in operative.kit], move=library.moves[template.move].name)
    )
    if len(game.operatives) > 1:
        turn.tell(say("joins-next"))
