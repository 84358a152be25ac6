"""Steps that bring a stored campaign, as JSON, from one version of this ruleset to the next."""

from typing import Any


def _store_the_ending(campaign: dict[str, Any]) -> None:
    game = campaign["game"]
    if mission := game["mission"]:
        del mission["contested"]
        if any(prompt["kind"] == "Decided" for prompt in campaign["prompts"].values()):
            has_aliens = any(unit["alien"] for unit in game["units"].values())
            mission["ending"] = "squad_down" if has_aliens else "enemies_down"
            # The fallen aliens' ids were not kept, and a field is clear only if it once had an enemy.
            mission["script"] = {"enemies": [] if has_aliens else ["fallen"]}


def _rename_the_failed_roll(campaign: dict[str, Any]) -> None:
    for prompt in campaign["prompts"].values():
        if failure := prompt["fields"].get("failure"):
            failure["roll"] = failure.pop("trial")


def _hand_absence_to_the_policy(campaign: dict[str, Any]) -> None:
    table = campaign["table"]
    table["options"].pop("idle-aliens", None)
    for orders in table["orders"].values():
        if order := orders.pop("absence", None):
            orders["absent-order"] = "careful" if order == "cover" else "hold"
    for unit in campaign["game"]["units"].values():
        role = unit["role"]
        if isinstance(role, dict) and role["key"] in _TEMPERAMENTS:
            unit["temperament"] = _TEMPERAMENTS[role["key"]]


_TEMPERAMENTS = {
    "alien-lancer": "sniper",
    "alien-ripper": "brute",
    "alien-sower": "coward",
    "alien-bulwark": "guard",
    "alien-overseer": "controller",
}

UPGRADES = (_store_the_ending, _rename_the_failed_roll, _hand_absence_to_the_policy)
