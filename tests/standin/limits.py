"""Discord's documented limits. Each check yields a line for every limit that a payload breaks."""

import re
from collections import Counter

from tests.standin.wire import FILE_LIMIT

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18
RADIO, CHECKBOX = 21, 23
_LINK_STYLE = 5


def size(what, value, most, least=0):
    if not least <= (length := len(value or "")) <= most:
        yield f"{what}: {length} is outside {least} to {most}"


def unique(what, values):
    yield from (f"{what}: {value!r} is repeated" for value, times in Counter(values).items() if times > 1)


def flattened(components):
    for component in components or []:
        yield component
        yield from flattened(component.get("components"))
        if "component" in component:
            yield component["component"]


def embed_texts(embed):
    """Each text of an embed that counts towards the 6,000, with its name and limits."""
    yield "title", embed.get("title", ""), 256, 0
    yield "description", embed.get("description", ""), 4096, 0
    yield "author", embed.get("author", {}).get("name", ""), 256, 0
    for field in embed.get("fields", []):
        yield "field name", field["name"], 256, 0
        yield "field value", field["value"], 1024, 0
    yield "footer", embed.get("footer", {}).get("text", ""), 2048, 0


def message(body, files):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    yield from size("content", body.get("content"), 2000)
    yield from size("nonce", str(body.get("nonce") or ""), 25)
    yield from size("embeds", embeds, 10)
    texts = [text for embed in embeds for text in embed_texts(embed)]
    for name, *text_and_limits in texts:
        yield from size(f"embed {name}", *text_and_limits)
    yield from size("all embeds", "".join(text[1] for text in texts), 6000)
    for embed in embeds:
        yield from size("embed fields", embed.get("fields"), 25)
    yield from size("files", files, 10)
    for name, content in files.items():
        yield from size(f"file {name}", content, FILE_LIMIT)
    yield from size("rows", rows, 5)
    for row in rows:
        items = row.get("components", [])
        yield from size("row", items, 5 if all(item["type"] == BUTTON for item in items) else 1, 1)
    yield from _components(rows)


def _components(components):
    items = list(flattened(components))
    yield from unique("custom_id", [item["custom_id"] for item in items if item.get("custom_id")])
    for item in items:
        kind = item["type"]
        if kind not in (ROW, LABEL, TEXT_DISPLAY) and item.get("style") != _LINK_STYLE:
            yield from size("custom_id", item.get("custom_id"), 100, 1)
        if kind == BUTTON:
            yield from size("button label", item.get("label"), 80, 0 if item.get("emoji") else 1)
        elif kind == LABEL:
            yield from size("label", item.get("label"), 45, 1)
            yield from size("label description", item.get("description"), 100)
        elif kind == TEXT_INPUT:
            yield from size("input label", item.get("label"), 45)
            yield from size("input placeholder", item.get("placeholder"), 100)
            yield from size("input value", item.get("value"), item.get("max_length") or 4000)
            if (item.get("max_length") or 0) > 4000:
                yield "input max_length: over 4000"
        elif kind == STRING_SELECT:
            yield from _select(item)


def _select(select):
    options = select.get("options", [])
    yield from size("select placeholder", select.get("placeholder"), 150)
    yield from size("select options", options, 25, max(1, select.get("max_values", 1)))
    yield from unique("option value", [option["value"] for option in options])
    for option in options:
        yield from size("option label", option["label"], 100, 1)
        yield from size("option value", option["value"], 100, 1)
        yield from size("option description", option.get("description"), 100)


def modal(body):
    yield from size("modal title", body.get("title"), 45, 1)
    yield from size("modal custom_id", body.get("custom_id"), 100, 1)
    yield from size("modal components", body.get("components"), 5, 1)
    yield from _components(body.get("components"))


def choices(offered, where="autocomplete"):
    yield from size(f"{where} choices", offered, 25)
    for choice in offered:
        for name in _translations(choice, "name"):
            yield from size(f"{where} choice name", name, 100, 1)
        yield from size(f"{where} choice value", str(choice["value"]), 100)


def commands(synced):
    yield from size("commands", synced, 100)
    yield from unique("command", [(command.get("type", 1), command["name"]) for command in synced])
    for command in synced:
        if command.get("type", 1) == 1:
            yield from _command(command, f"/{command['name']}")
            if (characters := _characters(command)) > 8000:
                yield f"/{command['name']}: {characters} characters is over 8000"


def _translations(node, field):
    return [node.get(field, ""), *(node.get(f"{field}_localizations") or {}).values()]


def _command(node, where):
    for name in _translations(node, "name"):
        if not re.fullmatch(r"[-_'\w]{1,32}", name) or name != name.lower():
            yield f"{where}: {name!r} is not a valid name"
    for description in _translations(node, "description"):
        yield from size(f"{where} description", description, 100, 1)
    options = node.get("options") or []
    yield from size(f"{where} options", options, 25)
    yield from choices(node.get("choices") or [], where)
    if node.get("choices") and node.get("autocomplete"):
        yield f"{where}: has both choices and autocomplete"
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{where}: a required option follows an optional one"
    translated = [option.get("name_localizations") or {} for option in options]
    for locale in {"default"}.union(*translated):
        names = [own.get(locale, option["name"]) for own, option in zip(translated, options, strict=True)]
        yield from unique(f"{where} option ({locale})", names)
    for option in options:
        yield from _command(option, f"{where} {option['name']}")


def _characters(node):
    own = sum(max(map(len, _translations(node, field))) for field in ("name", "description"))
    parts = (node.get("options") or []) + (node.get("choices") or [])
    return own + len(str(node.get("value", ""))) + sum(map(_characters, parts))
