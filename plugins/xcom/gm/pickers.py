"""How the GM names and picks units."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from bot.api import Check, Label, Option, Pick, Text, checkpoint, listed, say
from plugins.xcom.map.squares import square_name
from plugins.xcom.rules.combat.shooting import allowed_first
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.views import Ask, View


def _note(view: View, alien: Fighter) -> Text:
    facts: list[Label] = [square_name(alien.square)] if alien.mark else []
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
