"""The injury table."""

from bot.api import Roll, Text, audience_for, named, say
from plugins.xcom.state.fighters import Fighter, Hurt, Injury, Lasts
from plugins.xcom.state.game import Turn

INJURY_LIMIT = 24
_MOST_ALIKE = 4
"""That many take a d12 down to a d4, so another would change nothing."""

_GUTS = (Hurt.AGILITY, Hurt.VIGOR, Hurt.STRENGTH)
_HEAD = (Hurt.SCAR, Hurt.EYE, Hurt.SMARTS)
_TABLE = {2: (Hurt.MINOR,), 4: (Hurt.ARM,), 9: _GUTS, 10: (Hurt.LEG,), 12: _HEAD}
"""By the highest 2d6 of each row. A d6 chooses among three."""


def injury_name(injury: Injury) -> Text:
    return say("injury", hurt=named(injury.hurt), lasts=named(injury.lasts))


def injure(turn: Turn, unit: Fighter, lasts: Lasts) -> None:
    first, second = turn.dice.pool(2)
    row = next(row for highest, row in _TABLE.items() if first + second <= highest)
    shown, hurt = f"2d6[{first}+{second}]", row[0]
    if len(row) > 1:
        face = turn.dice.roll()
        shown, hurt = f"{shown} d6[{face}]", row[(face - 1) // 2]
    injury = Injury(hurt=hurt, lasts=lasts)
    if unit.injuries.count(injury) < _MOST_ALIKE:
        unit.injuries.append(injury)
    turn.show(
        Roll(shown, outcome=injury_name(injury), purpose=say("injury-roll"), gist=""), audience_for(unit)
    )


def heal(unit: Fighter, wounds: int) -> None:
    unit.wounds = max(0, unit.wounds - wounds)
    if not unit.wounds:
        unit.injuries = [injury for injury in unit.injuries if injury.lasts is Lasts.FOR_EVER]
