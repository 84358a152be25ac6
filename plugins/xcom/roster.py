"""How the GM names and picks units."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from bot.api import Check, Label, Option, Pick, Text, checkpoint, listed, say
from plugins.xcom.fighters import Fighter
from plugins.xcom.shooting import allowed_first
from plugins.xcom.squares import name_of
from plugins.xcom.view import Ask, View


def gm_name(unit: Fighter) -> Label:
    """An alien that has not been seen has no number yet, so its square tells it from its kind."""
    return unit.name if unit.mark else say("unnumbered", name=unit.name, square=name_of(unit.square))


def _note(view: View, alien: Fighter) -> Text:
    facts: list[Label] = [name_of(alien.square)] if alien.mark else []
    facing = sum(alien.faces(enemy) for enemy in view.enemies(alien))
    facts.append(say("sees-count", count=facing))
    facts += [say("shaken")] if alien.shaken else [say("action-used")] if alien.effort.rolled else []
    return listed(facts)


def aliens_who_can(conditions: Iterable[Check]) -> Pick:
    """Those who fail a condition are listed with the reason."""

    def options(ask: Ask) -> list[Option]:
        found = []
        for alien in sorted(ask.view.units.values(), key=lambda unit: not unit.seen):
            if alien.alien:
                checkpoint()
                asked = ask.given("unit", alien.id)
                reason = next(filter(None, (check(asked) for check in conditions)), None)
                found.append(
                    Option(alien.id, gm_name(alien), note=partial(_note, ask.view, alien), why_not=reason)
                )
        return allowed_first(found)

    return Pick(options, empty=say("no-such-alien"))


def _everyone(ask: Ask) -> list[Option]:
    return [Option(id, gm_name(unit)) for id, unit in ask.view.units.items()]


Anyone = Annotated[str, Pick(_everyone)]
