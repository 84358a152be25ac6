"""Steps that bring a stored campaign, as JSON, from one version of this ruleset to the next."""

from typing import Any


def _drop_unused_sortie_fields(campaign: dict[str, Any]) -> None:
    for operative in campaign["game"]["operatives"].values():
        for field in ("has_hurt", "has_rolled_freely"):
            operative.get("sortie", {}).pop(field, None)


def _store_the_ending(campaign: dict[str, Any]) -> None:
    mission = campaign["game"]["mission"] or {}
    ending = "squad_down" if mission.pop("lost", False) else "enemies_down"
    if mission.pop("decided", False):
        mission["ending"] = ending
    for prompt in campaign["prompts"].values():
        if prompt["kind"] == "Decided":
            del prompt["fields"]["subject"]


def _use_the_kits_orders(campaign: dict[str, Any]) -> None:
    for orders in campaign["table"].get("orders", {}).values():
        order = orders.pop("mission-order", None)
        if order == "fight":
            orders |= {"absent-order": "advance", "absent-spending": "supplies"}
        elif order:
            orders["absent-order"] = order


UPGRADES = (_drop_unused_sortie_fields, _store_the_ending, _use_the_kits_orders)
