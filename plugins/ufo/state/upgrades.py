"""Steps that bring a stored campaign, as JSON, from one version of this ruleset to the next."""

from typing import Any


def _drop_unused_sortie_fields(campaign: dict[str, Any]) -> None:
    for operative in campaign["game"]["operatives"].values():
        for field in ("has_hurt", "has_rolled_freely"):
            operative.get("sortie", {}).pop(field, None)


UPGRADES = (_drop_unused_sortie_fields,)
