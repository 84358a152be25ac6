"""Steps that bring a stored campaign, as JSON, from one version of this ruleset to the next."""

from typing import Any

_TEMPERAMENTS = {
    "template-whisperer": "controller",
    "template-gloomwing": "raider",
    "template-lancer": "sniper",
    "template-gravelback": "brute",
}


def _store_the_ending(campaign: dict[str, Any]) -> None:
    if (battle := campaign["game"]["battle"]) and (winner := battle.pop("winner")):
        battle["ending"] = "enemies_down" if winner == "xcom" else "squad_down"
        # The fallen aliens may be off the table, and it counts as cleared only if it once had an enemy.
        battle["script"] = {"enemies": ["fallen"]}


def _rename_the_battle(campaign: dict[str, Any]) -> None:
    campaign["game"]["mission"] = campaign["game"].pop("battle")


def _hand_instinct_to_the_policy(campaign: dict[str, Any]) -> None:
    table, game = campaign["table"], campaign["game"]
    if table["options"].pop("alien-turn", None) == "instinct":
        table["options"]["aliens-player"] = "bot"
    for orders in table["orders"].values():
        if conduct := orders.pop("conduct", None):
            orders["absent-order"] = "advance" if conduct == "advance" else "hold"
    if game["mission"]:
        del game["mission"]["instinct_until"]
    for model in game["models"].values():
        if isinstance(model["kind"], dict):
            model["temperament"] = _TEMPERAMENTS.get(model["kind"]["key"], "skirmisher")


UPGRADES = (_store_the_ending, _rename_the_battle, _hand_instinct_to_the_policy)
