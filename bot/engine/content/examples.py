"""One-line examples of a thing's lists and tables, for a blank form."""

import json
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Text


def nested_examples(
    model: type[BaseModel], things: Iterable[Mapping[str, Any]], translate: Translator
) -> dict[str, str]:
    """For each key that holds a list or a table, the first such value among the starter things, as TOML."""
    examples: dict[str, str] = {}
    for thing in things:
        for key, value in thing.items():
            if key not in examples and value and isinstance(value, dict | list) and not _is_message(value):
                examples[key] = _inline(value, translate)
    # A list of choices that no starter thing uses shows its first choice.
    for key, field in model.model_fields.items():
        item = get_args(field.annotation)[0] if get_origin(field.annotation) is list else None
        if isinstance(item, type) and issubclass(item, Enum):
            examples.setdefault(key, _inline([next(iter(item)).value], translate))
    return examples


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {"key"}


def _inline(value: Any, translate: Translator) -> str:
    """tomli_w would spread a table over several lines, under a heading that captures the keys after it."""
    if _is_message(value):
        value = translate(Text(value["key"]))
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(item, translate)}' for key, item in value.items())} }}"
    if isinstance(value, list):
        shown = value[:1] if value and isinstance(value[0], dict) else value
        return f"[{', '.join(_inline(item, translate) for item in shown)}]"
    return json.dumps(value, ensure_ascii=False)
