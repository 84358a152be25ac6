"""Steps that bring a stored campaign, as JSON, from one version of this ruleset to the next."""

from typing import Any


def _store_the_ending(campaign: dict[str, Any]) -> None:
    if (battle := campaign["game"]["battle"]) and (winner := battle.pop("winner")):
        battle["ending"] = "enemies_down" if winner == "xcom" else "squad_down"
        # The fallen aliens may be off the table, and it counts as cleared only if it once had an enemy.
        battle["script"] = {"enemies": ["fallen"]}


def _rename_the_battle(campaign: dict[str, Any]) -> None:
    campaign["game"]["mission"] = campaign["game"].pop("battle")


UPGRADES = (_store_the_ending, _rename_the_battle)
