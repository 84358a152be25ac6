"""A mission as a content file that is laid out as a person would write it."""

import json
import tomllib
from typing import Any

from bot.engine.content.library import as_text
from bot.engine.text.catalogue import Translator
from bot.kit.missions.plan import MissionPlan


def mission_file(ruleset: str, id: str, plan: MissionPlan, translate: Translator) -> str:
    """Each unit, piece, place and objective takes one line."""
    mission, table = tomllib.loads(as_text(plan, translate)), f"missions.{id}"
    sections = {key: mission.pop(key, {}) for key in ("places", "objectives")}
    triggers = mission.pop("triggers", [])
    lines = [f'ruleset = "{ruleset}"', "", f"[{table}]", *_pairs(mission)]
    for key, things in sections.items():
        lines += ["", f"[{table}.{key}]", *_pairs(things)]
    for trigger in triggers:
        lines += ["", f"[[{table}.triggers]]", *_pairs(trigger)]
    return "\n".join(lines)


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_key(key)} = {_block(value)}" for key, value in table.items()]


def _key(key: str) -> str:
    return key if key.isascii() else _inline(key)


def _block(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(_inline(line)[1:-1] for line in value.split("\n")) + '"""'
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"    {_inline(item)},\n" for item in value) + "]"
    return _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        # What a line is about comes first, and when it applies last.
        keys = sorted(value, key=lambda key: key in ("group", "min_squad"))
        return "{ " + ", ".join(f"{_key(key)} = {_inline(value[key])}" for key in keys) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return f"{value:g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
