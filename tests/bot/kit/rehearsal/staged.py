"""ufo, with missions whose course is known beforehand. Worker processes import it."""

import os
import signal
import time
from pathlib import Path

from bot.api import Team
from bot.engine.content.library import read_file
from bot.kit.rehearsal.setup import of_new_squad
from plugins.ufo.ruleset import Ufo

VIGIL = """
[missions.vigil]
name = "Vigil"
enemies = []
objectives.dawn = { kind = "survive", name = "See the dawn", rounds = 3 }
"""
"""With no enemy, it is won as round 3 ends."""

TOO_FAR = """
[missions.far]
name = "Too far"
rounds = 2
enemies = [{ template = "gleaner", group = "late" }]
triggers = [{ when = "enter", place = "mast", reinforce = "late" }]
places.mast = { name = "Mast", at = 9 }
objectives.mast = { kind = "reach", place = "mast" }
objectives.all = { kind = "survive", name = "Last a round", rounds = 1, optional = true }
"""
"""Nine steps cannot be walked in two rounds."""


def setup_of(rules, text, squad=2):
    content = read_file(rules, text)
    return of_new_squad(rules, next(iter(content.missions)), squad, content=content)


class Staged(Ufo):
    """The mission's name says what goes wrong when it is rehearsed. Live play is ufo's own."""

    def settle(self, turn):
        mission = turn.game.mission
        if mission and turn.now == 0:
            match str(mission.name).split(maxsplit=1):
                case ["Crash"]:
                    os.kill(os.getpid(), signal.SIGKILL)
                case ["Wait", file]:
                    while not Path(file).exists():
                        Path(f"{file}.waiting").write_text(str(os.getpid()))
                        time.sleep(0.01)
                case ["Fault"] if mission.goals.round > 1:
                    raise ZeroDivisionError
                case ["Stall"] if mission.goals.round > 1:
                    return
                case ["Ambush"]:
                    self._ambush(turn)
        super().settle(turn)

    def deadline(self, turn):
        if not (turn.game.mission.name == "Stall" and turn.game.mission.goals.round > 1):
            super().deadline(turn)

    def _ambush(self, turn):
        """In each round the next operative falls: 3 wounds are a sniper's, and 1 a mine's."""
        squad = [unit for unit in self.combatants(turn.game) if unit.team is Team.SQUAD]
        victim = squad[min(self.current_round(turn.game), len(squad)) - 1]
        if victim.is_active and turn.game.mission.goals.round:
            turn.game.operatives[victim.id].health = 0
            turn.note_harm("Sniper", victim.id, 3)
            turn.note_harm("Mine", victim.id, 1)
